# SPDX-License-Identifier: GPL-3.0-or-later
"""Changing the language in the window."""

import pyatspi

from online import STILL
from play import INSTANT, after, choose_in_menu, pit, wait_position


def test_choice_takes_effect_and_is_remembered(launch):
    app = launch()
    app.find("Play the Computer")
    app.press("Ikinyarwanda")
    app.find("Kina na mudasobwa")

    app.restart()
    app.find("Kina na mudasobwa")
    app.press("English")
    app.find("Play the Computer")


def test_change_in_mid_game(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.press(pit("d2"))
    choose_in_menu(app, "Ikinyarwanda")
    app.find("Hatahiwe Umukinnyi wa 2")
    app.find("a1, inka 1")
    # libadwaita's own words too.
    app.find("Subira inyuma")
    wait_position(app, after("d2"))

    app.press(pit("e3"))
    wait_position(app, after("d2", "e3"))
    app.press("Torora intambwe")
    wait_position(app, after("d2"))


def is_turned(app):
    a1, a4 = (app.find(pit(name)).queryComponent() for name in ("a1", "a4"))
    return a1.getExtents(pyatspi.WINDOW_COORDS).y < a4.getExtents(pyatspi.WINDOW_COORDS).y


def test_change_keeps_the_view(launch):
    app = launch("--opponent", "human", settings=INSTANT, files=STILL)
    for move in "d2", "e3":
        app.press(pit(move))
    wait_position(app, after("d2", "e3"))
    app.key("ctrl+t", "Page_Up")
    app.find("Back to the Game")
    choose_in_menu(app, "Review the Game")
    app.press("Study")
    app.find("Add the Review")
    app.key("Page_Down", "Page_Down")
    wait_position(app, after("d2", "e3"))

    choose_in_menu(app, "Ikinyarwanda")
    app.find("Ongeramo isuzuma")
    wait_position(app, after("d2", "e3"))
    app.press("Subira inyuma")
    app.wait_gone("Ongeramo isuzuma")
    app.press("Subira inyuma")
    wait_position(app, after("d2"))
    app.wait(lambda: is_turned(app), "the board to be turned")
