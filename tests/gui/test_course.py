# SPDX-License-Identifier: GPL-3.0-or-later
"""The course, in the real window."""

import re

import pytest

from play import INSTANT, choose_in_menu
from pupil import Pupil

LESSON = re.compile(r"^\d+\. ")


def stars(app):
    return [int(re.search(r"\d", tile.description)[0]) for tile in app.find_all(LESSON, "button")]


def quit_and_start(app, *args):
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    app.start(*args)


@pytest.mark.parametrize(("language", "learn"), [("en", "Learn"), ("rw", "Iga")])
def test_whole_course(launch, language, learn):
    app = launch("--language", language, "--lesson", "1", settings=INSTANT)
    pupil = Pupil(app, language)
    lessons = 1
    while pupil.finish_lesson(wrongly=lessons % 3 == 0):
        pupil.go_on()
        lessons += 1
    assert pupil.retries > 3

    quit_and_start(app, "--language", language)
    app.press(learn)
    earned = app.wait(lambda: stars(app), "the list of lessons")
    assert len(earned) == lessons >= 20
    assert min(earned) >= 1


def test_continue_resumes_at_the_exercise(launch):
    app = launch(settings=INSTANT)
    app.press("Learn")
    app.press("Start Learning")
    pupil = Pupil(app)
    pupil.finish_exercise()
    pupil.go_on()
    app.find(re.compile("^Exercise 2 of"))

    quit_and_start(app)
    app.find(re.compile("^Next lesson: "))
    app.press("Learn")
    app.press("Continue")
    app.find(re.compile("^Exercise 2 of"))


def test_language_changes_in_mid_lesson(launch):
    app = launch("--lesson", "1", settings=INSTANT)
    pupil = Pupil(app)
    pupil.finish_exercise()
    pupil.go_on()
    choose_in_menu(app, "Ikinyarwanda")
    app.find(re.compile("^Umwitozo wa 2"))
    assert Pupil(app, "rw").finish_lesson()


def test_learners_have_their_own_stars(launch):
    app = launch("--lesson", "1", settings=INSTANT)
    Pupil(app).finish_lesson()
    app.press("Back")
    app.wait(lambda: stars(app)[:1] > [0], "the first lesson's stars")

    app.press("Learner")
    app.press("Add a Learner")
    app.wait(lambda: app.focused().name == "Your Name")
    app.type("<b>Keza")
    app.key("Return")
    app.wait_gone("Your Name")
    app.find("<b>Keza", "button")
    app.wait(lambda: not any(stars(app)), "a clean slate")

    quit_and_start(app)
    app.press("Learn")
    app.press("<b>Keza")
    app.press(app.find("Remove", within=app.find("Learner", "list item")))
    app.press("Bring Back")
    app.key("Escape")
    app.wait(lambda: stars(app)[:1] > [0], "the first learner's stars")


def test_drill_goes_on(launch):
    app = launch(settings=INSTANT)
    app.press("Learn")
    app.press("Counting Drill")
    pupil = Pupil(app)
    for _ in range(5):
        pupil.finish_exercise()
        pupil.go_on()
    app.find("Hint")


def test_handbook_opens_in_the_apps_language(launch):
    app = launch("--language", "rw")
    app.key("F1")
    app.find(re.compile("Uko bakina"))
