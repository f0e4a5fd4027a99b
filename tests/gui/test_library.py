# SPDX-License-Identifier: GPL-3.0-or-later
"""The list of saved games."""

import re

import pytest

from driver import has_state
from play import INSTANT, after, choose_in_menu, pit, saved_games, wait_position, wait_saved

FOLDER = ".local/share/igisoro"
WON = '[Format "1"] [South "Keza"] [North "Computer 2"] [Date "2026-03-01"] [Result "1-0"] d2 e3 c2'
OPEN = '[Format "1"] [South "Gatete"] [North "Mugisha"] [Result "*"] d2'
CURRENT = '[South "Ineza"] [North "Shema"] a2'


@pytest.fixture
def app(launch):
    files = {
        f"{FOLDER}/games/1.igisoro": WON,
        f"{FOLDER}/games/2.igisoro": OPEN,
        f"{FOLDER}/games/3.igisoro": "d2 zz",
        f"{FOLDER}/games/4.igisoro": CURRENT,
    }
    app = launch(files=files, settings=INSTANT)
    app.find("Continue")
    app.press("Saved Games")
    return app


def row(app, words):
    return app.find(re.compile(words), "list item")


def texts(app):
    return [file.read_text() for file in saved_games(app)]


def test_list_and_record(app):
    row(app, "Keza")
    assert [node.name for node in app.find_all(role="list item")] == [
        "Ineza against Shema · Not finished · Standard rules",
        "This game cannot be read · 3.igisoro",
        "Gatete against Mugisha · Not finished · Standard rules",
        "Keza against the computer, level 2 · Keza won! · 2026-03-01 · Standard rules",
    ]
    app.find("Igisoro · Level 2: Learner. Won: 1. Drawn: 0. Lost: 0.")
    app.click(row(app, "cannot be read"))
    app.find(re.compile("Line 1: “zz”"))


def test_replay_and_play_from_a_move(app):
    app.click(row(app, "Keza"))
    wait_position(app, after())
    for moves in (["d2"], ["d2", "e3"]):
        app.press("Next Move")
        wait_position(app, after(*moves))
    assert len(saved_games(app)) == 4

    choose_in_menu(app, "Play from Here")
    app.press("Play the Computer")
    app.press("Start Game")
    app.find("Your turn")
    wait_position(app, after("d2", "e3"))
    assert WON in texts(app)


def test_unfinished_game_goes_on_in_its_own_file(app):
    app.click(row(app, "Gatete"))
    app.press("Continue")
    app.find("Mugisha’s turn")
    app.press(pit("e3"))
    assert wait_saved(app, after("d2", "e3")).name == "2.igisoro"


def test_delete_and_undo(app):
    app.press(app.find("Delete Game", "button", within=row(app, "Ineza")))
    app.wait_gone(re.compile("Ineza"), "list item")
    app.press(app.find("Delete Game", "button", within=app.find(role="list item")))
    app.find("2 games deleted")
    app.wait(lambda: len(saved_games(app)) == 2, "the files to go")

    app.press("Restore")
    row(app, "Ineza")
    app.key("alt+Left")
    app.press("Continue")
    wait_position(app, after("a2"))
    assert len(saved_games(app)) == 4


def wait_listed(app, *beginnings):
    def listed():
        return tuple(node.name.split()[0] for node in app.find_all(role="list item"))

    app.wait(lambda: listed() == beginnings, f"the list to be {beginnings}")


def test_search_and_narrow(app):
    row(app, "Keza")
    app.type("ZA")
    wait_listed(app, "Ineza", "Keza")
    app.wait_announcement("2 games found")
    choose_in_menu(app, "A Person", menu="Opponent · Anyone")
    wait_listed(app, "Ineza")

    choose_in_menu(app, "Ikinyarwanda")
    app.find("Uwo muhanganye · Umuntu")
    wait_listed(app, "Ineza")
    choose_in_menu(app, "Watsinze", menu=re.compile("^Ibyavuyemo ·"))
    app.press("Erekana imikino yose")
    wait_listed(app, "Ineza", "Uyu", "Gatete", "Keza")

    app.key("ctrl+f")
    app.wait(lambda: has_state(app.find("Izina cyangwa umutwe"), "focused"), "the search")
    app.type("mug")
    wait_listed(app, "Gatete")
    app.key("Escape")
    wait_listed(app, "Ineza", "Uyu", "Gatete", "Keza")


def give_title(app, words, title):
    app.press(app.find("Give a Title", "button", within=row(app, words)))
    app.fill("Title", title)
    app.press("Save", "button")
    row(app, f"^{re.escape(title)} · {words}")
    app.wait_gone("Title")


def test_titles(app):
    give_title(app, "Keza", "<b>Final")
    give_title(app, "Ineza", "Rematch")
    app.activate("window.continue")
    app.press(pit("h3"))
    app.wait(lambda: any("Rematch" in text and "h3" in text for text in texts(app)), "the move")
    app.restart()
    app.find("Continue")
    app.press("Saved Games")
    wait_listed(app, "Rematch", "This", "Gatete", "<b>Final")
