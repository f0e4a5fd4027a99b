# SPDX-License-Identifier: GPL-3.0-or-later
"""Fuva in the window, and the review that both forms of Tsoro have."""

import re

import pytest

from play import INSTANT, after, pit, wait_position, wait_saved

# South's f2 eats the 3 seeds of column d.
MEAL = "fuva 0,0,0,1,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,2,0,0/1,1,0,0,0,0,0,0 s 0"
START = "fuva 2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,2,2,2,2,2,2,2 s 0"


def start(launch, position):
    return launch("--position", position, "--opponent", "human", settings=INSTANT)


def wait_stores(app, south, north):
    told = f"Player 1 has eaten {south} seeds. Player 2 has eaten {north} seeds."
    app.wait(lambda: app.find("Board").description == told, told)


def test_chosen_in_new_game_and_saved_as_format_2(launch):
    app = launch(settings=INSTANT)
    app.press("Two Players")
    app.press("Fuva")
    app.press("Start Game")
    wait_position(app, START)
    app.press(pit("h1"))
    assert '[Format "2"]' in wait_saved(app, after("h1", position=START)).read_text()


def test_eaten_seeds_lie_beside_the_board_until_undone(launch):
    app = start(launch, MEAL)
    wait_stores(app, 0, 0)
    app.press(pit("f2"))
    wait_stores(app, 3, 0)
    app.key("t")
    app.wait_announcement(re.compile("Player 2 has 2 seeds. Player 1 has eaten 3 seeds."))
    app.key("ctrl+z")
    wait_stores(app, 0, 0)


def test_single_seeds_are_refused_with_the_reason(launch):
    app = start(launch, MEAL.replace("0,0,0,0,0,2,0,0/1", "0,0,0,0,0,0,0,0/1"))
    app.press(pit("a1"))
    app.wait_announcement("A single seed can move only if the next pit is empty.")


def test_full_rows_lose(launch):
    app = start(launch, "fuva 1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 s 0")
    app.press(pit("a1"))
    app.wait_announcement("Player 1 won! Player 2 has one seed in every pit, so none can move.")


@pytest.mark.parametrize(
    "position",
    [
        "fuva 0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0",
        "tsoro+acw 0,0,0,0,0,0,0/0,0,2,0,0,0,0/0,0,0,1,0,0,0/0,0,0,0,0,0,0 s 2",
    ],
    ids=["fuva", "tsoro"],
)
def test_review(launch, position):
    app = start(launch, position)
    app.press(pit("d2"))
    app.press("Review")
    app.find(re.compile("A good move! Player 1 won the game."))
