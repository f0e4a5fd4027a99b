# SPDX-License-Identifier: GPL-3.0-or-later
"""Online games through igisoro-server."""

import re
import shutil
import stat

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


def ticket_file(app):
    return app.home / ".local/share/igisoro/online-game.ini"


def open_online(launch, name, server):
    app = launch(settings=player(name, server), files=STILL)
    app.press("Play Online")
    return app


def play(mover, watcher, *moves):
    mover.press(pit(moves[-1]))
    wait_position(watcher, after(*moves))


def test_two_windows_play_draw_and_play_again(launch, server):
    keza = open_online(launch, "Keza", server)
    assert not uses_network(keza.process.pid)
    code = invite(keza)
    assert not listening_ports(keza.process.pid)
    ganza = open_online(launch, HOSTILE, server)
    join(ganza, f"Come and play! {keza.find(re.compile('^http')).name}")
    keza.find(CONNECTED)
    keza.find(HOSTILE, "label")
    assert not keza.find_all(re.compile("^(Hint|Undo)$"))
    play(keza, ganza, "d2")

    choose_in_menu(keza, "Offer a Draw")
    ganza.press("Decline")
    keza.wait_announcement("The draw was declined. The game goes on.")

    assert stat.S_IMODE(ticket_file(keza).stat().st_mode) == 0o600
    token = re.search(r"Token=(\w+)", ticket_file(keza).read_text())[1]
    keza.kill()
    ganza.press(pit("e3"))
    keza.start()
    keza.press("Continue Online")
    wait_position(keza, after("d2", "e3"))

    choose_in_menu(ganza, "Offer a Draw")
    keza.press("Accept")
    for app in (keza, ganza):
        app.find("It is a draw.")
    assert has_state(keza.find("Review", "button"), "sensitive")
    keza.press("Play Again")
    ganza.find("The other player wants to play again.")
    ganza.press("Play Again")
    ganza.wait_announcement(re.compile("^A new game begins"))
    play(ganza, keza, "c2")
    choose_in_menu(keza, "Resign")
    keza.press("Resign", "button")
    keza.find(f"{HOSTILE} won!")

    assert server.state(code)["ending"] == "agreement"
    for app in (keza, ganza):
        app.wait(lambda app=app: not ticket_file(app).exists(), "the ticket to go")
        texts = [file.read_text() for file in saved_games(app)]
        assert [re.search(r'Result "(.*)"', text)[1] for text in texts] == ["1/2-1/2", "1-0"]
        assert token not in "".join(texts)
    assert "markup" not in keza.stderr() + ganza.stderr()


def test_move_waits_for_the_server_and_local_game_is_kept(launch, server):
    host = server.ask("POST", "/v1/games", name="Ganza", position=NORTH_STARTS)
    app = launch("--opponent", "human", settings=player("Keza", server), files=STILL)
    app.press(pit("d2"))
    wait_saved(app, after("d2"))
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
    app.wait(lambda: server.state(host["code"])["moves"] == ["c4"], "the move to arrive")

    choose_in_menu(app, "Ikinyarwanda")
    app.find(re.compile("^Undi mukinnyi"))
    assert counts(app) == counts_of(after("c4", position=NORTH_STARTS))
    app.press("Saba intsinzi")
    wait_saved(app, after("c4", position=NORTH_STARTS))
    assert server.state(host["code"])["result"] == "0-1"
    app.restart()
    app.press("Komeza", "button")
    wait_position(app, after("d2"))
    assert len(saved_games(app)) == 2


def test_lost_game_is_kept_and_its_last_move_put_back(launch, server):
    app = open_online(launch, "Keza", server)
    code = invite(app)
    guest = server.ask("POST", f"/v1/games/{code}/join", name="Ganza")
    app.press(pit("d2"))
    app.wait(lambda: server.state(code)["moves"], "the move to arrive")
    server.ask("POST", f"/v1/games/{code}/moves", guest["token"], ply=1, move="e3")
    wait_position(app, after("d2", "e3"))

    server.kill()
    app.press(pit("c2"))
    wait_position(app, after("d2", "e3", "c2"))
    shutil.rmtree(server.folder)
    server.start()
    app.wait_announcement(re.compile("^Your move was put back"))
    app.find(re.compile("^This game cannot go on"))
    app.find("Game Over")
    wait_position(app, after("d2", "e3"))
    wait_saved(app, after("d2", "e3"))


def test_find_a_player_cancel_and_start_another(launch, server):
    app = open_online(launch, "Keza", server)
    find_player(app)
    app.press("Cancel", "button")
    app.wait_gone("Looking for a player")
    app.wait(lambda: not uses_network(app.process.pid), "the app to let go of the server")
    stranger = server.ask("POST", "/v1/pairings", name="Mugisha")
    assert server.state(stranger["code"])["north"] is None
    server.ask("DELETE", f"/v1/games/{stranger['code']}", stranger["token"])

    find_player(app)
    app.find("Looking for a player")
    stranger = server.ask("POST", "/v1/pairings", name="Ganza")
    app.find("Ganza", "label")

    app.press("Back")
    app.press("Invite a Friend", "button")
    app.press("Invite", "button")
    app.press("Start Another")
    assert app.find(CODE, "label").name != stranger["code"]
    app.wait(lambda: server.state(stranger["code"])["ending"] == "resignation", "the resignation")


def test_arranged_invitation_and_its_link(launch, server):
    app = open_online(launch, "Keza", server)
    app.press("Invite a Friend", "button")
    app.click("Arrange the Seeds Yourself")
    app.press("Invite", "button")
    app.wait(lambda: app.focused().name.startswith("a2,"), "the board")
    app.key("Delete", "Down", "4")
    first = "igisoro 0,0,0,0,0,0,0,4/4,4,4,4,4,4,4,0/0,4,4,4,4,4,4,4/4,0,0,0,0,0,0,0 s 0"
    wait_position(app, first)
    app.press("Invite", "button")
    code = app.find(CODE, "label").name
    assert server.state(code)["first"] == first

    app.press("Copy Link")
    app.press("Back")
    app.click("Code or Link", "text")
    app.key("ctrl+v")
    app.wait(lambda: app.text("Code or Link", "text") == f"{server.url}/{code}", "the link")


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
