# SPDX-License-Identifier: GPL-3.0-or-later
"""The app as the host of a local network, which is one of the test's own."""

import functools
import re

from online import STILL, find_player, invite, join, listening_ports, player, uses_network
from play import WIN, after, pit, wait_position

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


def test_code_alone_finds_the_host_and_the_game_outlives_it(network, launch):
    keza = open_online(launch, network, 0)
    code = invite(keza)
    keza.find(HOSTING)
    keza.find(re.compile("on no network"))
    network.connect()
    ganza = open_online(launch, network, 1)
    (port,) = listening_ports(keza.process.pid)
    keza.find(f"http://{network.ADDRESSES[0]}:{port}/{code}")
    keza.find("Same network only")

    join(ganza, code.lower())
    keza.press(pit("d2"))
    wait_position(ganza, after("d2"))
    assert not listening_ports(ganza.process.pid)

    keza.key("ctrl+q")
    keza.press("Quit", "button")
    assert keza.wait_for_exit() == 0
    ganza.press(pit("e3"))
    keza.start()
    keza.find(HOSTING)
    assert listening_ports(keza.process.pid) == {port}
    keza.press("Continue Online")
    wait_position(keza, after("d2", "e3"))

    keza.press("Stop Hosting")
    keza.find("Stop Hosting?")
    keza.key("alt+s")
    wait_silent(keza)
    keza.find(re.compile("Paused"))
    keza.press("Continue Online")
    keza.press(pit("c2"))
    wait_position(ganza, after("d2", "e3", "c2"))


def test_hosting_ends_with_its_reason(network, launch):
    app = open_online(launch, network, 0)
    find_player(app)
    app.find(HOSTING)
    app.find(re.compile("on no network"))
    network.connect()
    app.press("Cancel", "button")
    wait_silent(app)

    app.click("Host for This Network")
    app.find("QR code of the link")
    (port,) = listening_ports(app.process.pid)
    app.find(f"{network.ADDRESSES[0]}:{port}")
    app.press("Stop Hosting")
    wait_silent(app)
    app.wait_gone("QR code of the link")


def test_host_stays_for_other_peoples_games(network, launch):
    app = open_online(launch, network, 0)
    app.click("Host for This Network")
    app.find("This Computer’s Address")
    app.press("Back")
    (port,) = listening_ports(app.process.pid)
    ask = functools.partial(network.ask, 0, port)
    south = ask("/v1/games", name="Mugisha", position=WIN)
    ask(f"/v1/games/{south['code']}/join", name="Ineza")

    app.click("Host for This Network")
    app.wait_gone("Show the Address")
    app.key("ctrl+w")
    app.press("Keep Hosting")
    app.wait_gone("Keep Hosting")
    state = ask(f"/v1/games/{south['code']}/moves", south["token"], ply=0, move="e2")
    assert state["result"] == "1-0"
    app.key("ctrl+w")
    assert app.wait_for_exit() == 0
