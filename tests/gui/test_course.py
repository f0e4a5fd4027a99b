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


# The unit test course-content plays every exercise. These lessons have every kind of input between
# them, a move with a choice, and the other game.
@pytest.mark.parametrize(("language", "lesson"), [("en", 5), ("en", 30), ("rw", 34)])
def test_lesson_leads_to_the_next(launch, language, lesson):
    app = launch("--language", language, "--lesson", str(lesson), settings=INSTANT)
    pupil = Pupil(app, language)
    assert pupil.finish_lesson(wrongly=True)
    assert pupil.retries == {5: 0, 30: 1, 34: 2}[lesson]
    pupil.go_on()
    app.find(re.compile("^(Exercise|Umwitozo wa) 1 "))


def test_whole_game_against_the_computer(launch):
    app = launch("--lesson", "29", settings=INSTANT)
    Pupil(app).finish_exercise()
    app.find(re.compile("^Exercise 1 of"))


def test_last_lesson_leads_to_a_game(launch):
    app = launch("--lesson", "36", settings=INSTANT)
    assert not Pupil(app).finish_lesson()


def test_answer_counts_while_the_seeds_fall(launch):
    app = launch("--lesson", "8")
    app.press("Show Me")
    app.press("Pause")
    quit_and_start(app, "--lesson", "8")
    app.find(re.compile("^Exercise 2 of"))


def test_double_click_does_not_answer_the_next_exercise(launch):
    app = launch("--lesson", "12", settings=INSTANT)
    Pupil(app).finish_exercise()
    # GTK misreports where a button in a stack is, so aim at the middle of the stack.
    app.double_click(app.find("Continue", "button").parent.parent.parent)
    # Check now lies under the pointer. The key comes after both clicks, and needs an open exercise.
    app.key("h")
    app.find("A column can be eaten when both of its pits hold seeds.")


def test_doubled_enter_does_not_answer_the_next_exercise(launch):
    app = launch("--lesson", "2", settings=INSTANT)
    Pupil(app).finish_exercise()
    app.wait(lambda: app.focused().name == "Continue")
    app.key("--delay", "100", "Return", "Return")
    app.find(re.compile("^Exercise 2 of"))
    app.key("h")
    app.find("Look for the numbers beside the rows.")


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
    for _ in range(2):
        pupil.finish_exercise()
        pupil.go_on()
    app.find("Hint")


def test_handbook_opens_in_the_apps_language(launch):
    app = launch("--language", "rw")
    app.key("F1")
    app.find(re.compile("Uko bakina"))
