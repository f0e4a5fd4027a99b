# SPDX-License-Identifier: GPL-3.0-or-later
"""The desktop's real portals, on the bus and the display of an app under test."""

import contextlib
import subprocess
import time

from gi.repository import Gio

from driver import wait_for

# Each needs those before it.
SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
# GTK 3's file chooser can crash on quick keys, and on completing a whole path.
PAUSE = 1
# No real printer is looked for.
FILE_PRINTER = {".config/gtk-3.0/settings.ini": "[Settings]\ngtk-print-backends=file\n"}


@contextlib.contextmanager
def run_portals(app_env):
    # Their dialogs stay off the accessibility bus, where the app is known by being alone.
    env = app_env | {
        "XDG_CURRENT_DESKTOP": "gnome",
        "NO_AT_BRIDGE": "1",
        "XDG_DATA_DIRS": "/usr/share",
    }
    flags = Gio.DBusConnectionFlags
    bus = Gio.DBusConnection.new_for_address_sync(
        env["DBUS_SESSION_BUS_ADDRESS"], flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )
    started = []
    with contextlib.ExitStack() as cleanup:
        for program, name in SERVICES.items():
            process = subprocess.Popen([f"/usr/libexec/{program}"], env=env, cwd=env["HOME"])
            cleanup.enter_context(process)
            cleanup.callback(process.terminate)
            watch = Gio.bus_watch_name_on_connection(
                bus, name, 0, lambda _, name, __: started.append(name), None
            )
            wait_for(lambda name=name: name in started, program)
            Gio.bus_unwatch_name(watch)
        yield


def choose(app, title, name):
    """Answers the portal's file dialog with a file in the home folder."""
    with app.other_window(title):
        for key in "alt+Home", "ctrl+l", "ctrl+a":
            time.sleep(PAUSE)
            app.key(key)
        app.type(name)
        time.sleep(PAUSE)
        app.key("Return")


def print_to_file(app):
    """Answers the portal's print dialog, whose one printer writes a PDF in the home folder."""
    with app.other_window("^Print$"):
        app.key("Down", "space", "alt+p")
