# SPDX-License-Identifier: GPL-3.0-or-later
"""The study page."""

import re

import pytest

from driver import has_state
from online import player
from play import INSTANT, after, choose_in_menu, pit, saved_games, wait_position

# South wins at once with e2, and loses with a1.
SHARP = "igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/2,0,0,0,0,0,0,0 s 0"


@pytest.fixture
def study(launch):
    def open_text(text):
        app = launch("game.igisoro", files={"game.igisoro": text}, settings=INSTANT)
        app.wait(lambda: re.match(r"[a-h]\d,", app.focused().name), "the board")
        return app

    return open_text


def wait_text(app, wanted):
    app.wait(lambda: any(wanted in file.read_text() for file in saved_games(app)), repr(wanted))


def test_a_line_is_tried_annotated_and_kept(study):
    app = study("d2 e3 {<b>Old</b>}")
    assert app.text("Comment", "text") == "<b>Old</b>"
    app.press("Previous Move")
    app.press(pit("b3"))
    app.find("Side line: 1... b3", "list item")
    choose_in_menu(app, "Good move !", menu="Judge the Move")
    app.click("Comment", "text")
    app.type("plans d 1")
    app.press("Promote")
    wait_text(app, "1. d2 b3! {plans d 1} (1... e3 {<b>Old</b>})")

    app.double_click("Delete from This Move On")
    wait_text(app, "1. d2 e3 {<b>Old</b>}\n")
    app.key("ctrl+z", "F2")
    app.fill("Title", "A & B")
    app.press("Save", "button")
    wait_text(app, '[Title "A & B"]')
    assert (app.home / "game.igisoro").read_text() == "d2 e3 {<b>Old</b>}"

    app.restart()
    app.press("Saved Games")
    app.click(None, "list item")
    app.find("1... b3! Good move. plans d 1", "list item")
    app.find("A & B")


def drag(app, start, end, button):
    app.hover(pit(start))
    app._xdotool("mousedown", button)
    app.hover(pit(end))
    app._xdotool("mouseup", button)


def test_rings_and_arrows(study):
    app = study("d2")
    drag(app, "c3", "c3", 3)
    drag(app, "c3", "e2", 3)
    app.wait_announcement("There is a ring on c3. An arrow goes from c3 to e2.")
    assert app.find(pit("e2")).description.startswith("An arrow goes from c3 to e2.")

    app.key("d")
    drag(app, "a3", "a2", 1)
    for name in "c3", "c3", "h1", "g1":
        app.press(pit(name))
    wait_text(app, "Gh1g1")
    (file,) = saved_games(app)
    assert sorted(re.findall(r"G(\w+)", file.read_text())) == ["a3a2", "c3e2", "h1g1"]
    wait_position(app, after("d2"))
    app.key("d")
    app.press(pit("e3"))
    wait_position(app, after("d2", "e3"))


def test_laps_and_moves_share_the_controls(study):
    app = study("h2 e3")
    app.press("First Position")
    app.press("Sow One Lap")
    app.find(re.compile("^d2, 5 seeds"))
    app.find(re.compile("^c2, 4 seeds"))
    app.press("Next Move")
    wait_position(app, after("h2"))
    app.press(pit("b3"))
    wait_position(app, after("h2", "b3"))


def test_engine_values_every_move_of_both_sides(study):
    app = study(SHARP)
    app.press("Engine")
    app.find("e2 wins in 1 move", "list item")
    app.wait(lambda: app.find(pit("e2")).description.startswith("This is the pit to choose."))
    app.wait_gone("The engine is thinking")

    app.click("a1 loses in 2 moves", "list item")
    wait_position(app, after("a1", position=SHARP))
    app.find(re.compile("^c4[: ]"), "list item")
    app.key("ctrl+z")
    wait_position(app, SHARP)


def test_the_smallest_window_starts_with_the_board(launch):
    size = {"window-width": "360", "window-height": "480"}
    app = launch("game.igisoro", files={"game.igisoro": "d2 e3 1-0"}, settings=INSTANT | size)
    app.wait(lambda: not has_state(app.find("Moves", "toggle button"), "pressed"))
    app.click("Previous Move")
    wait_position(app, after("d2"))


def test_a_friend_is_invited_to_the_position_in_view(launch, server):
    settings = INSTANT | player("Keza", server)
    app = launch("game.igisoro", files={"game.igisoro": "d2"}, settings=settings)
    app.find("Next Move")
    choose_in_menu(app, "Play from Here")
    app.press("Invite a Friend")
    code = app.find(re.compile("^[A-Z]{6}$"), "label").name
    assert server.state(code)["first"] == after("d2")
