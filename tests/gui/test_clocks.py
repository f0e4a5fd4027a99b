# SPDX-License-Identifier: GPL-3.0-or-later
"""Games with clocks."""

import re

from play import INSTANT, after, pit, saved_games, wait_position

GAME = ".local/share/igisoro/games/20261225-101500-123456-9f3a07c2.igisoro"
TIME_LEFT = re.compile(r'\[TimeLeft "(\d+) (\d+)"\]')


def continue_game(launch, tags, settings=INSTANT):
    text = f'[South "Keza"] [TimeControl "600+0"] {tags}\n1. d2 e3\n'
    app = launch(settings=settings, files={GAME: text})
    app.press(re.compile("^Continue"))
    return app


def saved_time(app):
    found = TIME_LEFT.search(saved_games(app)[0].read_text())
    return int(found[1]) if found else None


def test_low_time_is_announced_once_and_ends_the_game(launch):
    app = continue_game(launch, '[North "Gatete"] [TimeLeft "3000 65000"]')
    app.wait_announcement(re.compile(r"^Time is running out\. Keza has \d seconds? left\.$"))
    app.find("Keza ran out of time.")
    app.find("Time left: 0 seconds")
    app.find("Time left: 1 minute, 5 seconds")
    assert not any(text.startswith("Time is running out") for text in app.announcements)
    app.wait(lambda: '[Termination "time"]' in saved_games(app)[0].read_text(), "the saved loss")


def test_times_are_read_out_and_kept_through_a_crash(launch):
    app = continue_game(launch, '[North "Gatete"] [TimeLeft "500000 120000"]')
    app.find("Time left: 2 minutes")
    app.key("c")
    app.wait_announcement(re.compile(r"^Keza has .* left\. Gatete has 2 minutes left\.$"))
    app.wait(lambda: saved_time(app) < 500000, "the running clock to be saved")

    app.restart()
    kept = saved_time(app)
    app.press(re.compile("^Continue"))
    app.find("Time left: 2 minutes")
    app.wait(lambda: saved_time(app) < kept, "the clock to run on")


def test_computer_replies_and_nothing_is_taken_back(launch):
    app = continue_game(launch, '[North "Computer 5"] [Coach "on"]')
    wait_position(app, after("d2", "e3"))
    assert not app.find_all("Undo")
    assert not app.find_all("Hint")
    app.press(pit("a2"))
    app.wait_announcement(re.compile(r"^Computer.*(Your|Keza’s) turn$|won!"))
