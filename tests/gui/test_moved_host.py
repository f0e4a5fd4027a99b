# SPDX-License-Identifier: GPL-3.0-or-later
"""The game's host answers from a new address, where it cannot prove itself."""

import contextlib
import re
import subprocess
import sys

from driver import BUILD_DIR
from online import join, player
from play import pit

QUESTION = re.compile(r"^Has the game moved to 10\.77\.0\.2:9002\?")
# Claims every game for port 9002, and passes what comes there on to the server at 9001.
FORWARDER = """
import asyncio

class Claimant(asyncio.DatagramProtocol):
    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, question, sender):
        self.transport.sendto(b"igisoro 1 here 9002 " + question.split()[-1], sender)

async def copy(reader, writer):
    while data := await reader.read(4096):
        writer.write(data)
    writer.close()

async def forward(reader, writer):
    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", 9001)
    await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

async def main():
    await asyncio.get_running_loop().create_datagram_endpoint(Claimant, ("0.0.0.0", 8642))
    server = await asyncio.start_server(forward, "0.0.0.0", 9002)
    print(flush=True)
    await server.serve_forever()

asyncio.run(main())
"""


@contextlib.contextmanager
def running(network, *command):
    """On the other computer. It has started when it has written a line."""
    with subprocess.Popen([*network.computer(1), *command], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


def test_user_is_asked_and_can_think_again(network, launch, tmp_path):
    server = [BUILD_DIR / "src/cli/igisoro-server", "--data", tmp_path, "--listen"]
    network.connect()
    app = launch(settings=player("Ganza"), prefix=network.computer(0))
    app.press("Play Online")
    with running(network, *server, "0.0.0.0:9000"):
        seat = network.ask(1, 9000, "/v1/games", name="Keza")
        join(app, f"http://{network.ADDRESSES[1]}:9000/{seat['code']}")
        app.find(pit("d2"))

    with (
        running(network, *server, "127.0.0.1:9001"),
        running(network, sys.executable, "-c", FORWARDER),
    ):
        app.wait_announcement(QUESTION)
        app.press("No", "button")
        app.find("The connection is lost. Reconnecting…")
        app.press("Look Again", "button")
        app.find(QUESTION)
        app.press("Yes", "button")
        app.find(re.compile("^The other player is"))
