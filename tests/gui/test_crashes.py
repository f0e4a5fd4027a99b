# SPDX-License-Identifier: GPL-3.0-or-later
"""kill -9 in the middle of a match. Studies and tournaments have such tests of their own."""

import re

from online import invite, listening_ports, player
from play import INSTANT, after, choose_in_menu, pit, saved_games, send_kuvuna, wait_position

FINISHED = """[South "Keza"] [North "Gatete"] [Opening "kuvuna"] [MatchLength "3"]
[MatchScore "1-0"] [Termination "resignation"] d2 1-0"""


def test_match_outlives_a_kill_during_kuvuna(launch):
    app = launch(settings=INSTANT, files={".local/share/igisoro/games/1.igisoro": FINISHED})
    app.activate("window.continue")
    app.press("Next Game")
    send_kuvuna(app, "g2", "f2")
    app.find("Sow My Moves")

    app.restart()
    app.activate("window.continue")
    app.press("Next Game")
    send_kuvuna(app, "a2", "c2")
    app.press("Sow My Moves")
    send_kuvuna(app, "h3", "f3")
    app.find("2 games won")
    app.wait(lambda: len(saved_games(app)) == 2, "the next game to be saved")

    app.restart()
    app.activate("window.continue")
    app.find("2 games won")
    assert any('[Kuvuna "a2 c2 h3 f3"]' in file.read_text() for file in saved_games(app))


def test_timed_game_outlives_its_host(network, launch):
    settings = player("Keza", clock="(uint32 1800, uint32 0)")
    app = launch(settings=settings, prefix=network.computer(0))
    app.press("Play Online")
    path = f"/v1/games/{invite(app)}"
    (port,) = listening_ports(app.process.pid)
    token = network.ask(0, port, f"{path}/join", name="Ganza", protocol=2)["token"]

    def look():
        return network.look(0, port, path, token)

    app.press(pit("d2"))
    app.wait(lambda: look()["moves"] == ["d2"], "the move to arrive")
    app.wait(lambda: look()["time_left"]["n"] < 1_799_000, "North's clock to run")
    before = network.ask(0, port, f"{path}/moves", token, ply=1, move="e3")["time_left"]

    app.restart()
    app.press("Continue Online")
    wait_position(app, after("d2", "e3"))
    app.find(re.compile("^Time left: 29 minutes"))
    assert look()["time_left"]["n"] == before["n"]
    app.wait(lambda: look()["time_left"]["s"] < before["s"], "South's clock to run")
    choose_in_menu(app, "Resign")
    app.press("Resign", "button")
    app.wait(lambda: look()["result"] == "0-1", "the result")
