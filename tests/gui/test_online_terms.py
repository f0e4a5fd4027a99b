# SPDX-License-Identifier: GPL-3.0-or-later
"""Online games with a set-up, a match length, a clock or Fuva, through igisoro-server."""

import re

from online import find_player, invite, join, player
from play import after, choose_in_menu, counts, pit, send_kuvuna, wait_position, wait_saved

TERMS = re.compile("Kuvuna · First to 2 wins · Clock 30:00")
WAITING = "Waiting for the other player…"


def open_online(launch, name, server, **settings):
    app = launch(settings=player(name, server, **settings))
    app.press("Play Online")
    return app


def test_two_apps_play_a_timed_match_of_kuvuna(launch, server):
    terms = {"kuvuna": "true", "match-length": "2", "clock": "(uint32 1800, uint32 0)"}
    keza = open_online(launch, "Keza", server, **terms)
    code = invite(keza)
    keza.find(TERMS)
    ganza = open_online(launch, "Ganza", server)
    join(ganza, code)
    ganza.find(TERMS)

    server.kill()
    send_kuvuna(keza, "g2", "f2")
    keza.find(WAITING)
    ticket = keza.home / ".local/share/igisoro/online-game.ini"
    keza.wait(lambda: "SendOpening" in ticket.read_text(), "the opening to be stored")
    keza.restart()
    server.start()
    keza.press("Continue Online")
    keza.find(WAITING)
    assert not any(name[1] in "34" for name in counts(keza))

    send_kuvuna(ganza, "h3", "f3")
    for app in (keza, ganza):
        app.wait_announcement(re.compile("won the lot"))
        app.find("Online Game")
    state = server.state(code)
    assert [state["openings"][seat]["moves"] for seat in "sn"] == [["g2", "f2"], ["h3", "f3"]]
    wait_position(ganza, state["first"])

    choose_in_menu(keza, "Resign")
    keza.press("Resign", "button")
    assert '[Kuvuna "g2 f2 h3 f3"]' in wait_saved(ganza, state["first"]).read_text()
    for app in (keza, ganza):
        app.press(re.compile("^(Play Again|Next Game)$"), "button")
    keza.find(re.compile("Ganza won the last game and moves first"))
    send_kuvuna(keza, "a2", "c2")
    send_kuvuna(ganza, "b3", "c3")
    ganza.find("Online Game")
    assert server.state(server.state(code)["next"])["turn"] == "n"


def test_each_arranges_their_own_half_or_leaves(launch, server):
    host = server.ask("POST", "/v1/games", name="Ganza", arrange=True)
    code = host["code"]

    def post(route, **body):
        return server.ask("POST", f"/v1/games/{code}/{route}", host["token"], **body)

    post("opening", seeds={"a1": 2, "c2": 30})
    app = open_online(launch, "Keza", server)
    join(app, code)
    app.wait(lambda: app.focused().name.startswith("h3,"), "the board")
    app.key("Delete", "Down", "4")
    app.press("Ready", "button")
    first = "igisoro 0,0,0,0,0,0,0,4/4,4,4,4,4,4,4,0/0,0,30,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0"
    wait_position(app, first)

    post("resign")
    post("rematch")
    app.press("Play Again")
    app.find("Arrange Your Seeds")
    assert counts(app)["a1"] == 4
    app.press("Resign", "button")
    app.find("Resign?")
    app.key("alt+r")
    app.find("Game Over")
    assert server.state(server.state(code)["next"])["result"] == "0-1"


def test_move_played_during_the_reveal_is_shown(launch, server):
    host = server.ask("POST", "/v1/games", name="Ganza", opening="kuvuna")
    code = host["code"]

    def post(route, **body):
        return server.ask("POST", f"/v1/games/{code}/{route}", host["token"], **body)

    app = open_online(launch, "Keza", server)
    join(app, code)
    app.press("Resign", "button")
    app.find("Resign?")
    app.key("alt+r")
    app.press("Play Again")
    code = app.wait(lambda: post("rematch")["next"], "the next game")
    send_kuvuna(app, "h3", "f3")
    app.find(WAITING)
    state = app.wait(
        lambda: (told := post("opening", moves=["g2", "f2"]))["turn"] and told, "both openings"
    )
    state = post("moves", ply=0, move=state["playable"][0])
    app.wait_announcement(re.compile("^Ganza lifted"))
    wait_position(app, state["position"])


def test_fuva_is_found_and_played(launch, server):
    app = open_online(launch, "Keza", server, rules="['fuva']")
    find_player(app)
    app.wait_gone("Your Name")
    presets = server.ask("GET", "/v1/presets?protocol=2")["presets"]
    first = next(each["position"] for each in presets if each["id"] == "fuva")
    code = server.ask("POST", "/v1/pairings", name="Ganza", position=first)["code"]
    move = server.state(code)["playable"][0]
    app.press(pit(move))
    wait_position(app, after(move, position=first))
    app.wait(lambda: server.state(code)["moves"] == [move], "the move to arrive")
