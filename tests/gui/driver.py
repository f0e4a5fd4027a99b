# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real window as a user does: through the accessibility bus, the mouse and the keys.

    with App("--opponent", "human") as app:
        app.click(re.compile("^c2,"))
        app.find("c2, 0 seeds")
        app.screenshot("move.png")

A widget is given by its accessible name (a string for all of it, a compiled pattern for a part),
with an optional role, or as a node that find() returned. Every look-up waits for its widget.
IGISORO_BUILD_DIR names the build tree, by default _build.
"""

import atexit
import contextlib
import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

ROOT = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("IGISORO_BUILD_DIR", ROOT / "_build")).resolve()
TIMEOUT = 20
POLL_INTERVAL = 0.02

# With no service folders, nothing (portals, gvfs) is started behind the app's back.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


def _stop(process):
    process.terminate()
    process.wait()


def _start_server(*command):
    """Returns the process and the address that it prints once it is ready."""
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    with process.stdout:
        address = process.stdout.readline().strip()
    if not address:
        raise RuntimeError(f"{command[0]} did not start: status {process.wait()}")
    return process, address


def _start_bus(folder):
    config = Path(folder, "bus.conf")
    config.write_text(BUS_CONFIG.format(folder=folder))
    return _start_server("dbus-daemon", f"--config-file={config}", "--print-address")


@functools.cache
def _accessibility_bus():
    """pyatspi connects once in a process, so all the apps share this one bus."""
    folder = tempfile.mkdtemp(prefix="igisoro-a11y-")
    atexit.register(shutil.rmtree, folder)
    bus, address = _start_bus(folder)
    atexit.register(_stop, bus)
    os.environ["AT_SPI_BUS_ADDRESS"] = address
    # libatspi warns whenever it meets an app that is still starting.
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    registry = subprocess.Popen(
        ["/usr/libexec/at-spi2-registryd"],
        env={"AT_SPI_BUS_ADDRESS": address, "DBUS_SESSION_BUS_ADDRESS": address},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    atexit.register(_stop, registry)
    bus_client = Gio.DBusConnection.new_for_address_sync(
        address,
        Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
        | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION,
    )
    ready = []
    watch = Gio.bus_watch_name_on_connection(
        bus_client, "org.a11y.atspi.Registry", 0, lambda *_: ready.append(True), None
    )
    wait_for(lambda: ready, "the accessibility registry")
    Gio.bus_unwatch_name(watch)
    return address


def wait_for(condition, what, timeout=TIMEOUT):
    """Returns condition()'s first true value."""
    deadline = time.monotonic() + timeout
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        # A widget may go away between two questions about it.
        with contextlib.suppress(GLib.Error):
            if value := condition():
                return value
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s for {what}")
        time.sleep(POLL_INTERVAL)


def _matches(wanted, text):
    if isinstance(wanted, re.Pattern):
        return wanted.search(text) is not None
    return wanted is None or wanted == text


def _walk(node, depth=0):
    yield node, depth
    for index in range(node.childCount):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from _walk(child, depth + 1)


def _role(node):
    # at-spi renamed this role in version 2.53.
    return pyatspi.Atspi.role_get_name(node.getRole()).replace("push button", "button")


def has_state(node, state):
    """For example "focused", "sensitive", "checked" or "pressed"."""
    return node.getState().contains(getattr(pyatspi, f"STATE_{state.upper()}"))


