# SPDX-License-Identifier: GPL-3.0-or-later
"""The course, in the real window."""

import re

import pytest

from play import INSTANT, choose_in_menu
from pupil import Pupil


def pit(name):
    return re.compile(f"^{name},")


def quit_and_start(app, *args):
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    app.start(*args)


# The unit test course-content plays every exercise. These lessons have every kind of input between
# them, a move with a choice, and the other game.
@pytest.mark.parametrize(("language", "lesson"), [("en", 1), ("en", 31), ("rw", 37)])
def test_lesson_leads_to_the_next(launch, language, lesson):
    app = launch("--language", language, "--lesson", str(lesson), settings=INSTANT)
    pupil = Pupil(app, language)
    assert pupil.finish_lesson(wrongly=True)
    assert pupil.retries == {1: 0, 31: 1, 37: 2}[lesson]
    pupil.go_on()
    app.find(re.compile("^(Exercise|Umwitozo wa) 1 "))


def test_last_lesson_ends_in_a_recap_and_leads_to_a_game(launch):
    app = launch("--lesson", "40", settings=INSTANT)
    pupil = Pupil(app)
    pupil.finish_exercise()
    app.press("Continue")
    app.wait_announcement(re.compile(r"^You finished the lesson! \d stars? of three .+\.$"))
    app.find("Play the Computer", "button")


def test_answer_counts_while_the_seeds_fall(launch):
    app = launch("--lesson", "9")
    app.press("Show Me")
    app.press("Pause")
    quit_and_start(app, "--lesson", "9")
    app.find(re.compile("^Exercise 2 of"))


def test_wrong_marks_are_corrected_under_the_question(launch):
    app = launch("--lesson", "13", settings=INSTANT)
    app.press("Skip This Exercise")
    for name in "h4", "f3":
        app.press(pit(name))
    app.press("Check")
    app.wait_announcement(re.compile(r"^That is not right\..* Wrong: h4\. Right: f3\."))
    app.find("Mark the two pits of the open column.")
    app.press(pit("f4"))
    app.press("Check")
    app.wait_announcement(re.compile(r"^That is right\."))
    app.press("Previous Exercise")
    app.find(re.compile("^Exercise 1 of"))


def test_seeds_go_back_after_a_wrong_move(launch):
    app = launch("--lesson", "4", settings=INSTANT)
    app.press(pit("b1"))
    app.wait_announcement(re.compile(r"^That is not right\."))
    app.wait_announcement("The seeds are back. Choose again.")
    app.find(re.compile("^The other player could still sow"))
    app.press(pit("e2"))
    app.find("Continue", "button")


def test_double_click_does_not_answer_the_next_exercise(launch):
    app = launch("--lesson", "13", settings=INSTANT)
    Pupil(app).finish_exercise()
    # GTK misreports where a button in a stack is, so aim at the middle of the stack.
    app.double_click(app.find("Continue", "button").parent.parent.parent)
    # Check now lies under the pointer. The key comes after both clicks, and needs an open exercise.
    app.key("h")
    app.find("Two facing pits can be eaten when both hold seeds.")


def test_doubled_enter_does_not_answer_the_next_exercise(launch):
    app = launch("--lesson", "7", settings=INSTANT)
    Pupil(app).finish_exercise()
    app.wait(lambda: app.focused().name == "Continue")
    app.key("--delay", "100", "Return", "Return")
    app.find(re.compile("^Exercise 2 of"))
    app.key("h")
    app.find("Find column f, then row 1.")


def test_continue_resumes_at_the_exercise(launch):
    app = launch(settings=INSTANT)
    app.press("Learn")
    pupil = Pupil(app)
    pupil.finish_exercise()
    pupil.go_on()
    app.find(re.compile("^Exercise 2 of"))

    quit_and_start(app)
    app.press("Learn")
    app.press(re.compile("^Lesson 1: .*You are here$"))
    app.find(re.compile("^Exercise 2 of"))


def test_language_changes_in_mid_lesson(launch):
    app = launch("--lesson", "1", settings=INSTANT)
    pupil = Pupil(app)
    pupil.finish_exercise()
    pupil.go_on()
    choose_in_menu(app, "Ikinyarwanda")
    app.find(re.compile("^Umwitozo wa 2"))
    assert Pupil(app, "rw").finish_lesson()


def test_drill_goes_on(launch):
    app = launch(settings=INSTANT)
    app.activate("window.drill")
    pupil = Pupil(app)
    for _ in range(2):
        pupil.finish_exercise()
        pupil.go_on()
    app.find("Hint")


def test_handbook_opens_in_the_apps_language(launch):
    app = launch("--language", "rw")
    app.key("F1")
    app.find(re.compile("Uko bakina"))
