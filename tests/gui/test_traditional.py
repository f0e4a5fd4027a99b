# SPDX-License-Identifier: GPL-3.0-or-later
"""The traditional rules and Tsoro: choices in the middle of a move."""

import re

import pytest

from driver import has_state
from play import (
    INSTANT,
    MEAL,
    PIT,
    after,
    choose_in_menu,
    counts,
    counts_of,
    pit,
    wait_position,
    wait_saved,
)

# South's d2 relays from b2, and that second lap can reverse to capture column e.
REVERSE = (
    "igisoro+reverse+pass+lap 0,0,0,0,3,0,0,2/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0"
)
PASS = MEAL.replace("igisoro", "igisoro+pass")


def start(launch, position, **settings):
    return launch("--position", position, "--opponent", "human", settings=INSTANT | settings)


@pytest.mark.parametrize(
    ("answer", "move"),
    [
        pytest.param(lambda app: app.key("Return"), "d2r2", id="enter"),
        pytest.param(lambda app: app.click(pit("b1")), "d2", id="tap-the-other-way"),
    ],
)
def test_reverse_in_mid_relay(launch, answer, move):
    app = start(launch, REVERSE)
    app.find("Traditional rules")
    assert app.find(pit("b2")).description.startswith("A lap from this pit may reverse.")
    app.press(pit("d2"))
    app.wait_announcement("Reverse and eat, or sow on?")
    assert app.find("Reverse", "button").description == "This way eats 5 seeds in all."

    answer(app)
    wait_position(app, after(move, position=REVERSE))
    wait_saved(app, after(move, position=REVERSE))


def test_pass(launch):
    app = start(launch, PASS, preview="'none'")
    app.press(pit("e2"))
    assert not app.find("Eat", "button").description
    app.press("Pass")
    app.wait_announcement(re.compile("the seeds of c3 retreat to c4"))
    wait_position(app, after("e2p1", position=PASS))


def test_eating_without_being_asked(launch):
    app = start(launch, PASS, **{"ask-before-eating": "false"})
    app.press(pit("e2"))
    wait_saved(app, after("e2", position=PASS))
    assert "Eat these seeds, or pass?" not in app.announcements


def test_undo_and_quit_in_the_middle_of_a_choice(launch):
    # North first plays h4, so that there is a move to keep.
    position = REVERSE.replace(" s ", " n ")
    before = after("h4", position=position)
    app = start(launch, position)
    app.press(pit("h4"))
    for key in "ctrl+z", "Escape":
        app.press(pit("d2"))
        app.wait_announcement("Reverse and eat, or sow on?")
        app.key(key)
        app.wait_announcement("The move was taken back.")
        wait_position(app, before)

    app.press(pit("d2"))
    app.wait_announcement("Reverse and eat, or sow on?")
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    app.start()
    app.press("Continue")
    wait_position(app, before)


def test_custom_rules_are_remembered(launch):
    app = launch(settings=INSTANT)
    app.press("Two Players")
    app.press("Traditional")
    app.press("Custom")
    app.press("Sow Eaten Seeds from the Last Lap")
    app.wait(lambda: has_state(app.find("Custom", "toggle button"), "pressed"))
    app.press("Start Game")
    app.find("With reverse and pass")

    app.key("ctrl+n")
    app.wait(lambda: has_state(app.find("Custom", "toggle button"), "pressed"))


def test_six_seeds_come_with_a_warning(launch):
    app = launch(settings={"rules": "['tsoro']", "tsoro-seeds": "6"})
    app.press("Two Players")
    app.find(re.compile("With six seeds"))


def test_whole_tsoro_game(launch):
    app = launch(settings=INSTANT | {"tsoro-seeds": "1"})
    app.press("Play the Computer")
    app.press("Tsoro")
    app.find(re.compile("^1 seed in each pit"))
    app.press("Start Game")
    app.find("Tsoro · 200 moves left")
    choose_in_menu(app, "Coach")
    app.press(pit("a1"))
    app.press("Clockwise")

    pits = app.find_all(PIT, "button")
    assert len(pits) == 28
    while app.wait_announcement(re.compile(r"Your turn$|won!|It is a draw")).endswith("Your turn"):
        own = {node: PIT.match(node.name) for node in pits}
        app.press(max(own, key=lambda node: (own[node][1][1] in "12") * int(own[node][2])))

    app.find(re.compile("^Tsoro, clockwise"))
    app.find("Game Over")
    assert sum(counts(app).values()) == 28


def test_tsoro_draw_reports_both_counts(launch):
    position = "tsoro+cw 0,0,0,0,0,0,200/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,1,0,0,0,0 s 199"
    app = start(launch, position)
    assert counts(app) == counts_of(position)
    app.press(pit("c1"))
    app.wait_announcement(
        "It is a draw. Nobody won in 200 moves. Player 1 has 1 seed. Player 2 has 200 seeds."
    )
