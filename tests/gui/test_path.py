# SPDX-License-Identifier: GPL-3.0-or-later
"""The Learn page, and choosing who is learning."""

import re
import xml.etree.ElementTree as ET

from driver import ROOT
from play import INSTANT

CHAPTERS = [ET.parse(path).getroot() for path in sorted(ROOT.glob("data/lessons/[0-9]*.xml"))]
LESSONS = [lesson for chapter in CHAPTERS for lesson in chapter.iter("lesson")]


def unnamed_learner(n_finished):
    text = "[Learner]\nFormat=1\n[Results]\nBeatenLevel2=1\n" + "".join(
        f"[Lesson {lesson.get('id')}]\nStars=2\nRecency={index + 1}\n"
        for index, lesson in enumerate(LESSONS[:n_finished])
    )
    return {".local/share/igisoro/learners/a.ini": text}


def wait_focus(app, pattern):
    app.wait(lambda: re.search(pattern, app.focused().name), f"the focus to be on {pattern}")


def test_one_press_begins_and_the_keys_follow_the_path(launch):
    app = launch(settings=INSTANT)
    app.resize(360, 640)
    app.press("Learn")
    app.find(re.compile("^Exercise 1 of"))
    app.press("Back")
    wait_focus(app, "^Lesson 1: .* 0 stars of three. You are here$")
    for number in range(2, len(CHAPTERS[0].findall("lesson")) + 1):
        app.key("Tab")
        wait_focus(app, rf"^Lesson {number}\b")
    app.key("Tab")
    wait_focus(app, "^Recap: ")
    app.key("Return")
    wait_focus(app, re.escape(" ".join(CHAPTERS[0].findtext("recap/point").split())))


def test_a_name_takes_progress_only_by_choice(launch):
    app = launch(settings=INSTANT, files=unnamed_learner(20))
    app.press("Learn")
    wait_focus(app, r"^Lesson 21\b.*You are here$")
    app.find("Levels Beaten. Level 2: Learner", "button")

    app.press("Who Are You?", "button")
    app.fill("Someone New", "<b>Keza")
    app.press("Add")
    app.press("No, I Am New")
    app.wait_gone("Someone New")
    app.find("0 stars")
    assert not app.find_all(re.compile("^(Levels Beaten|Practice)"), "button")

    app.press("<b>Keza", "button")
    app.click("No Name Yet", "list item")
    app.wait_gone("Someone New")
    app.press("Who Are You?", "button")
    app.fill("Someone New", "<b>keza ")
    app.find(re.compile("^Someone here has this name"))
    app.fill("Someone New", "Ganza")
    app.press("Add")
    app.press("Yes, That Was Me")
    app.wait_gone("Someone New")
    app.find("40 stars")

    app.press("Ganza", "button")
    app.press(app.find("Rename", "button", within=app.find("Ganza", "list item")))
    wait_focus(app, "^Your Name$")
    app.type("Shema\n")
    app.find("Shema", "list item")
    app.find("<b>Keza", "list item")
