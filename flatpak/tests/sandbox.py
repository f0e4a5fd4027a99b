# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed Flatpak, under the driver of the window tests."""

import os
import subprocess
from pathlib import Path

import pyatspi
from portals import run_portals

from driver import App, _Tree, wait_for

APP_ID = os.environ["IGISORO_APP_ID"]
STICK = Path(os.environ["IGISORO_STICK"])
INSTALLATION = {name: value for name, value in os.environ.items() if name.startswith("FLATPAK_")}
# The portal names a file by the runtime folder outside, which only on a desktop is the sandbox's.
LINK_DOCUMENTS = 'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec igisoro "$@"'


def flatpak(*args, env=None):
    command = ["flatpak", *args]
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def install_offline(folder):
    command = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "sh", folder / "install.sh"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def installed_names():
    return sorted(flatpak("list", "--columns=application").split())


class SandboxedApp(App):
    """Has none of the variables that lead an uninstalled app to its files."""

    def __init__(self, *args, locale, prefix=(), files=None, has_portals=False):
        self._has_portals = has_portals
        uninstalled = ["IGISORO_DATADIR", "IGISORO_LOCALEDIR", "GSETTINGS_SCHEMA_DIR"]
        env = dict.fromkeys([*uninstalled, "GSETTINGS_BACKEND", "XDG_CACHE_HOME"])
        env |= INSTALLATION | {"LANG": locale}
        super().__init__(*args, env=env, files=files, program="flatpak", prefix=prefix)

    def _prepare(self, cleanup, *args):
        super()._prepare(cleanup, *args)
        if self._has_portals:
            cleanup.enter_context(run_portals(self.env | INSTALLATION))

    def start(self, *args, env=None):
        command = [APP_ID]
        if self._has_portals:
            command = ["--command=sh", APP_ID, "-c", LINK_DOCUMENTS, self.env["XDG_RUNTIME_DIR"]]
        super().start("run", "--die-with-parent", *command, *args, env=env)

    def kill(self):
        super().kill()
        wait_for(lambda: not self._find_tree(), "the sandbox to end")

    def run(self, program, *args):
        """The output of another program in the app's sandbox."""
        return flatpak("run", f"--command={program}", APP_ID, *args, env=self.env)

    def saved_games(self):
        return sorted(self.home.glob(f".var/app/{APP_ID}/data/igisoro/games/*.igisoro"))

    # A sandbox has process ids of its own, so the app is known by being the only one.

    def _find_tree(self):
        apps = pyatspi.Registry.getDesktop(0)
        return next((_Tree(app) for app in apps if app and app.childCount > 0), None)

    def _find_window(self):
        found = self._xdotool("search", "--onlyvisible", "--class", "igisoro", check=False)
        return found.partition("\n")[0]
