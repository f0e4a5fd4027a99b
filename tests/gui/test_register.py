# SPDX-License-Identifier: GPL-3.0-or-later
"""The register of the Class and Club page."""

import csv
import re

from driver import has_state
from play import INSTANT

LEARNERS = ".local/share/igisoro/learners"
CLASS = {
    f"{LEARNERS}/keza.ini": "[Learner]\nFormat=1\nCreated=1\nName=Keza\n"
    "[Lesson sow]\nStars=3\nRecency=1\n[Practice]\nMissed=sow/by-hand;\n",
    f"{LEARNERS}/ganza.ini": "[Learner]\nFormat=1\nCreated=2\nName==Ganza <b>\n"
    "[Practice]\nMissed=sow/by-hand;sow/corner;\n",
}
KEZA = "Keza, 3 stars. Now in First Steps: 1 of 6."
PASTE = re.compile("^Paste names")


def open_register(launch, files=None):
    app = launch(settings=INSTANT, files=files or {})
    app.find("Play Online")
    app.press("Main Menu")
    app.press("Class and Club")
    return app


def stored(app):
    return {file.name: file.read_text() for file in (app.home / LEARNERS).iterdir()}


def choose(app, title, file, accept="Open"):
    with app.other_window(title):
        # Set whole, because the dialog's completion races with typed keys.
        app.key("ctrl+l")
        location = app.wait(lambda: app.find_all(role="text") or app.find_all(role="entry"))[0]
        location.queryEditableText().setTextContents(str(file))
        app.press(accept, "button")


def test_names_are_shown_and_then_added(launch):
    app = open_register(launch, CLASS)
    app.press("Add Learners", "button")
    app.fill(PASTE, "x" * 70000)
    app.find(re.compile("^This text is too long"))
    app.fill(PASTE, "No\tName\tMark\n1\tKEZA\t12\n2\tN'Uwase\t9\n3\tN'Uwase\t7\n")
    app.find("Names to add: 2")
    assert not has_state(app.find(re.compile("^KEZA is already here"), "check box"), "checked")
    assert len(stored(app)) == 2
    app.double_click("Add", "button")
    app.find("N'Uwase (2), 0 stars.")
    app.find("4 learners")
    app.activate("window.learn")
    app.find(re.compile("Keza"), "button")


def test_an_exercise_counts_for_nobody(launch):
    app = open_register(launch, CLASS)
    app.double_click(re.compile(r"exercise 2\. 2 of 2 got it wrong"), "button")
    app.find("This counts for nobody")
    app.press(re.compile("^h1"))
    app.press("Hint", "button")
    for pit in "d1", "e1", "f1", "g1":
        app.press(re.compile(f"^{pit}"))
    app.press("Continue", "button")
    app.find(KEZA)
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    assert stored(app) == {name.rpartition("/")[2]: text for name, text in CLASS.items()}


def test_spreadsheet_in_the_apps_language(launch):
    app = open_register(launch, CLASS)
    app.press("Main Menu")
    app.press("Ikinyarwanda")
    app.press("Dosiye", "toggle button")
    app.press("Bika nk'imbonerahamwe…")
    with app.other_window("Bika urutonde rw'abanyeshuri"):
        app.press("Bika", "button")
    app.wait_announcement(re.compile("Urutonde rw'abanyeshuri rwabitswe"))
    (file,) = app.home.glob("Abanyeshuri-*.csv")
    rows = list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row[0], row[-2]) for row in rows] == [
        ("Izina", "Inyenyeri"),
        ("Keza", "3"),
        ("'=Ganza <b>", "0"),
    ]


def test_progress_goes_to_another_computer(launch):
    here = open_register(launch, CLASS)
    here.click(KEZA)
    here.press("Save Progress…", "button")
    with here.other_window("Save Progress"):
        here.press("Save", "button")
    here.wait_announcement(re.compile("Progress saved"))
    (file,) = here.home.glob("Keza-*.igisoro-learner")

    there = open_register(launch, {"game": "d2 e3"})
    there.press("Bring In Progress…", "button")
    choose(there, "Bring In Progress", there.home / "game")
    there.find(re.compile("does not hold a learner’s progress"))
    there.key("Escape")
    there.press("Add Learners", "button")
    there.fill(PASTE, "Keza")
    there.press("Add", "button")
    there.press("Files", "toggle button")
    there.press("Bring In Progress…")
    choose(there, "Bring In Progress", file)
    there.find("The same person as Keza")
    there.press("Bring In", "button")
    there.find(KEZA)
    there.find("1 learner")


def test_by_keyboard_in_the_smallest_window(launch):
    app = open_register(launch, CLASS)
    app.resize(360, 480)
    app.find(KEZA)
    assert app.out_of_reach() == []
    assert set(app.nameless_controls(KEZA)) <= {"panel", "scroll pane"}
    for _ in range(12):
        if app.focused().name == KEZA:
            break
        app.key("Tab")
    app.key("Down", "Return")
    app.press("Remove", "button")
    app.find("1 learner")
    app.press("Bring Back", "button")
    app.find("=Ganza <b>, 0 stars.")


def test_pasting_on_the_page_takes_names(launch):
    app = open_register(launch)
    app.press("Add Learners", "button")
    app.fill(PASTE, "Uwase, Keza")
    app.find("Names to add: 2")
    app.click("Each line is one person", "check box")
    app.find("Uwase Keza", "check box")
    app.click(PASTE, "text")
    app.key("ctrl+a", "ctrl+c", "Escape")
    app.wait_gone(PASTE)
    app.key("ctrl+v")
    app.find("Names to add: 2")


def test_everyone_is_saved_in_a_folder(launch):
    app = open_register(launch, CLASS | {"stick/other": ""})
    app.press("Files", "toggle button")
    app.press("Save Everyone’s Progress…")
    choose(app, "Save Everyone", app.home / "stick", "Save")
    app.wait_announcement(re.compile("Progress saved"))
    files = (app.home / "stick").glob("*.igisoro-learner")
    assert sorted(file.name.partition("-")[0] for file in files) == ["Ganza", "Keza"]
