# SPDX-License-Identifier: GPL-3.0-or-later
"""From the window to a PDF, by the file dialog and by GTK's print dialog."""

import re
import subprocess

from play import INSTANT, after, choose_in_menu, pit, wait_saved
from test_tournament import create

# No real printer is looked for.
FILE_PRINTER = {
    ".config/gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=false\n"
    "gtk-print-backends=file\n"
}


def open_paper(launch, **options):
    app = launch(settings=INSTANT, files=FILE_PRINTER, **options)
    app.activate("window.class")
    app.press("Paper")
    return app


def choose_next(app, option):
    n_rows = len(app.find_all(role="list item"))
    app.click(option, "combo box")
    app.wait(lambda: len(app.find_all(role="list item")) > n_rows, "the choices")
    app.key("Down", "Return")


def read(pdf):
    return subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True)


def save(app, pattern):
    app.press("Save as PDF…", "button")
    with app.other_window("Save a PDF"):
        app.press("Save", "button")
    app.wait_announcement(re.compile("PDF saved"))
    (pdf,) = app.home.glob(pattern)
    return read(pdf)


def test_a_chosen_worksheet_is_saved(launch):
    app = open_paper(launch)
    app.double_click("Worksheet from a Chapter")
    app.find(re.compile(r"^Page 1 of \d"))
    assert len(app.find_all("Worksheet from a Chapter", "dialog")) == 1
    assert "button" not in app.nameless_controls("Picture of the page")
    choose_next(app, "Chapter")
    app.find("Counting")
    assert "Answers: Counting" in save(app, "Counting.pdf")


def test_a_doubled_press_asks_once_and_cancelling_allows_another(launch):
    app = open_paper(launch)
    app.click("The Rules on One Sheet")
    app.press("Save as PDF…", "button")
    app.press("Save as PDF…", "button")
    with app.other_window("Save a PDF"):
        app.press("Cancel", "button")
    assert "Sowing" in save(app, "How-to-Play-Igisoro*.pdf")


def test_the_print_dialog_prints_on_its_own_paper(launch):
    app = open_paper(launch)
    app.click("The Rules on One Sheet")
    app.press("Print…", "button")
    with app.other_window("^Print$"):
        app.press("Cancel", "button")
    app.press("Print…", "button")
    with app.other_window("^Print$"):
        app.find("Print to File")
        app.key("Down", "space")
        app.press("Print", "button")
    (pdf,) = app.wait(lambda: [f for f in app.home.rglob("*.pdf") if b"%%EOF" in f.read_bytes()])
    assert read(pdf).startswith("How to Play Igisoro")


def test_the_language_is_chosen_in_the_view(launch):
    app = open_paper(launch)
    app.press("Ikinyarwanda", "toggle button")
    app.click("Amabwiriza ku rupapuro rumwe")
    app.press("Bika nka PDF…", "button")
    with app.other_window("Bika PDF"):
        app.press("Bika", "button")
    (pdf,) = app.wait(lambda: list(app.home.glob("*.pdf")))
    assert read(pdf).startswith("Uko bakina Igisoro")


def test_a_game_and_its_study_are_printed_from_their_menus(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.press(pit("d2"))
    wait_saved(app, after("d2"))
    app.key("ctrl+p")
    assert "1. d2" in save(app, "Player-1-against-Player-2.pdf")
    assert not app.find_all("What to Print")
    app.press(app.find("Close", "button", within=app.find("Print the Game", "dialog")))
    app.wait_gone("Print the Game", "dialog")

    choose_in_menu(app, "Study")
    app.find("Comment", "text")
    choose_in_menu(app, "Save, Copy or Print")
    app.press("Print…")
    choose_next(app, "What to Print")
    app.find("Page 1 of 2")
    app.find("Pages", "combo box")
    app.press("Next Page")
    app.wait_announcement("Page 2 of 2")


def test_the_open_round_of_a_tournament_is_offered_first(launch):
    app = launch(settings=INSTANT)
    create(app, "Keza", "Gatete", "Ineza", "Mugisha")
    app.press("Paper")
    app.click("Pairings and Standings")
    app.press("Save as PDF…", "button")
    with app.other_window("Save a PDF"):
        app.press("Save", "button")
    (pdf,) = app.wait(lambda: list(app.home.glob("Round-1-*.pdf")))
    assert {"Keza", "Gatete", "Ineza", "Mugisha"} <= set(read(pdf).split())
