# SPDX-License-Identifier: GPL-3.0-or-later
"""Matches: their terms, their score, and their end."""

import re

import pyatspi

from driver import has_state
from play import INSTANT, choose_in_menu, counts, pit, saved_games

PLAYERS = INSTANT | {"name": "'Keza'", "second-name": "'Gatete'"}


def start(app, opponent="Two Players"):
    app.press(opponent)
    app.press("Start Game")


def resign(app):
    choose_in_menu(app, "Resign")
    app.find("Resign?")
    app.press("Resign", "button")
    app.wait_gone("Resign?")


def is_near(app, near, far):
    def top(name):
        return app.find(pit(name)).queryComponent().getExtents(pyatspi.WINDOW_COORDS).y

    return top(near) > top(far)


def restart_once_saved(app, *tags):
    def is_saved():
        pointer = app.home / ".local/share/igisoro/current-game"
        name = pointer.read_text().strip() if pointer.exists() else None
        texts = [file.read_text() for file in saved_games(app) if file.name == name]
        return texts and all(tag in texts[0] for tag in tags)

    app.wait(is_saved, f"a current game with {tags}")
    app.restart()


def test_terms_are_summed_up_and_remembered(launch):
    app = launch(settings=INSTANT)
    app.press("Two Players")
    app.find("In turns, with no clock")
    app.press("Traditional")
    app.find("Kuvuna", "label")
    app.press("More Options")
    app.press("Open with Kuvuna")
    app.press("First to 3 wins")
    app.press("Another Time")
    app.find("Minutes", "spin button").queryValue().currentValue = 0
    app.find("Handicap", "spin button").queryValue().currentValue = 4
    summary = "First to 3 wins · Clock 0:10 · Player 2 gives 4 seeds"
    app.find(summary)
    app.press("Start Game")
    app.find("First to 3 wins · Player 2 gives 4 seeds")
    assert sum(seeds for name, seeds in counts(app).items() if name[1] in "12") == 36

    app.key("ctrl+n")
    app.find(summary)
    assert has_state(app.find("Traditional", "toggle button"), "pressed")
    app.press("Tsoro")
    app.find("First to 3 wins · Clock 0:10")


def test_command_line_starts_an_ordinary_game(launch):
    terms = {"kuvuna": "true", "match-length": "3", "friend-handicap": "4"}
    app = launch("--opponent", "human", settings=INSTANT | terms)
    app.press(pit("d2"))
    (file,) = app.wait(lambda: saved_games(app), "the saved game")
    assert not re.search("Opening|MatchLength", file.read_text())
    assert not app.find_all(re.compile("gives"))


def test_match_to_two_outlives_the_app(launch):
    app = launch(settings=PLAYERS | {"match-length": "2"})
    start(app)
    app.find("First to 2 wins")
    assert len(app.find_all("0 games won")) == 2
    resign(app)
    app.find("Keza resigned. Gatete leads 1–0.")

    restart_once_saved(app, '[Result "0-1"]')
    app.find("Keza against Gatete\nGatete leads 1–0.")
    app.press("Continue")
    app.press("Next Game")
    restart_once_saved(app, '[MatchScore "1-0"]')
    app.press("Continue")
    app.find("Gatete’s turn")
    app.press(pit("d2"))
    app.find("Keza’s turn")
    resign(app)
    app.wait_announcement("Gatete won the match! Keza resigned. The match ended 2–0.")

    app.press("Undo")
    app.wait_gone("2 games won")
    app.find("1 game won")
    app.press("Redo")
    app.press("New Match")
    app.wait(lambda: len(app.find_all("0 games won")) == 2, "a new score")


def test_arrangement_and_turned_board_pass_to_the_next_game(launch):
    app = launch(settings=INSTANT | {"free-setup": "true", "level": "1"})
    start(app, "Play the Computer")
    app.wait(lambda: app.focused().name.startswith("a2,"), "the board")
    app.key("Delete", "Down", "4")
    app.wait(lambda: counts(app).get("a1") == 4, "the seeds to be moved")
    app.press("Ready")
    app.find("Your turn")
    app.key("ctrl+t")
    app.wait(lambda: is_near(app, "a4", "a1"), "the board to turn")
    resign(app)
    app.press("Play Again")

    app.find("Ready")
    app.wait(lambda: counts(app).get("h4") == 4 and counts(app)["h3"] == 0, "the same seeds")
    app.press("Ready")
    app.find("1 game won")
    app.wait(lambda: is_near(app, "a1", "a4"), "the computer's side to stay nearest")


def test_play_again_keeps_a_turned_board(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    app.find(pit("a1"))
    app.key("ctrl+t")
    resign(app)
    app.press("Play Again")
    app.find("Player 2’s turn")

    # Player 2 is still nearest, and is now South.
    app.wait(lambda: is_near(app, "a1", "a4"), "South to be nearest")


def test_after_kuvuna_the_last_winner_starts(launch):
    app = launch(settings=INSTANT | {"kuvuna": "true", "match-length": "2", "level": "1"})

    def sow_kuvuna():
        for name, which in ("g2", "first"), ("f2", "second"):
            app.find(f"Choose a pit for your {which} move.")
            app.press(pit(name))
        app.press("Ready")
        app.find("Undo")

    start(app, "Play the Computer")
    sow_kuvuna()
    resign(app)
    app.press("Next Game")
    app.find("Choose a pit for your first move.")

    restart_once_saved(app, '[Result "0-1"]')
    app.find(re.compile("Computer leads 1–0.$"))
    app.press("Continue")
    app.press("Next Game")
    sow_kuvuna()
    restart_once_saved(app, '[MatchScore "0-1"]', '[North "Computer 1"]', ' n 0"]')
    assert "[Lot" not in saved_games(app)[-1].read_text()
