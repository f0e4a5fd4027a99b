# SPDX-License-Identifier: GPL-3.0-or-later
"""A tournament at wooden boards and at this screen."""

import re
from pathlib import Path

from driver import has_state
from play import INSTANT, choose_in_menu, pit, send_kuvuna

FOLDER = ".local/share/igisoro/tournaments"
SAMPLE = (Path(__file__).parent.parent / "formats/samples/tournament-1.ini").read_text()
NAMES = re.compile("^Paste names")
PAIR = re.compile(r"^(\w+) against (\w+)$")


def open_view(app):
    app.activate("window.tournament")


def add_names(app, names):
    app.fill(NAMES, "\n".join(names))
    app.find(names[-1], "check box")
    app.press("Add", "button")
    app.wait_gone(NAMES, "text")


def create(app, *names):
    open_view(app)
    app.press("New Tournament", "button")
    app.press("Add Players…")
    add_names(app, names)
    app.press("Start Playing", "button")
    app.find(re.compile("^Round 1 of"))


def pairs(app):
    return [PAIR.match(row.name).groups() for row in app.find_all(PAIR, "list item")]


def finish_round(app):
    """The earlier name in the alphabet wins."""
    for pair in pairs(app):
        app.press("{} beat {}".format(*sorted(pair)))


def restart_once_saved(app, text):
    files = app.home / FOLDER
    app.wait(lambda: any(text in file.read_text() for file in files.glob("*.ini")), "the file")
    app.restart()
    open_view(app)


def resign(app):
    choose_in_menu(app, "Resign")
    app.find("Resign?")
    app.press("Resign", "button")
    app.wait_gone("Resign?")


def test_from_the_names_to_the_winner(launch):
    app = launch(settings=INSTANT)
    create(app, "Akaliza", "Bosco", "Cyusa", "Divine")
    app.wait(lambda: " beat " in app.focused().name, "the focus in the first pair")
    assert not has_state(app.find("Next Round", "button"), "sensitive")
    assert app.nameless_controls("Next Round") == []
    first_round = pairs(app)
    finish_round(app)
    app.find("Round 1 is complete.")
    app.double_click("Next Round", "button")
    app.find("Round 2 of 3")
    app.find("Waiting for 2 results")

    restart_once_saved(app, "[Round 2]")
    app.find("Round 2 of 3")
    finish_round(app)
    app.press("Next Round")
    app.find("Round 3 of 3")
    finish_round(app)
    app.find("Akaliza has won the tournament!")
    app.find("1. Akaliza, points: 3, tie-break: 3")

    app.press("Earlier Round")
    app.press("Earlier Round")
    app.find("Round 1 of 3")
    app.press("{} and {} drew".format(*next(pair for pair in first_round if "Akaliza" in pair)))
    app.find(re.compile("^1. Akaliza, points: 2½"))
    app.press("Final Standings", "button")
    app.find(re.compile("1 Akaliza 2½"), "image")
    app.press("Back", "button")
    app.find("Round 1 of 3")
    app.press("Back", "button")
    app.find("Play Online")


def test_latecomer_and_leaver(launch):
    app = launch(settings=INSTANT)
    create(app, "Akaliza", "Bosco", "Cyusa")
    app.press("Players", "button")
    app.press("Bosco is playing")
    app.press("Add Latecomers…")
    add_names(app, ["Divine", "Eric"])
    app.find("Eric is playing")
    app.key("Escape")
    app.wait_gone("Eric is playing")
    choose_in_menu(app, "Take Back This Round…", "Tournament Menu")
    app.press("Take Back the Round", "button")
    app.press("Next Round")
    app.find("Waiting for 2 results")
    assert sorted(sum(pairs(app), ())) == ["Akaliza", "Cyusa", "Divine", "Eric"]


def test_match_at_this_screen_survives_a_kill(launch):
    app = launch(settings=INSTANT | {"match-length": "2"})
    create(app, "Akaliza", "Bosco", "Cyusa")
    [(first, second)] = pairs(app)
    play = f"Play at this screen: {first} against {second}"
    app.press(play)
    app.find(pit("d2"))
    assert not any(has_state(hint, "sensitive") for hint in app.find_all("Hint", "button"))
    resign(app)
    app.press("Next Game")
    app.press(pit("d2"))
    games = app.home / ".local/share/igisoro/games"
    saved = app.wait(lambda: [f for f in games.glob("*.igisoro") if "d2" in f.read_text()[-12:]])

    restart_once_saved(app, saved[0].name)
    app.press(play)
    resign(app)
    app.press("Back to the Tournament")
    app.find("Round 1 is complete.")
    assert has_state(app.find(f"{second} beat {first}", "toggle button"), "pressed")


def test_the_pair_says_who_moves_first_after_kuvuna(launch):
    app = launch(settings=INSTANT, files={f"{FOLDER}/a.ini": SAMPLE})
    open_view(app)
    app.press("Play at this screen: Ineza against Keza")
    app.wait_announcement(re.compile("Ineza moves first"))
    send_kuvuna(app, "a2", "e2")
    app.press("Sow My Moves")
    send_kuvuna(app, "h3", "d3")
    app.wait_announcement(re.compile("Ineza moves first"))


def test_a_new_tournament_keeps_the_last(launch):
    app = launch(settings=INSTANT, files={f"{FOLDER}/a.ini": SAMPLE})
    open_view(app)
    app.resize(360, 480)
    app.find("Round 2 of 3")
    assert app.out_of_reach() == []
    choose_in_menu(app, "New Tournament", "Tournament Menu")
    app.find("5 players")
    assert app.out_of_reach() == []
    app.press("Start Playing", "button")
    app.find("Round 1 of 3")
    choose_in_menu(app, "All Tournaments", "Tournament Menu")
    app.click("P5 <b>& friends</b>", "list item")
    app.find("Round 2 of 3")


def test_a_newer_file_is_left_alone(launch):
    text = SAMPLE.replace("Format=1", "Format=2")
    app = launch(files={f"{FOLDER}/a.ini": text})
    app.find(re.compile("This tournament is in a newer format"))
    assert (app.home / FOLDER / "a.ini").read_text() == text


def test_a_renamed_player_has_a_switch_of_that_name(launch):
    app = launch(settings=INSTANT, files={f"{FOLDER}/a.ini": SAMPLE})
    open_view(app)
    app.press("Players", "button")
    row = app.find(role="list item", within=app.find("Players", "dialog"))
    app.click(app.find(role="text", within=row))
    app.key("ctrl+a")
    app.type("Zaninka\n")
    app.find("Zaninka is playing", within=row)
