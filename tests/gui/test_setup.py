# SPDX-License-Identifier: GPL-3.0-or-later
"""Free set-up, from the new-game dialog to the first position."""

import re

from play import INSTANT, choose_in_menu, counts, pit, wait_position

FREE_SETUP = {**INSTANT, "free-setup": "true"}


def begin(launch, opponent):
    app = launch(settings=FREE_SETUP)
    app.press(opponent)
    app.press("Start Game")
    app.wait_announcement(re.compile("32 seeds"))
    return app


def start_from(app, arrangement):
    choose_in_menu(app, arrangement, menu=re.compile("^Start From"))
    app.wait_gone(arrangement)


def is_hidden(app, rows):
    return len(app.find_all(re.compile(f"^[a-h][{rows}], hidden$"))) == 16


def test_two_people_arrange_in_secret(launch):
    app = begin(launch, "Two Players")
    app.click(pit("h2"))
    app.find("In hand: 4")
    app.double_click(pit("b1"))
    app.find("b1, 2 seeds")
    app.press("Ready")
    app.find("You still have 2 seeds in your hand.")
    app.press("Keep Arranging")
    app.wait_gone("Keep Arranging")
    app.double_click(pit("c1"))
    app.find("In hand: 0")
    app.press("Ready")

    app.find("Pass the Screen to Player 2")
    assert counts(app) == {}
    app.press("Arrange My Seeds")
    app.find("c3, 4 seeds")
    assert is_hidden(app, "12")

    start_from(app, "Empty Board")
    app.click(pit("a4"))
    app.key("1", "6", "Up", "1", "6")
    app.find("In hand: 0")
    app.press("Ready")
    app.find("You Could Lose to the First Move")
    app.press("Play Anyway")
    wait_position(
        app, "igisoro 16,0,0,0,0,0,0,0/16,0,0,0,0,0,0,0/4,4,4,4,4,4,4,0/0,2,2,0,0,0,0,0 s 0"
    )


def test_keys_and_a_change_of_language(launch):
    app = begin(launch, "Play the Computer")
    app.key("Delete", "Right", "Delete", "Right", "minus", "Down", "1", "2")
    app.wait_announcement("c1, 9 seeds. In hand: 0.")
    app.wait_announcement("Your hand is empty. Lift some seeds first.")
    app.key("Escape", "Left", "Up", "Right", "Right", "2", "plus", "ctrl+z")
    app.find("In hand: 2")

    arranged = counts(app)
    assert [arranged[name] for name in ("a2", "b2", "c2", "d2", "c1")] == [0, 0, 3, 2, 9]

    choose_in_menu(app, "Ikinyarwanda")
    app.find("Mu kiganza: 2")
    app.wait(lambda: counts(app) == arranged, "the same seeds")
