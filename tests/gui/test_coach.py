# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints, warnings, dangers, the review and the next level."""

import re

from play import INSTANT, MEAL, WIN, after, choose_in_menu, pit, wait_position
from pupil import Pupil

# South wins at once with e2, and loses with a1.
SHARP = "igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/2,0,0,0,0,0,0,0 s 0"
THREAT = "igisoro 0,0,0,0,0,0,0,2/2,0,1,0,0,0,0,0/0,0,6,0,0,0,0,0/0,0,6,0,0,2,0,0 s 0"
# After South's f1, North's a3 eats column c.
COSTLY = "igisoro 0,0,2,0,0,3,0,2/2,0,1,0,0,0,0,0/0,0,6,0,0,0,0,0/2,0,6,0,0,2,0,0 s 0"


def test_hint_gives_the_pit_and_then_the_reason(launch):
    app = launch("--position", MEAL, "--opponent", "1", settings=INSTANT)
    app.press("Hint")
    assert "e2" in app.wait_announcement()
    assert app.find(pit("e2")).description.startswith("This is the pit to choose.")
    app.key("h")
    assert re.search("7 seeds|Wins", app.wait_announcement())

    app.press(pit("e2"))
    app.wait_announcement(re.compile("Your turn$"))
    assert "pit to choose" not in app.find(pit("e2")).description


def test_pits_in_danger_are_marked_on_request(launch):
    danger = "These seeds can be eaten."
    app = launch("--position", THREAT, "--opponent", "1")
    assert danger not in app.find(pit("c2")).description
    app.key("ctrl+comma")
    app.press("Mark Pits in Danger")
    app.wait(lambda: app.find(pit("c2")).description.startswith(danger))
    assert danger not in app.find(pit("f1")).description


def test_coach_asks_once_before_a_costly_move(launch):
    app = launch("--position", COSTLY, "--opponent", "5", settings=INSTANT)
    app.press(pit("f1"))
    app.wait_announcement("Careful! After that move, Computer could eat 12 of your seeds.")
    assert app.focused().name == "Think Again"
    app.press("Show Me")
    app.wait_announcement(re.compile("^You lifted 2 seeds from f1"))
    app.key("e")
    app.wait_announcement(re.compile("^That was only a look"))
    wait_position(app, COSTLY)

    app.press("Think Again")
    app.wait_gone("Play Anyway")
    app.press(pit("f1"))
    wait_position(app, after("f1", "a3", position=COSTLY))


def test_review_shows_a_moment_and_offers_a_second_try(launch):
    app = launch("--position", SHARP, "--opponent", "5", settings=INSTANT)
    choose_in_menu(app, "Coach")
    app.press(pit("a1"))
    app.wait_announcement(re.compile("Your turn$|won!"))
    choose_in_menu(app, "Review the Game")

    app.find("You could have won at once.")
    assert not app.find_all(re.compile("Blunder|%"))
    app.press("Show Me")
    app.find("This is what could have happened")
    app.key("e")
    wait_position(app, after("e2", position=SHARP))
    app.press("Try Again")
    app.find("Hint")
    Pupil(app).finish_exercise()
    app.press("Continue")

    app.press("Study")
    app.press("Add the Review")
    app.find("1. a1?? Blunder. You could have won at once.", "list item")
    app.find("Side line: 1. e2", "list item")
    app.press("Add the Review")
    app.wait_announcement("The review has nothing to add.")
    app.click("Winning Chances", "slider")
    app.key("Left", "Left")
    wait_position(app, SHARP)


def test_a_run_of_wins_suggests_the_next_level(launch):
    streak = {"streak": "(1, 2, uint32 0)"}
    app = launch("--position", WIN, "--opponent", "1", settings=INSTANT | streak)
    app.resize(360, 480)
    app.press(pit("e2"))
    app.find(re.compile("ready for level 2"))
    assert "exceeds" not in app.stderr()
    app.press("Try It")
    app.press("Start Game")
    app.resize(1000, 700)
    app.find("Level 2: Learner")
