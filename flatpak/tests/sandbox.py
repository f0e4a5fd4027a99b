# SPDX-License-Identifier: GPL-3.0-or-later
# Tests are not type-checked.
"""The installed Flatpak, under the driver of the window tests."""

import os
import subprocess

import pyatspi

from driver import App, wait_for

APP_ID = os.environ["IGISORO_APP_ID"]


def flatpak(*args, env=None):
    command = ["flatpak", *args]
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


class SandboxedApp(App):
    """Has none of the variables that lead an uninstalled app to its files."""

    def __init__(self, *args, locale, prefix=()):
        uninstalled = ["IGISORO_DATADIR", "IGISORO_LOCALEDIR", "GSETTINGS_SCHEMA_DIR"]
        env = dict.fromkeys([*uninstalled, "GSETTINGS_BACKEND", "XDG_CACHE_HOME"])
        env |= {name: value for name, value in os.environ.items() if name.startswith("FLATPAK_")}
        super().__init__(*args, env={**env, "LANG": locale}, program="flatpak", prefix=prefix)

    def start(self, *args, env=None):
        super().start("run", "--die-with-parent", APP_ID, *args, env=env)

    def kill(self):
        super().kill()
        wait_for(lambda: not self._find_root(), "the sandbox to end")

    def run(self, program, *args):
        """The output of another program in the app's sandbox."""
        return flatpak("run", f"--command={program}", APP_ID, *args, env=self.env)

    def saved_games(self):
        return sorted(self.home.glob(f".var/app/{APP_ID}/data/igisoro/games/*.igisoro"))

    # A sandbox has process ids of its own, so the app is known by being the only one.

    def _find_root(self):
        apps = pyatspi.Registry.getDesktop(0)
        return next((app for app in apps if app and app.childCount > 0), None)

    def _find_window(self):
        found = self._xdotool("search", "--onlyvisible", "--class", "igisoro", check=False)
        return found.partition("\n")[0]
