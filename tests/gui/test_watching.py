# SPDX-License-Identifier: GPL-3.0-or-later
"""The host watches the games that it serves. Its players are plain HTTP clients."""

import re

from online import invite, listening_ports, open_games, player
from play import after, choose_in_menu, counts, counts_of, pit, saved_games, wait_position

START = after()


class Pair:
    """Two phones in one game on the app's host."""

    def __init__(self, network, app, south, north, **terms):
        (self.port,) = listening_ports(app.process.pid)
        self.network = network
        first = network.ask(0, self.port, "/v1/games", name=south, **terms)
        self.code = first["code"]
        self.tokens = {south: first["token"], north: ""}
        self.tokens[north] = self.ask(north, "join", name=north, protocol=2)["token"]

    def ask(self, who, action, **body):
        path = f"/v1/games/{self.code}/{action}"
        reply = self.network.ask(0, self.port, path, self.tokens[who], **body)
        assert "error" not in reply
        return reply


def host(app):
    open_games(app)
    app.press("Host for This Network")
    app.find("Show the Address Large", "button")


def start_host(launch, network):
    network.connect()
    app = launch(settings=player("Teacher"), prefix=network.computer(0))
    host(app)
    return app


def test_games_are_live_and_one_is_kept_once_even_after_a_restart(network, launch):
    app = start_host(launch, network)
    pair = Pair(network, app, "Keza", "<b>Ganza")
    waiting = network.ask(0, pair.port, "/v1/games", name="Mugisha")
    app.find(f"Mugisha, {waiting['code']}. Waiting for a player")
    pair.ask("Keza", "moves", ply=0, move="d2")
    tile = "Keza against <b>Ganza. Playing: 1 move"
    assert not app.nameless_controls(tile)

    for _ in range(12):
        if app.focused().getRoleName() != "table cell":
            app.key("Tab")
    first = app.focused().name
    app.key("Right")
    app.wait(lambda: app.focused().name != first, "the other game to have the focus")
    if first == tile:
        app.key("Left")
    app.key("Return")
    wait_position(app, after("d2"))
    pair.ask("<b>Ganza", "moves", ply=1, move="e3")
    wait_position(app, after("d2", "e3"))
    app.press(pit("c2"))
    app.wait_announcement("You are watching this game.")
    assert not app.find_all(re.compile("^(Study|Keep Game|Hint)$"))

    app.press("Link for Watching", "button")
    app.find(f"http://{network.ADDRESSES[0]}:{pair.port}/{pair.code}")
    app.key("Escape")
    pair.ask("Keza", "resign")
    app.find("<b>Ganza won!")
    app.double_click("Keep Game", "button")
    app.find("Kept", "button")
    (kept,) = app.wait(lambda: saved_games(app), "the game's file")
    text = kept.read_text()
    assert all(part in text for part in ('"Keza"', '"<b>Ganza"', '"0-1"', "resignation", "d2 e3"))
    assert not any(token in text for token in pair.tokens.values())

    app.restart()
    host(app)
    app.press("Keza against <b>Ganza. <b>Ganza won!")
    app.find("Kept", "button")
    app.press("Study", "button")
    wait_position(app, START)
    assert saved_games(app) == [kept]


def test_the_projector_hides_an_opening_and_follows_the_match(network, launch):
    app = start_host(launch, network)
    pair = Pair(network, app, "Keza", "Ganza", opening="kuvuna", match=2, clock={"seconds": 600})
    first = pair.ask("Keza", "opening", moves=["g2", "f2"])["first"]
    app.click("Keza against Ganza. Getting ready", "button")
    app.find("The openings are hidden until both players are ready.")
    assert counts(app) == counts_of(first)

    state = pair.ask("Ganza", "opening", moves=["h3", "f3"])
    app.wait_announcement(re.compile("won the lot"))
    app.find(re.compile("^Time left"))
    wait_position(app, state["position"])

    pair.ask("Ganza", "resign")
    app.find("Ganza resigned. Keza leads 1–0.")
    pair.ask("Keza", "rematch")
    pair.code = pair.ask("Ganza", "rematch")["next"]
    app.find("Getting ready")
    pair.ask("Ganza", "resign")
    app.find("Keza won the match!")
    choose_in_menu(app, "Ikinyarwanda")
    app.find("Bika umukino", "button")


def test_a_player_shares_the_link_and_their_own_game_is_kept_already(network, launch):
    network.connect()
    app = launch(settings=player("Keza"), prefix=network.computer(0))
    app.press("Play Online")
    code = invite(app)
    (port,) = listening_ports(app.process.pid)
    token = network.ask(0, port, f"/v1/games/{code}/join", name="Ganza")["token"]
    app.press(pit("d2"))
    choose_in_menu(app, "Link for Watching")
    app.find(f"http://{network.ADDRESSES[0]}:{port}/{code}")

    host(app)
    network.ask(0, port, f"/v1/games/{code}/resign", token)
    app.press("Keza against Ganza. Keza won!")
    app.find("Kept", "button")
