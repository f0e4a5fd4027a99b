# SPDX-License-Identifier: GPL-3.0-or-later
"""Watching a move: previews, pausing, stepping, skipping and replaying."""

import re

from driver import has_state
from play import INSTANT, MEAL, after, counts, counts_of, pit, wait_position, wait_saved

ENDLESS = "igisoro 0,0,0,0,0,0,0,0/0,2,1,0,0,0,0,0/2,1,4,0,10,0,3,7/9,0,1,2,1,6,2,10 s 0"


def tab_to(app, target):
    # Listed once, since searching the whole window after each key is slow.
    stops = [node for node in app.find_all() if has_state(node, "focusable")]

    def focus():
        return next((node for node in reversed(stops) if has_state(node, "focused")), None)

    while (left := app.wait(focus, "the focus")) != target:
        app.key("Tab")
        app.wait(lambda left=left: focus() != left, "the focus to move")


def test_pause_step_skip_and_replay(launch):
    app = launch("--position", MEAL, "--opponent", "human", settings={"speed": "'fast'"})
    end = after("e2", position=MEAL)
    assert not app.find_all(re.compile("Pause|Skip|Sow One|Replay"), "button")
    app.key("p")
    app.find("Resume", "button")
    app.press(pit("e2"))
    app.find("Player 1 lifted 2 seeds from e2.")
    wait_saved(app, end)

    # The score follows what is shown, not the game ahead of it.
    app.press("Sow One Lap")
    app.find("10 seeds")
    app.find("Player 1’s turn")
    app.press("Sow One Seed")
    app.find("Player 1 ate 7 seeds from column c.")
    assert not app.announcements

    app.key("e")
    wait_position(app, end)
    app.find("Player 2’s turn")

    app.key("p")
    app.find("Resume", "button")
    app.press("Replay the Move")
    app.find("Player 1 lifted 2 seeds from e2.")
    app.press("Resume")
    app.find("Player 1 ate 7 seeds from column c.")
    wait_position(app, end)
    assert len(app.announcements) == 1


def test_double_click_neither_skips_nor_plays_twice(launch):
    app = launch("--position", ENDLESS, "--opponent", "human", settings={"speed": "'slow'"})
    app.double_click(pit("f1"))
    app.find(re.compile("^Relay:"))
    assert not app.announcements
    assert not app.find_all("Sow One Seed")
    app.press("Pause")
    app.find("Sow One Seed")
    app.press("Resume")
    app.press("Skip to the End of the Move")
    wait_position(app, after("f1", position=ENDLESS))


def test_pointing_previews_the_move_until_the_user_counts_alone(launch):
    words = "The last seed falls in c2 and eats 7 seeds."
    app = launch("--position", MEAL, "--opponent", "human", settings=INSTANT)
    app.hover(pit("e2"))
    app.find(words)
    app.hover(pit("a1"))
    app.wait_gone(words)
    assert counts(app) == counts_of(MEAL)

    app.key("ctrl+comma")
    tab_to(app, app.find("Show the First Lap", "radio button"))
    app.key("Down", "Down", "space")
    app.wait(lambda: has_state(app.find("Count for Myself", "radio button"), "checked"))
    app.key("Escape")
    app.wait_gone("Count for Myself")
    app.click(pit("a1"))
    app.hover(pit("e2"))
    app.key("t")
    app.wait_announcement(re.compile("has 3 seeds"))
    app.find("That pit is empty.")
