# SPDX-License-Identifier: GPL-3.0-or-later
"""The app as the host of a local network, which is one of the test's own."""

import re

from online import (
    STILL,
    find_player,
    invite,
    join,
    listening_ports,
    open_games,
    player,
    uses_network,
)
from play import after, pit, wait_position

HOSTING = "This computer is hosting games"


def open_online(launch, network, index):
    app = launch(
        settings=player(["Keza", "Ganza"][index]), files=STILL, prefix=network.computer(index)
    )
    app.press("Play Online")
    app.find("Invite a Friend")
    assert not uses_network(app.process.pid)
    return app


def wait_silent(app):
    app.wait_gone(HOSTING)
    app.wait(lambda: not listening_ports(app.process.pid), "the host to stop")


def test_code_alone_finds_the_host_which_pauses_and_asks_before_quitting(network, launch):
    keza = open_online(launch, network, 0)
    code = invite(keza)
    keza.find(HOSTING)
    keza.find(re.compile("on no network"))
    network.connect()
    ganza = open_online(launch, network, 1)
    (port,) = listening_ports(keza.process.pid)
    keza.find(f"http://{network.ADDRESSES[0]}:{port}/{code}")
    keza.find("Same network only")
    shown = [node.name for node in keza.find_all()]
    assert shown.index("QR code of the link") < shown.index(code)

    join(ganza, code.lower())
    keza.press(pit("d2"))
    wait_position(ganza, after("d2"))
    assert not listening_ports(ganza.process.pid)

    keza.press("Stop Hosting")
    keza.find("Stop Hosting?")
    keza.key("alt+s")
    wait_silent(keza)
    keza.find(re.compile("Paused"))
    keza.press("Continue Online")
    ganza.press(pit("e3"))
    wait_position(keza, after("d2", "e3"))

    keza.key("ctrl+q")
    keza.press("Quit", "button")
    assert keza.wait_for_exit() == 0


def test_hosting_for_a_class(network, launch):
    app = open_online(launch, network, 0)
    find_player(app)
    app.find(re.compile("on no network"))
    network.connect()
    app.press("Cancel", "button")

    open_games(app)
    app.click("Host for This Network")
    app.press("Show the Address Large", "button")
    app.find("Copy Link")
    (port,) = listening_ports(app.process.pid)
    app.find(f"{network.ADDRESSES[0]}:{port}")
    network.ask(0, port, "/v1/games", name="Mugisha")
    app.key("ctrl+w")
    app.press("Keep Hosting")
    app.wait_gone("Keep Hosting")

    app.press("Stop Hosting")
    app.find("Stop Hosting?")
    app.key("alt+s")
    wait_silent(app)
    app.wait_gone("QR code of the link")
    app.find("This computer is not hosting games.")
