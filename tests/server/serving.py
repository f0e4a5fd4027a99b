"""Runs the real igisoro-server on loopback, and speaks its protocol.

with Server(folder, "--claim-after", "1") as server:
    south, north = server.start_game()
    south.move(0, "d2").expect(200)
"""

import http.client
import json
import os
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 120
BUILD_DIR = Path(os.environ.get("IGISORO_BUILD_DIR", Path(__file__).parents[2] / "_build"))
PROGRAM = BUILD_DIR / "src/cli/igisoro-server"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @classmethod
    def read(cls, response):
        return cls(response.status, response.headers, response.read())

    @classmethod
    def receive(cls, connection):
        """The next reply on a plain socket."""
        with http.client.HTTPResponse(connection) as response:
            response.begin()
            return cls.read(response)

    def expect(self, status, error=None):
        """Checks the status and the error's code, and returns the JSON."""
        assert self.status == status, self.body
        assert self.headers["Content-Type"] == "application/json"
        content = json.loads(self.body)
        assert content.get("error") == error, content
        assert error is None or content["message"]
        return content


class Events:
    """An event stream. Each event is a state, with its id added as "id"."""

    def __init__(self, connection):
        self.response = connection.getresponse()
        assert self.response.status == 200, self.response.read()
        assert self.response.headers["Content-Type"] == "text/event-stream"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self.response.close()

    def next(self):
        """None at the end of the stream."""
        fields = {}
        while line := self.response.readline().decode():
            if line == "\n" and "data" in fields:
                return json.loads(fields["data"]) | {"id": int(fields["id"])}
            name, _, value = line.partition(":")
            fields[name] = value
        return None

    def until(self, condition):
        while not condition(event := self.next()):
            assert event is not None, "the stream ended"
        return event


@dataclass
class Player:
    server: "Server"
    code: str
    seat: str | None
    token: str | None

    def request(self, method, route="", body=None):
        return self.server.request(method, f"/v1/games/{self.code}{route}", body, self.token)

    def post(self, route, **body):
        return self.request("POST", f"/{route}", body or None)

    def move(self, ply, move):
        return self.post("moves", ply=ply, move=move)

    def state(self):
        return self.request("GET").expect(200)

    def events(self, query="", headers=None):
        path = f"/v1/games/{self.code}/events{query}"
        return Events(self.server.send("GET", path, None, self.token, headers))

    def follow(self, code):
        """The same player in the game that "next" names."""
        player = Player(self.server, code, None, self.token)
        player.seat = player.state()["seat"]
        return player


class Server:
    """Its log is the file `log`, beside the folder. Leaving `with` checks that it ends cleanly."""

    def __init__(self, folder, *flags, program=PROGRAM, **process_options):
        self.folder = Path(folder)
        self.log = self.folder.with_suffix(".log")
        self.command = [program, "--data", self.folder, *map(str, flags)]
        self.process_options = process_options
        self.port = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """After the first time, on the same port."""
        command = [*self.command, "--listen", f"127.0.0.1:{self.port}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, **self.process_options
            )
        with self.process.stdout as output:
            line = output.readline()
        assert line.startswith("Listening on http://127.0.0.1:"), self.log.read_text()
        self.port = int(line.rpartition(":")[2])

    def stop(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def send(self, method, path, body=None, token=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        authorization = {"Authorization": f"Bearer {token}"} if token else {}
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, body, authorization | (headers or {}))
        return connection

    def request(self, method, path, body=None, token=None, headers=None):
        connection = self.send(method, path, body, token, headers)
        try:
            return Reply.read(connection.getresponse())
        finally:
            connection.close()

    def invite(self, name="Keza", **body):
        reply = self.request("POST", "/v1/games", {"name": name, **body})
        return Player(self, **reply.expect(201))

    def join(self, code, name="Gatete", **body):
        reply = self.request("POST", f"/v1/games/{code}/join", {"name": name, **body})
        return Player(self, **reply.expect(200))

    def pair(self, name="Mugisha", **body):
        reply = self.request("POST", "/v1/pairings", {"name": name, **body})
        return Player(self, **reply.expect(200))

    def start_game(self, **body):
        south = self.invite(**body)
        return south, self.join(south.code)
