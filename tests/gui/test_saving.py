# SPDX-License-Identifier: GPL-3.0-or-later
"""The app starts with the game of its last run."""

import re

from play import INSTANT, after, wait_position

GAME = ".local/share/igisoro/games/1.igisoro"


def test_computer_goes_on_with_its_turn(launch):
    app = launch(settings=INSTANT, files={GAME: '[North "Computer 1"] d2'})
    app.press("Continue")
    reply = re.search(r"from (\w\d)", app.wait_announcement(re.compile("^Computer lifted")))[1]
    wait_position(app, after("d2", reply))


def test_damaged_game_is_reported(launch):
    app = launch(files={GAME: "1. d1"})
    app.find(re.compile(r"damaged.*Line 1: “d1”"))
    app.press("Close", "button")
    assert not app.find_all("Continue")
