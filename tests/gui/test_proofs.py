# SPDX-License-Identifier: GPL-3.0-or-later
"""The proof in the study page and the course. No test depends on a particular line of it."""

import re

from driver import has_state
from play import INSTANT, choose_in_menu, counts, pit, saved_games
from pupil import Pupil
from test_path import LESSONS, unnamed_learner

PROVED = re.compile(r"^Proved: Computer can win within (\d+) moves?")


def north_pit(app):
    return next(name for name, seeds in counts(app).items() if name[1] in "34" and seeds > 1)


def test_a_walk_answers_and_is_kept_only_if_asked(launch):
    app = launch(settings=INSTANT)
    choose_in_menu(app, "New Study")
    app.find(re.compile("^Proved: Player 1 can win"))
    app.key("ctrl+e")
    app.find(re.compile(r"^[a-h]2 wins in \d+ moves$"), "list item")
    app.press("Try to Stop It")
    app.find(re.compile(r"^1\. [a-h]2$"), "list item")
    app.wait(lambda: re.match("[a-h][34],", app.focused().name), "the focus on the defender")
    before = counts(app)
    app.press(pit(north_pit(app)))
    app.find(re.compile(r"^2\. [a-h][12]$"), "list item")
    app.find(PROVED)
    app.press("Previous Move")
    app.wait(lambda: counts(app) == before, "the board before the defence")
    assert saved_games(app) == []
    app.double_click("Keep", "button")
    app.wait(lambda: len(saved_games(app)) == 1, "the saved walk")


def test_the_last_lesson_leads_to_the_challenge(launch):
    app = launch("--lesson", str(len(LESSONS)), settings=INSTANT)
    assert not Pupil(app).finish_lesson()
    app.press("Try the Challenge")
    app.find("Move first and beat level 5.")
    start = counts(app)
    app.press("Hint")
    answer = app.find(re.compile("^Answer: sow from")).name
    app.press(pit(re.search(r"[a-h]2", answer)[0]))
    app.find(re.compile("^You can still be sure to win"))
    app.wait(lambda: has_state(app.find("Undo", "button"), "sensitive"), "Undo")
    app.press("Undo")
    app.wait(lambda: counts(app) == start, "the start")


def test_the_course_is_finished_without_the_challenge(launch):
    app = launch(settings=INSTANT, files=unnamed_learner(len(LESSONS)))
    app.press("Learn")
    app.find(re.compile("You have finished every lesson"))
    app.press(re.compile("^Challenge, with no stars"))
    app.find("Move first and beat level 5.")
