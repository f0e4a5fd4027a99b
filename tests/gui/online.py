# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of online play share: a server on loopback, private networks, and the app's pages.

The fixtures `server` and `network` give a Server and a Network.
"""

import contextlib
import http.client
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from gi.repository import GLib

from driver import BUILD_DIR, TIMEOUT, wait_for
from play import INSTANT

CODE = re.compile(r"^[BCDFHJKMNPRSTWXYZ]{6}$")
# For an App's `files`: sliding pages cost more time than all the rest.
STILL = {".config/gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=false\n"}
TCP_LISTEN = "0A"
POST = """
import http.client, sys
port, path, token = sys.argv[1:]
host = http.client.HTTPConnection("127.0.0.1", port)
body, headers = sys.stdin.read(), {"Authorization": f"Bearer {token}"} if token else {}
host.request("POST" if body else "GET", path, body, headers)
print(host.getresponse().read().decode())
"""


def _sockets(pid, protocol):
    """The port and state of each of the process's own sockets."""
    own = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):
            own.add(str(descriptor.readlink()))
    for table in Path(f"/proc/{pid}/net").glob(f"{protocol}*"):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if f"socket:[{row[9]}]" in own:
                yield int(row[1].rpartition(":")[2], 16), row[3]


def listening_ports(pid):
    return {port for port, state in _sockets(pid, "tcp") if state == TCP_LISTEN}


def uses_network(pid):
    return any(_sockets(pid, "tcp")) or any(_sockets(pid, "udp"))


class Server:
    """igisoro-server on loopback. After kill(), start() brings it back on the same port."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self, *options):
        listen = f"127.0.0.1:{self.port}"
        program = BUILD_DIR / "src/cli/igisoro-server"
        self.process = subprocess.Popen(
            [program, "--listen", listen, "--data", self.folder, *options],
            stdout=subprocess.DEVNULL,
        )
        (self.port,) = wait_for(lambda: listening_ports(self.process.pid), "the server to listen")
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, method, path, token=None, **body):
        """Returns the reply's JSON, which is an error's too."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        with contextlib.closing(connection):
            connection.request(method, path, json.dumps(body) if body else None, headers)
            return json.load(connection.getresponse())

    def state(self, code):
        return self.ask("GET", f"/v1/games/{code}")


class Network:
    """Two computers, each a network namespace, that can reach nothing but each other.

    An App is on one with `prefix=network.computer(0)`. They start with no cable between them.
    """

    ADDRESSES = ("10.77.0.1", "10.77.0.2")

    @staticmethod
    def why_not():
        command = "unshare -rn ip link add name one type veth peer name two && nsenter --version"
        trial = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=False)
        return trial.stderr.strip() if trial.returncode != 0 else None

    def __enter__(self):
        self._holders = []
        self._hold("unshare", "-rn")
        self._hold(*self._enter(0), "unshare", "-n")
        return self

    def __exit__(self, *_):
        for holder in self._holders:
            holder.communicate()

    def _hold(self, *command):
        script = "ip link set lo up && echo ready && cat"
        holder = subprocess.Popen(
            [*command, "sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._holders.append(holder)
        assert holder.stdout.readline() == "ready\n"

    def _enter(self, index):
        return [
            "nsenter",
            f"--target={self._holders[index].pid}",
            "-U",
            "-n",
            "--preserve-credentials",
        ]

    def _ip(self, index, command):
        subprocess.run([*self._enter(index), "ip", *command.split()], check=True)

    def connect(self):
        self._ip(0, f"link add name wire type veth peer name wire netns {self._holders[1].pid}")
        for index, address in enumerate(self.ADDRESSES):
            self._ip(index, f"address add {address}/24 broadcast + dev wire")
            self._ip(index, "link set wire up")

    def ask(self, index, port, path, token="", **body):
        """Posts to a host on that computer, as a phone would, and returns the reply's JSON."""
        return self.look(index, port, path, token, json.dumps(body))

    def look(self, index, port, path, token, body=""):
        """The same, but without a body it only reads."""
        command = [*self._enter(index), sys.executable, "-c", POST, str(port), path, token]
        return json.loads(subprocess.check_output(command, input=body, text=True))

    def computer(self, index):
        # D-Bus admits only a client that has the user's own id.
        ids = [f"--map-user={os.getuid()}", f"--map-group={os.getgid()}"]
        return [*self._enter(index), "unshare", *ids]


def player(name, server=None, **settings):
    """The settings of an App whose user has this name."""
    texts = {"online-name": name, "server": server.url if server else ""}
    quoted = {key: GLib.Variant("s", text).print_(False) for key, text in texts.items()}
    return {**INSTANT, **quoted, **settings}


def invite(app):
    """From the Play Online page, by the rules in the settings. Returns the code."""
    app.press("Invite a Friend", "button")
    app.press("Invite", "button")
    return app.find(CODE, "label").name


def join(app, text):
    """From the Play Online page."""
    app.fill("Code or Link", text)
    app.press("Join", "button")


def find_player(app):
    app.press("Find a Player", "button")
    app.press("Find", "button")


def open_games(app, name="Games"):
    """The Games view of the Class and Club page."""
    app.activate("window.class")
    app.press(name, "page tab")
