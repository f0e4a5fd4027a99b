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
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

ROOT = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("IGISORO_BUILD_DIR", ROOT / "_build")).resolve()
TIMEOUT = 20
POLL_INTERVAL = 0.02
# How long GTK waits between a button's activation and its click.
BUTTON_DELAY = 0.25
# Longer than GTK's time for a double click.
CLICK_GAP = 0.45
# GTK leaves the padding of a widget's parents out of its place, which so seems further up and left.
PADDING = 12
PIT = re.compile(r"[a-h][1-4]\b")

# With no service folders, nothing (portals, gvfs) is started behind the app's back.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
  <!-- The tree is read with one call for each widget, all at once. -->
  <limit name="max_replies_per_connection">10000</limit>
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
def _connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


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
    ready = []
    watch = Gio.bus_watch_name_on_connection(
        _connect(address), "org.a11y.atspi.Registry", 0, lambda *_: ready.append(True), None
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


@functools.cache
def _role_name(number):
    # at-spi renamed this role in version 2.53.
    return pyatspi.Atspi.role_get_name(pyatspi.Atspi.Role(number)).replace("push button", "button")


@dataclass
class _Widget:
    """What a widget was when the tree was read."""

    path: str
    name: str
    role: str
    states: int
    has_children: bool
    parent: "_Widget | None" = None
    index: int = 0
    depth: int = 0

    def has(self, state):
        return self.states >> int(getattr(pyatspi, f"STATE_{state.upper()}")) & 1

    def is_shown(self):
        # GTK may never mark the window itself as showing.
        return self.has("showing") or self.role == "frame"


def _parts(variant):
    # Variant.unpack() would take longer than all the rest of a look-up.
    return map(variant.get_child_value, range(variant.n_children()))


def _path(reference):
    return reference.get_child_value(1).get_string()


class _Tree:
    """Reads an app's widgets in two round trips, where pyatspi would make three for each one."""

    def __init__(self, root):
        self.root = root
        self._bus_name = root.app.bus_name
        self._nodes = {}

    def _call_all(self, paths, interface, method, arguments=None):
        """Sends every call before it waits for a reply. A widget that has gone gives no parts."""
        replies = {}

        def keep(bus, result, path):
            replies[path] = []
            with contextlib.suppress(GLib.Error):
                replies[path] = _parts(bus.call_finish(result).get_child_value(0))

        bus, call = _connect(_accessibility_bus()), (f"org.a11y.atspi.{interface}", method)
        for path in paths:
            bus.call(self._bus_name, path, *call, arguments, None, 0, -1, None, keep, path)
        while len(replies) < len(paths):
            GLib.MainContext.default().iteration(True)
        return replies

    def _read(self, top):
        """The widgets by path, and the paths of their children.

        GTK lists a widget only once its parent has been asked for it, and goes on listing one that
        has been hidden. So the list gives the names and states, and the parents give the shape.
        """
        widgets, children, cache = {}, {}, "/org/a11y/atspi/cache"
        while True:
            for item in self._call_all([cache], "Cache", "GetItems")[cache]:
                field = item.get_child_value
                if (path := _path(field(0))) not in widgets:
                    name, role = field(6).get_string(), _role_name(field(7).get_uint32())
                    states = field(9).get_child_value(0).get_uint32()
                    widgets[path] = _Widget(path, name, role, states, field(4).get_int32() > 0)
            if top not in widgets:
                raise GLib.Error("The widget has gone")
            parents = {top, *(path for path in widgets if widgets[path].has_children)}
            replies = self._call_all(parents - children.keys(), "Accessible", "GetChildren")
            found = {path: list(map(_path, reply)) for path, reply in replies.items()}
            children |= found
            if all(path in widgets for paths in found.values() for path in paths):
                return widgets, children

    def shown(self, within=None):
        """The widgets that are shown, in the order of the tree."""
        top = self.root if within is None else within
        self._nodes[top.path] = top
        widgets, children = self._read(top.path)
        pending = [widgets.pop(top.path)]
        while pending:
            if (widget := pending.pop()).is_shown():
                yield widget
            for index, path in reversed(list(enumerate(children.get(widget.path, [])))):
                if child := widgets.pop(path, None):
                    child.parent, child.index, child.depth = widget, index, widget.depth + 1
                    pending.append(child)

    def boxes(self, widgets):
        """Where each lies in the window, by path: x, y, width and height."""
        coordinates = GLib.Variant("(u)", [int(pyatspi.WINDOW_COORDS)])
        paths = [widget.path for widget in widgets]
        replies = self._call_all(paths, "Component", "GetExtents", coordinates)
        return {path: [part.get_int32() for part in reply] for path, reply in replies.items()}

    def node(self, widget):
        """The widget as pyatspi has it."""
        node = self._nodes.get(widget.path)
        # libatspi disconnects the node of a widget that has left the tree, even if it comes back.
        if node is None or node.app is None:
            node = widget.parent and self.node(widget.parent).getChildAtIndex(widget.index)
            if node is None or node.path != widget.path:
                raise GLib.Error("The widgets have changed")
            self._nodes[widget.path] = node
        return node


def _box(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def _is_within(box, outer):
    x, y, width, height = box
    left, top, outer_width, outer_height = outer
    return (
        left - PADDING <= x <= left + outer_width - width
        and top - PADDING <= y <= top + outer_height - height
    )


def has_state(node, state):
    """For example "focused", "sensitive", "checked" or "pressed"."""
    return node.getState().contains(getattr(pyatspi, f"STATE_{state.upper()}"))


class App:
    """One running app, with a display, a session bus and a home folder of its own.

    `settings` presets GSettings keys, as GVariant text: {"speed": "'instant'"}, which also turns
    GTK's animations off. `files` maps paths under the home folder to their text. In `env`, None
    removes a variable. `prefix` is a command that becomes the app, such as nsenter.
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
        self._last_click = 0.0
        self._last_key = None, 0.0
        self._prefix = prefix
        self.program = program or BUILD_DIR / "src/ui/igisoro"
        with contextlib.ExitStack() as cleanup:
            self._folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="igi-")))
            self.home = self._folder / "home"
            self.home.mkdir()
            self._prepare(cleanup, screen, settings or {}, files or {})
            pyatspi.Registry.registerEventListener(self._hear, "object:announcement")
            cleanup.callback(
                pyatspi.Registry.deregisterEventListener, self._hear, "object:announcement"
            )
            cleanup.callback(self._pass_on_output)
            cleanup.callback(self.kill)
            self.start(*args, env=env)
            self._cleanup = cleanup.pop_all()

    def _prepare(self, cleanup, screen, settings, files):
        build = json.loads((BUILD_DIR / "tests/gui/build.json").read_text())
        size = "{}x{}x24".format(*screen)
        # Loading OpenGL would be half of the X server's start.
        options = ["-displayfd", "1", "-noreset", "-extension", "GLX", "-screen", "0", size]
        xvfb, display = _start_server("Xvfb", *options)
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
        # Drawing pages as they slide, in software, costs more than all the rest.
        animated = "false" if settings.get("speed") == "'instant'" else "true"
        presets = {
            ".config/glib-2.0/settings/keyfile": keyfile,
            ".config/gtk-4.0/settings.ini": f"[Settings]\ngtk-enable-animations={animated}\n",
        }
        for name, text in (presets | files).items():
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
                [*self._prefix, self.program, *args],
                env=self.env,
                cwd=self.home,
                stdout=log,
                stderr=log,
            )
        self._killed = False
        try:
            self._tree = self.wait(self._find_tree, "the app to show a window")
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
        log = self._folder / "stderr"
        return log.read_text(errors="replace") if log.exists() else ""

    def _pass_on_output(self):
        """To the test's own standard error, where a warning in it fails the test."""
        sys.stderr.write(self.stderr())

    def _find_tree(self):
        for app in pyatspi.Registry.getDesktop(0):
            with contextlib.suppress(GLib.Error):
                if app and app.get_process_id() == self.process.pid and app.childCount > 0:
                    return _Tree(app)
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
        for widget in self._tree.shown(within):
            if _matches(name, widget.name) and role in {None, widget.role}:
                yield widget

    def _search_nodes(self, name, role, within):
        return map(self._tree.node, self._search(name, role, within))

    def find_all(self, name=None, role=None, within=None):
        """The widgets that are shown now, which may be none."""
        return self.wait(lambda: [list(self._search_nodes(name, role, within))], "a stable tree")[0]

    def find(self, name=None, role=None, within=None, timeout=TIMEOUT):
        if isinstance(name, pyatspi.Accessible):
            return name
        return self.wait(
            lambda: next(self._search_nodes(name, role, within), None),
            f"{role or 'a widget'} named {name!r}",
            timeout,
        )

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def text(self, name=None, role=None):
        """What a label or an entry holds."""
        return self.find(name, role).queryText().getText(0, -1)

    def focused(self):
        def look():
            return [self._tree.node(each) for each in self._tree.shown() if each.has("focused")]

        return self.wait(look, "the focus")[-1]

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
            f"{'  ' * widget.depth}{widget.role} {widget.name!r}"
            for widget in self._tree.shown()
            if widget.name
        )

    def nameless_controls(self, landmark):
        """The roles of what can be focused or pressed but has no name, once `landmark` is shown."""

        def look():
            widgets = list(self._tree.shown())
            return any(widget.name == landmark for widget in widgets) and widgets

        return [
            widget.role
            for widget in self.wait(look, f"a widget named {landmark!r}")
            if not widget.name
            if widget.role.endswith(("button", "item")) or widget.has("focusable")
        ]

    def out_of_reach(self):
        """The controls and texts that leave the window, and that no scrolling brings into it."""

        def scrolls(widget):
            return widget is not None and (widget.role == "scroll pane" or scrolls(widget.parent))

        def look():
            shown = list(self._tree.shown())
            frame = next(widget for widget in shown if widget.role == "frame")
            widgets = [
                widget
                for widget in shown
                if widget.role in {"label", "scroll pane"} or widget.has("focusable")
                if not scrolls(widget.parent)
            ]
            boxes = self._tree.boxes([frame, *widgets])
            return [(w.role, w.name, boxes[w.path]) for w in [frame, *widgets] if boxes[w.path]]

        seen = []

        def at_rest():
            seen.append(look())
            return seen[-2:] == [seen[-1]] * 2 and seen[-1]

        (_, _, window), *widgets = self.wait(at_rest, "the widgets to come to rest")
        return [
            f"{role} {name!r} at {box}"
            for role, name, box in widgets
            if not _is_within(box, window)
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
        return _box(self._tree.root[0])

    def press(self, name=None, role=None):
        """Does a widget's default action, as a screen reader does, once the widget is sensitive."""

        def actor():
            given = isinstance(name, pyatspi.Accessible)
            for node in [name] if given else self._search_nodes(name, role, None):
                # A label offers actions too (copy, select), and shares its button's name.
                if node.getRole() != pyatspi.ROLE_LABEL and has_state(node, "sensitive"):
                    with contextlib.suppress(NotImplementedError):
                        # A dialog counts as showing some frames before its buttons can be used.
                        if node.queryAction().nActions > 0 and _box(node).width > 0:
                            return node
            return None

        node = self.wait(actor, f"something to press named {name!r}")
        # Pits answer at once. Other buttons first show that they are pressed.
        is_late = _role_name(int(node.getRole())).endswith("button") and not PIT.match(node.name)
        node.queryAction().doAction(0)
        if is_late:
            time.sleep(BUTTON_DELAY)

    def activate(self, action):
        """Does one of the window's actions, such as "window.study", once it is enabled."""
        actions = self.find(role="frame").queryAction()

        def search():
            return [i for i in range(actions.nActions) if actions.getName(i) == action]

        actions.doAction(self.wait(search, f"the action {action}")[0])

    def hover(self, name=None, role=None):
        """Moves the pointer to the middle of a widget, once that has stopped moving."""
        node = self.find(name, role)
        seen = []

        def resting_box():
            seen.append(tuple(_box(node)))
            return seen[-1][2] > 0 and seen[-4:] == [seen[-1]] * 4 and seen[-1]

        x, y, width, height = self.wait(resting_box, f"{node.name!r} to come to rest")
        # GTK counts from inside the window's border, and X from outside it.
        frame = self._frame_box()
        x, y = x + width // 2 - frame.x, y + height // 2 - frame.y
        self._xdotool("mousemove", "--window", self._window, x, y)

    def _click(self, *options):
        """Sooner than a hand could, a click would be taken for a repeat of the one before."""
        time.sleep(max(0, self._last_click + CLICK_GAP - time.monotonic()))
        self._xdotool("click", *options, 1)
        self._last_click = time.monotonic()

    def click(self, name=None, role=None):
        self.hover(name, role)
        self._click("--delay", 0)

    def double_click(self, name=None, role=None):
        self.hover(name, role)
        self._click("--repeat", 2, "--delay", 60)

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
        # As for clicks, since the app drops a doubled Return whose first half moved the focus.
        if self._last_key[0] == keys[0] in {"Return", "space"}:
            time.sleep(max(0, self._last_key[1] + CLICK_GAP - time.monotonic()))
        self._xdotool("key", *keys)
        self._last_key = keys[-1], time.monotonic()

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
