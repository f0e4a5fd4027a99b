# SPDX-License-Identifier: GPL-3.0-or-later
"""The pages of online games, through igisoro-server. The test plays the other side."""

import re
import shutil

from driver import has_state
from online import CODE, STILL, find_player, invite, join, listening_ports, player, uses_network
from play import (
    after,
    choose_in_menu,
    counts,
    counts_of,
    pit,
    saved_games,
    wait_position,
    wait_saved,
)

CONNECTED = "The other player is connected."
HOSTILE = '<b>&amp; <a href="x">%s %n'
NORTH_STARTS = "igisoro 0,0,2,0,0,0,0,0/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 n 0"
# Every click and key then counts as the second half of a doubled one. App.press() is neither.
DOUBLED = {name: text + "gtk-double-click-time=3600000\n" for name, text in STILL.items()}


def open_online(launch, name, server):
    app = launch(settings=player(name, server), files=DOUBLED)
    app.press("Play Online")
    return app


def test_draw_rematch_and_a_game_that_the_server_loses(launch, server):
    server.kill()
    server.start("--absent-after", "600")
    app = open_online(launch, "Keza", server)
    assert not uses_network(app.process.pid)
    code = invite(app)
    assert not listening_ports(app.process.pid)
    token = server.ask("POST", f"/v1/games/{code}/join", name=HOSTILE)["token"]

    def guest(route, **body):
        return server.ask("POST", f"/v1/games/{code}/{route}", token, **body)

    app.find(CONNECTED)
    app.find(HOSTILE, "label")
    assert not app.find_all(re.compile("^(Hint|Undo)$"))

    guest("draw", ply=0, agree=True)
    app.click("Accept", "button")
    app.click(pit("d2"))
    app.wait(lambda: server.state(code)["moves"] == ["d2"], "the move, and no draw")

    choose_in_menu(app, "Offer a Draw")
    app.find("You have offered a draw.")
    app.wait(lambda: guest("draw", ply=1, agree=False) and app.find_all(CONNECTED), "the answer")
    app.wait_announcement("The draw was declined. The game goes on.")
    guest("draw", ply=1, agree=True)
    app.press("Accept")
    app.find("It is a draw.")
    assert has_state(app.find("Review", "button"), "sensitive")

    guest("rematch")
    app.find("The other player wants to play again.")
    app.press("Play Again")
    app.wait_announcement(re.compile("^A new game begins"))
    code = server.state(code)["next"]
    guest("moves", ply=0, move="c2")
    wait_position(app, after("c2"))

    server.kill()
    app.press(pit("e3"))
    wait_position(app, after("c2", "e3"))
    shutil.rmtree(server.folder)
    server.start()
    app.wait_announcement(re.compile("^Your move was put back"))
    app.find(re.compile("^This game cannot go on"))
    app.find("Game Over")
    wait_position(app, after("c2"))
    wait_saved(app, after("c2"))
    assert token not in "".join(file.read_text() for file in saved_games(app))
    assert "markup" not in app.stderr()


def test_move_waits_for_the_server_and_local_game_is_kept(launch, server):
    host = server.ask("POST", "/v1/games", name="Ganza", position=NORTH_STARTS)
    app = launch("--opponent", "human", settings=player("Keza", server), files=STILL)
    app.press(pit("d2"))
    app.press("Back")
    app.press("Play Online")
    join(app, "hello")
    app.find(re.compile("A code has six letters"))
    join(app, f" {host['code'][:3].lower()} {host['code'][3:]}")
    app.find(re.compile("^The other player is"))

    server.kill()
    app.find("The connection is lost. Reconnecting…")
    app.press(pit("c4"))
    wait_position(app, after("c4", position=NORTH_STARTS))
    app.press(pit("c3"))
    app.wait_announcement("Your move is being sent.")
    server.start("--claim-after", "1")

    choose_in_menu(app, "Ikinyarwanda")
    app.find(re.compile("^Undi mukinnyi"))
    assert counts(app) == counts_of(after("c4", position=NORTH_STARTS))
    app.press("Saba intsinzi")
    wait_saved(app, after("c4", position=NORTH_STARTS))
    assert server.state(host["code"])["result"] == "0-1"
    assert len(saved_games(app)) == 2


def test_find_a_player_then_invite(launch, server):
    app = open_online(launch, "Keza", server)
    find_player(app)
    app.wait(lambda: app.focused().name == "Cancel", "Cancel to have the focus")
    app.key("Return")
    app.click("Cancel", "button")
    app.click("Back")
    app.find("Continue Online")

    app.press("Invite a Friend", "button")
    app.press("Invite", "button")
    app.click("Start Another", "button")
    app.key("Tab")
    app.wait(lambda: app.focused().name != "Keep Waiting", "the click to have been handled")
    app.press("Start Another")
    code = app.find(CODE, "label").name

    app.click("Cancel", "button")
    app.click("Copy Link", "button")
    app.find("Link copied")
    app.press("Cancel", "button")
    app.click("Code or Link", "text")
    app.key("ctrl+v")
    app.wait(lambda: app.text("Code or Link", "text") == f"{server.url}/{code}", "the link")
    app.wait(lambda: not uses_network(app.process.pid), "the app to let go of the server")


def tab_back_to(app, name):
    app.key("shift+Tab")
    return app.focused().name == name


def test_server_address_is_checked(launch, server):
    app = open_online(launch, "Keza", None)
    app.find(re.compile("there is no public server"))
    app.key("ctrl+comma")
    app.fill("Server Address", "not an address")
    app.wait(lambda: tab_back_to(app, "Server Address"), "the address to have the focus")
    app.key("Return")
    app.find("This is not a server’s address.")
    app.fill("Server Address", f"127.0.0.1:{server.port}/")
    app.key("Escape")
    app.find(f"Your games go through the server {server.url}.")
