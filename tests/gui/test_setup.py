# SPDX-License-Identifier: GPL-3.0-or-later
"""Arranging and kuvuna, from the new-game dialog to the first position."""

import contextlib
import re

from gi.repository import GLib

from play import INSTANT, choose_in_menu, counts, pit, saved_games, wait_position

FREE_SETUP = {**INSTANT, "free-setup": "true"}


def begin(launch, opponent):
    app = launch(settings=FREE_SETUP)
    app.press(opponent)
    app.press("Start Game")
    app.wait_announcement(re.compile("32 seeds"))
    return app


def start_from(app, arrangement):
    choose_in_menu(app, arrangement, menu=re.compile("^Start From"))
    app.wait_gone(arrangement)


def is_hidden(app, rows):
    return len(app.find_all(re.compile(f"^[a-h][{rows}], hidden$"))) == 16


def do_page_actions(app):
    """Sends every action of the page that the accessibility bus lists, or did when it was asked."""
    actions = app.find(re.compile("^(Arrange Your Seeds|Kuvuna)$"), role="grouping").queryAction()
    for index in range(8):
        with contextlib.suppress(GLib.Error):
            actions.doAction(index)
    return {actions.getName(index) for index in range(actions.nActions)}


def test_two_people_arrange_in_secret(launch):
    app = begin(launch, "Two Players")
    app.click(pit("h2"))
    app.find("In hand: 4")
    app.double_click(pit("b1"))
    app.find("b1, 2 seeds")
    app.press("Ready")
    app.find("You still have 2 seeds in your hand.")
    app.press("Keep Arranging")
    app.wait_gone("Keep Arranging")
    app.double_click(pit("c1"))
    app.find("In hand: 0")
    app.press("Ready")

    app.find("Pass the Screen to Player 2")
    assert counts(app) == {}
    assert do_page_actions(app) == set()
    app.find("Pass the Screen to Player 2")
    app.press("Arrange My Seeds")
    app.find("c3, 4 seeds")
    assert is_hidden(app, "12")

    start_from(app, "Empty Board")
    app.click(pit("a4"))
    app.key("1", "6", "Up", "1", "6")
    app.find("In hand: 0")
    app.press("Ready")
    app.find("You Could Lose to the First Move")
    app.press("Play Anyway")
    wait_position(
        app, "igisoro 16,0,0,0,0,0,0,0/16,0,0,0,0,0,0,0/4,4,4,4,4,4,4,0/0,2,2,0,0,0,0,0 s 0"
    )


def test_keys_and_a_change_of_language(launch):
    app = begin(launch, "Play the Computer")
    app.key("Delete", "Right", "Delete", "Right", "minus", "Down", "1", "2")
    app.wait_announcement("c1, 9 seeds. In hand: 0.")
    app.wait_announcement("Your hand is empty. Lift some seeds first.")
    app.key("Escape", "Left", "Up", "Right", "Right", "2", "plus", "ctrl+z")
    app.find("In hand: 2")

    arranged = counts(app)
    assert [arranged[name] for name in ("a2", "b2", "c2", "d2", "c1")] == [0, 0, 3, 2, 9]

    choose_in_menu(app, "Ikinyarwanda")
    app.find("Mu kiganza: 2")
    app.wait(lambda: counts(app) == arranged, "the same seeds")


def sow_kuvuna(app, *pits):
    for name, which in zip(pits, ("first", "second"), strict=True):
        app.find(f"Choose a pit for your {which} move.")
        app.press(pit(name))
    app.find("Press Ready to keep these moves.")


def test_kuvuna_at_one_screen_is_secret_saved_and_replayed(launch):
    app = launch(settings={**INSTANT, "kuvuna": "true"})
    app.press("Two Players")
    app.press("Start Game")
    sow_kuvuna(app, "a2", "c2")
    assert is_hidden(app, "34")
    for _ in range(2):
        app.press("Take Back")
    sow_kuvuna(app, "g2", "f2")
    south = counts(app)
    app.wait(lambda: app.focused().name == "Ready", "the focus on Ready")
    app.key("Return", "Return")

    app.find("Pass the Screen to Player 2")
    assert counts(app) == {}
    assert do_page_actions(app) == set()
    app.press("Sow My Moves")
    app.find("Choose a pit for your first move.")
    assert is_hidden(app, "12")
    app.key("2")
    app.wait_announcement("The other player’s seeds are hidden until you are both ready.")
    sow_kuvuna(app, "h3", "f3")
    both = south | counts(app)
    app.press("Ready")

    app.wait_announcement(re.compile("^Player [12] won the lot and moves first.$"))
    app.find("Undo")
    app.wait(lambda: counts(app) == both, "the two halves")
    app.wait(
        lambda: any('[Kuvuna "g2 f2 h3 f3"]' in file.read_text() for file in saved_games(app)),
        "the kuvuna in a saved game",
    )

    app.restart()
    app.activate("window.continue")
    app.find("Undo")
    choose_in_menu(app, "Board")
    app.press("Replay Kuvuna")
    app.wait_announcement("Player 1 sowed from g2 and stopped in c1.")
    app.press("Skip")
    app.find("Watch Again")


def test_kuvuna_after_arranging_against_the_computer(launch):
    app = launch(settings={**FREE_SETUP, "kuvuna": "true", "level": "4"})
    app.press("Play the Computer")
    app.press("Start Game")
    app.press("Ready")
    app.press("Arrange Again")
    start_from(app, "Outer Row")
    app.press("Ready")
    sow_kuvuna(app, "h1", "g1")
    choose_in_menu(app, "Ikinyarwanda")
    app.press("Niteguye")
    app.wait_announcement(re.compile("tombola, ni (we|wowe) utangira"))
    app.find("Torora intambwe")
