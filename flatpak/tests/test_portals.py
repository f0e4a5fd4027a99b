# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing and exporting, from a sandbox that cannot see the home folder."""

import csv
import re
import subprocess

import pytest
from portals import FILE_PRINTER, choose, print_to_file
from sandbox import APP_ID, SandboxedApp

from play import choose_in_menu, pit

LEARNER = "[Learner]\nFormat=1\nCreated=1\nName=Keza\n[Lesson sow]\nStars=3\nRecency=1\n"
KEZA = re.compile("^Keza, 3 stars")

pytestmark = pytest.mark.usefixtures("installed")


@pytest.fixture
def app():
    files = FILE_PRINTER | {f".var/app/{APP_ID}/data/igisoro/learners/keza.ini": LEARNER}
    with SandboxedApp(locale="C", files=files, has_portals=True) as app:
        yield app


def save(app, title, name):
    path = app.home / name
    choose(app, title, name)
    app.wait(lambda: path.exists() and path.stat().st_size > 0, name)
    return path


def read_pdf(path):
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)


def test_the_rules_are_saved_and_printed(app):
    app.activate("window.class")
    app.press("Paper")
    app.click("The Rules on One Sheet")
    app.press("Save as PDF…", "button")
    saved = save(app, "Save a PDF", "rules.pdf")
    assert read_pdf(saved).startswith("How to Play Igisoro")
    assert "rules.pdf" not in app.run("ls", app.home)
    saved.unlink()

    app.press("Print…", "button")
    print_to_file(app)
    (pdf,) = app.wait(lambda: [f for f in app.home.glob("*.pdf") if b"%%EOF" in f.read_bytes()])
    assert read_pdf(pdf).startswith("How to Play Igisoro")


def test_the_register_and_a_learner_travel(app):
    app.activate("window.class")
    app.press("Files", "toggle button")
    app.press("Save for a Spreadsheet…")
    text = save(app, "Save the Register", "class.csv").read_text(encoding="utf-8-sig")
    assert [row[0] for row in csv.reader(text.splitlines())] == ["Name", "Keza"]

    app.click(KEZA)
    app.press("Save Progress…", "button")
    file = save(app, "Save Progress", "keza.igisoro-learner")

    app.kill()
    (app.home / f".var/app/{APP_ID}/data/igisoro/learners/keza.ini").unlink()
    app.start()
    app.activate("window.class")
    app.press("Bring In Progress…", "button")
    choose(app, "Bring In Progress", file.name)
    app.find(KEZA)


def test_a_picture_is_saved(app):
    app.restart("--opponent", "human")
    app.press(pit("d2"))
    choose_in_menu(app, "Study")
    app.find("Comment", "text")
    choose_in_menu(app, "Save, Copy or Print")
    app.press("Save a Picture (PNG)…")
    assert save(app, "Save a Picture", "board.png").read_bytes().startswith(b"\x89PNG")
