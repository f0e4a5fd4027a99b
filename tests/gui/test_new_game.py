# SPDX-License-Identifier: GPL-3.0-or-later
"""Choosing the computer opponent."""

from driver import has_state
from play import INSTANT, pit, saved_games


def start_and_read(app):
    before = set(saved_games(app))
    app.press("Start Game")
    app.press(pit("d2"))
    (file,) = app.wait(lambda: set(saved_games(app)) - before, "the saved game")
    return file.read_text()


def test_newcomer_gets_the_adaptive_opponent_and_the_coach(launch):
    app = launch(settings=INSTANT)
    app.press("Play the Computer")
    assert has_state(app.find("As Strong as You", "toggle button"), "pressed")
    text = start_and_read(app)
    assert '[Skill "0"]' in text
    assert '[Coach "on"]' in text

    app.key("ctrl+n")
    app.press("Level 3: Skilled", "toggle button")
    text = start_and_read(app)
    assert '[North "Computer 3"]' in text
    assert "Skill" not in text
