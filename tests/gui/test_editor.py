# SPDX-License-Identifier: GPL-3.0-or-later
"""Editing the position of a study."""

import re

from driver import has_state
from play import INSTANT, MEAL, after, choose_in_menu, pit, wait_position, wait_saved


def open_editor(app):
    app.find("Next Move")
    app.activate("window.edit-position")
    app.find(re.compile("^In hand"))
    app.wait(lambda: app.focused().name.startswith("a2,"), "the editor's board")


def test_make_a_position_and_play_it(launch):
    app = launch(settings=INSTANT)
    app.activate("window.study")
    open_editor(app)
    choose_in_menu(app, "Empty Board", menu=re.compile("^Start From"))
    app.find("There are no seeds on the board.")
    app.click(pit("e2"))
    app.find("South (rows 1 and 2) needs a pit with two or more seeds.")
    assert not has_state(app.find("Done", "button"), "sensitive")

    app.key("plus")
    for name, seeds in {"c2": 1, "c3": 5, "c4": 2, "h4": 3}.items():
        app.click(pit(name))
        app.type(str(seeds))
    wait_position(app, MEAL)
    app.press("Done")
    wait_saved(app, MEAL)
    choose_in_menu(app, "Play from Here")
    app.press("Two Players")
    app.press("Start Game")
    app.find("Player 1’s turn")
    app.wait_gone(re.compile("^In hand"))
    app.press(pit("e2"))
    wait_saved(app, after("e2", position=MEAL))


def test_starts_from_the_game_and_keeps_it_through_tsoro(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.press(pit("d2"))
    wait_position(app, after("d2"))
    choose_in_menu(app, "Study")
    open_editor(app)
    app.find("North (rows 3 and 4) starts.")

    app.press("Rules")
    app.press("Tsoro")
    app.find(re.compile("^Each game has its own board"))
    app.find("Direction")
    app.wait(lambda: has_state(app.find("South (Rows 1 and 2)", "radio button"), "checked"))
    app.press("Traditional")
    app.key("Escape")
    app.find("North (rows 3 and 4) starts.")
    app.find("Traditional rules")
    wait_position(app, after("d2"))


def test_a_doubled_escape_keeps_the_position(launch):
    app = launch(settings=INSTANT)
    app.activate("window.study")
    open_editor(app)
    app.key("1")
    app.press("Rules")
    app.find("Who Starts")
    app.key("Escape")
    app.wait_gone("Who Starts")
    app.key("Escape", "plus")
    app.find(re.compile("^a2, 2 seeds"))