class App:
    """One running app, with a display, a session bus and a home folder of its own.

    `settings` presets GSettings keys, as GVariant text: {"speed": "'instant'"}. `files` maps paths
    under the home folder to their text. In `env`, None removes a variable. `prefix` is a command
    that becomes the app, such as nsenter.
    """

    def __init__(
        self,
        *args,
        env=None,
        settings=None,
        files=None,
        screen=(1280, 900),
        program=None,
        prefix=(),
    ):
        self.announcements = []
        self.process = None
        self._command = [*prefix, program or BUILD_DIR / "src/ui/igisoro"]
        with contextlib.ExitStack() as cleanup:
            self._folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="igi-")))
            self.home = self._folder / "home"
            self.home.mkdir()
            self._prepare(cleanup, screen, settings or {}, files or {})
            pyatspi.Registry.registerEventListener(self._hear, "object:announcement")
            cleanup.callback(
                pyatspi.Registry.deregisterEventListener, self._hear, "object:announcement"
            )
            cleanup.callback(self.kill)
            self.start(*args, env=env)
            self._cleanup = cleanup.pop_all()

    def _prepare(self, cleanup, screen, settings, files):
        build = json.loads((BUILD_DIR / "tests/gui/build.json").read_text())
        size = "{}x{}x24".format(*screen)
        xvfb, display = _start_server("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size)
        cleanup.callback(_stop, xvfb)
        bus, address = _start_bus(self._folder)
        cleanup.callback(_stop, bus)
        self.env = {
            "AT_SPI_BUS_ADDRESS": _accessibility_bus(),
            "DBUS_SESSION_BUS_ADDRESS": address,
            "DISPLAY": f":{display}",
            "GDK_BACKEND": "x11",
            "GDK_DISABLE": "gl,vulkan",
            "GSETTINGS_BACKEND": "keyfile",
            "GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
            "GSK_RENDERER": "cairo",
            "G_DEBUG": "fatal-criticals",
            "HOME": str(self.home),
            "IGISORO_DATADIR": str(BUILD_DIR / "data"),
            "IGISORO_LOCALEDIR": str(BUILD_DIR / "po"),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
            # Shared, so that the fonts are indexed once.
            "XDG_CACHE_HOME": str(BUILD_DIR / "tests/gui/cache"),
            "XDG_DATA_DIRS": f"{build['gtk_datadir']}:/usr/local/share:/usr/share",
            "XDG_RUNTIME_DIR": str(self._folder),
        }
        keys = "".join(f"{key}={value}\n" for key, value in settings.items())
        keyfile = f"[{build['app_id'].replace('.', '/')}]\n{keys}"
        for name, text in {".config/glib-2.0/settings/keyfile": keyfile, **files}.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_text(text, encoding="utf-8")

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if error is not None:
            error.add_note(self.describe())
        self.close()

    # The process

    def start(self, *args, env=None):
        """Starts the app, again with the same home folder after kill() or an exit."""
        self.env = {k: v for k, v in {**self.env, **(env or {})}.items() if v is not None}
        with (self._folder / "stderr").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *args], env=self.env, cwd=self.home, stdout=log, stderr=log
            )
        self._killed = False
        try:
            self._root = self.wait(self._find_root, "the app to show a window")
            self._window = self.wait(self._find_window, "the window to be mapped")
        except AssertionError as error:
            error.add_note(self.stderr())
            raise
        # There is no window manager to give the focus.
        self._xdotool("windowfocus", "--sync", self._window)

    def kill(self):
        """kill -9"""
        if self.process and self.process.poll() is None:
            self._killed = True
            self.process.kill()
            self.process.wait()

    def restart(self, *args, env=None):
        self.kill()
        self.start(*args, env=env)

    def wait_for_exit(self):
        return self.process.wait(TIMEOUT)

    def crashed(self):
        return not self._killed and self.process.poll() not in {None, 0}

    def close(self):
        self._cleanup.close()

    def stderr(self):
        return (self._folder / "stderr").read_text(errors="replace")

    def _find_root(self):
        for app in pyatspi.Registry.getDesktop(0):
            with contextlib.suppress(GLib.Error):
                if app and app.get_process_id() == self.process.pid and app.childCount > 0:
                    return app
        return None

    def _find_window(self):
        found = self._xdotool("search", "--onlyvisible", "--pid", self.process.pid, check=False)
        return found.partition("\n")[0]

    def _hear(self, event):
        with contextlib.suppress(GLib.Error):
            if self.process and event.source.get_process_id() == self.process.pid:
                self.announcements.append(event.any_data)

    # Looking

    def wait(self, condition, what="a condition", timeout=TIMEOUT):
        """Like wait_for(), but fails at once if the app has gone."""

        def while_running():
            assert self.process.poll() is None, (
                f"The app ended with status {self.process.returncode} while waiting for {what}"
            )
            return condition()

        return wait_for(while_running, what, timeout)

    def _search(self, name, role, within):
        for node, _ in _walk(self._root if within is None else within):
            if _matches(name, node.name) and role in {None, _role(node)} and self._is_shown(node):
                yield node

    def _is_shown(self, node):
        # GTK may never mark the window itself as showing.
        return node is not self._root and (has_state(node, "showing") or _role(node) == "frame")

    def find_all(self, name=None, role=None, within=None):
        """The widgets that are shown now, which may be none."""
        return self.wait(lambda: [list(self._search(name, role, within))], "a stable tree")[0]

    def find(self, name=None, role=None, within=None, timeout=TIMEOUT):
        if isinstance(name, pyatspi.Accessible):
            return name
        return self.wait(
            lambda: next(self._search(name, role, within), None),
            f"{role or 'a widget'} named {name!r}",
            timeout,
        )

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def text(self, name=None, role=None):
        """What a label or an entry holds."""
        return self.find(name, role).queryText().getText(0, -1)

    def focused(self):
        return self.wait(
            lambda: [node for node in self.find_all() if has_state(node, "focused")], "the focus"
        )[-1]

    def wait_announcement(self, wanted=None, timeout=TIMEOUT):
        """Returns the first match, and forgets it and the announcements before it."""
        text = self.wait(
            lambda: next((text for text in self.announcements if _matches(wanted, text)), None),
            f"the announcement {wanted!r}",
            timeout,
        )
        del self.announcements[: self.announcements.index(text) + 1]
        return text

    def tree(self):
        return "\n".join(
            f"{'  ' * depth}{_role(node)} {node.name!r}"
            for node, depth in _walk(self._root)
            if node.name and self._is_shown(node)
        )

    def nameless_controls(self, landmark):
        """The roles of what can be focused or pressed but has no name, once `landmark` is shown."""

        def look():
            nodes = [(node, node.name) for node, _ in _walk(self._root)]
            return any(name == landmark and self._is_shown(node) for node, name in nodes) and nodes

        return [
            role
            for node, name in self.wait(look, f"a widget named {landmark!r}")
            if not name and self._is_shown(node)
            if (role := _role(node)).endswith(("button", "item")) or has_state(node, "focusable")
        ]

    def describe(self):
        """All that helps to understand a failure."""
        try:
            tree = self.tree() if self.process.poll() is None else f"status {self.process.poll()}"
        except GLib.Error as error:
            tree = error.message
        return f"Widgets:\n{tree}\nAnnounced: {self.announcements}\nOutput:\n{self.stderr()}"

    def window_property(self, name):
        """What the window tells a window manager, as xprop prints it."""
        command = ["xprop", "-id", self._window, name]
        return subprocess.check_output(command, env=self.env, text=True, errors="replace")

    def screenshot(self, path):
        """Saves the window, with any menu that is open over it."""
        x, y, width, height = self._geometry()
        crop = f"{width}x{height}{x:+}{y:+}"
        command = ["import", "-silent", "-window", "root", "-crop", crop, "+repage", path]
        subprocess.run(command, env=self.env, cwd=Path.cwd(), check=True)

    # Acting

    def _xdotool(self, *args, check=True):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(
            command, env=self.env, check=check, stdout=subprocess.PIPE, text=True, timeout=TIMEOUT
        ).stdout

    def _geometry(self):
        shell = self._xdotool("getwindowgeometry", "--shell", self._window)
        values = dict(line.split("=") for line in shell.splitlines())
        return [int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")]

    def _frame_box(self):
        return self._root[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def press(self, name=None, role=None):
        """Does a widget's default action, as a screen reader does, once the widget is sensitive."""

        def actor():
            given = isinstance(name, pyatspi.Accessible)
            for node in [name] if given else self._search(name, role, None):
                # A label offers actions too (copy, select), and shares its button's name.
                if _role(node) != "label" and has_state(node, "sensitive"):
                    with contextlib.suppress(NotImplementedError):
                        if node.queryAction().nActions > 0:
                            return node
            return None

        self.wait(actor, f"something to press named {name!r}").queryAction().doAction(0)

    def activate(self, action):
        """Does one of the window's actions, such as "window.editor", once it is enabled."""
        actions = self.find(role="frame").queryAction()

        def search():
            return [i for i in range(actions.nActions) if actions.getName(i) == action]

        actions.doAction(self.wait(search, f"the action {action}")[0])

    def hover(self, name=None, role=None):
        """Moves the pointer to the middle of a widget, once that has stopped moving."""
        node = self.find(name, role)
        seen = []

        def resting_box():
            seen.append(tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)))
            return seen[-1][2] > 0 and seen[-4:] == [seen[-1]] * 4 and seen[-1]

        x, y, width, height = self.wait(resting_box, f"{node.name!r} to come to rest")
        # GTK counts from inside the window's border, and X from outside it.
        frame = self._frame_box()
        x, y = x + width // 2 - frame.x, y + height // 2 - frame.y
        self._xdotool("mousemove", "--window", self._window, x, y)

    def click(self, name=None, role=None):
        self.hover(name, role)
        self._xdotool("click", "--delay", 0, 1)

    def double_click(self, name=None, role=None):
        self.hover(name, role)
        self._xdotool("click", "--repeat", 2, "--delay", 60, 1)

    @contextlib.contextmanager
    def hold(self, name=None, role=None):
        """Keeps the mouse button down for the length of a `with` block."""
        self.hover(name, role)
        self._xdotool("mousedown", 1)
        try:
            yield
        finally:
            self._xdotool("mouseup", 1)

    @contextlib.contextmanager
    def other_window(self, title):
        """Sends the keys to another window of the app, such as a file dialog, until it closes."""

        def search():
            return self._xdotool("search", "--onlyvisible", "--name", title, check=False).split()

        self._xdotool("windowfocus", "--sync", self.wait(search, f"the window {title!r}")[0])
        yield
        self.wait(lambda: not search(), f"the window {title!r} to close")
        self._xdotool("windowfocus", "--sync", self._window)

    def key(self, *keys):
        """X key names: "Return", "Left", "ctrl+z"."""
        self._xdotool("key", *keys)

    def type(self, text):
        # Not every xdotool types a newline as Return.
        for index, line in enumerate(text.split("\n")):
            if index > 0:
                self.key("Return")
            self._xdotool("type", "--", line)

    def fill(self, name, text):
        """Replaces an entry's text, which may be more than a keyboard can type."""
        self.find(name, "text").queryEditableText().setTextContents(text)

    def resize(self, width, height):
        self._xdotool("windowmove", self._window, 0, 0, "windowsize", self._window, width, height)
        self.wait(
            lambda: tuple(self._frame_box())[2:] == (width, height),
            f"the window to become {width}×{height}",
        )
