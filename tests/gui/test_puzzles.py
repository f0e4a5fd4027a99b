# SPDX-License-Identifier: GPL-3.0-or-later
"""The puzzles, in the real window."""

import re

from play import INSTANT
from pupil import Pupil

FOLDER = ".local/share/igisoro"
# Learn takes someone who has not begun straight into the first lesson.
BEGUN = {f"{FOLDER}/learners/a.ini": "[Learner]\nFormat=1\nBestStreak=1\n"}


def open_puzzles(app):
    app.press("Learn")
    app.find("Counting Drill", "button")
    app.press("Puzzles", "button")


def test_solved_puzzles_are_counted_and_kept(launch):
    app = launch(settings=INSTANT, files=BEGUN)
    open_puzzles(app)
    app.press("Standard Puzzles")
    pupil = Pupil(app)
    pupil.finish_exercise()
    pupil.go_on()
    app.find(re.compile("Solved: 1$"))

    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    app.start()
    open_puzzles(app)
    app.find("Solved: 1 of 300")


def test_traditional_puzzle_says_so(launch):
    app = launch(settings=INSTANT, files=BEGUN)
    open_puzzles(app)
    app.press("Traditional Puzzles")
    app.wait_announcement(re.compile("^The traditional rules apply"))
    Pupil(app).finish_exercise()
    app.press("Back")
    app.find("Solved: 1 of 60")


def test_puzzle_of_the_day_is_shown_as_done(launch):
    app = launch(settings=INSTANT, files=BEGUN)
    open_puzzles(app)
    app.press("Puzzle of the Day")
    Pupil(app).finish_exercise()
    app.press("Continue")
    app.find("Solved. Come back tomorrow!")


def test_missed_puzzle_of_a_theme_comes_back_in_practice(launch):
    app = launch(settings=INSTANT, files=BEGUN)
    open_puzzles(app)
    app.click("Eat Again", "list item")
    Pupil(app).finish_exercise()  # by the last hint, which counts as a miss
    app.find(re.compile("The seeds that you eat are sown too"))
    app.press("Back")
    app.find("Solved: 1 of 50")

    app.press("Back")
    app.double_click("Practice", "button")
    app.find("1 of 1 · Puzzles")
    Pupil(app).finish_exercise()
    app.find(re.compile("That is all for today"))
