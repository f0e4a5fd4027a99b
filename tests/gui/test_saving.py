# SPDX-License-Identifier: GPL-3.0-or-later
"""The game outlives the app."""

import re

from play import INSTANT, after, pit, saved_games, wait_position, wait_saved


def test_kill_and_continue(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.press(pit("d2"))
    app.press(pit("e3"))
    wait_saved(app, after("d2", "e3"))

    app.restart()
    app.press("Continue")
    wait_position(app, after("d2", "e3"))
    app.press(pit("c2"))
    wait_saved(app, after("d2", "e3", "c2"))
    assert len(saved_games(app)) == 1


def test_computer_goes_on_after_a_kill(launch):
    app = launch("--opponent", "5", settings=INSTANT)
    app.press(pit("d2"))
    file = app.wait(lambda: saved_games(app), "the game to be saved")[0]
    app.kill()
    # However quickly it replied, it is now the computer's turn.
    file.write_text(re.sub(r"1\. d2.*", "1. d2", file.read_text()))

    app.start()
    app.press("Continue")
    reply = re.search(r"from (\w\d)", app.wait_announcement(re.compile("^Computer lifted")))[1]
    wait_position(app, after("d2", reply))


def test_damaged_save_is_set_aside(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.press(pit("d2"))
    file = wait_saved(app, after("d2"))
    app.kill()
    damaged = file.read_text().replace("d2", "d1")
    file.write_text(damaged)

    app.start()
    app.find(re.compile(r"damaged.*Line \d+: “d1”"))
    app.press("Close", "button")
    assert not app.find_all("Continue")
    kept = [path for path in app.home.rglob("*") if path.is_file() and path != file]
    assert damaged in [path.read_text(errors="replace") for path in kept]
