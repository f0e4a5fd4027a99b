# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games, and what can be done in one."""

import re

from play import (
    INSTANT,
    MEAL,
    WIN,
    after,
    choose_in_menu,
    counts,
    counts_of,
    engine,
    pit,
    saved_games,
    wait_position,
)

RESULT = re.compile(r"won!|It is a draw")
TURN_ENDS = re.compile(f"Your turn$|{RESULT.pattern}")


def test_whole_game_against_the_computer(launch):
    app = launch(settings=INSTANT)
    app.press("Play the Computer")
    app.press("Start Game")
    app.find("As Strong as You")

    while True:
        board = app.wait(lambda: len(found := counts(app)) == 32 and found, "the board")
        own = [name for name in board if name[1] in "12" and board[name] > 1]
        app.press(pit(max(own, key=board.get)))
        heard = app.wait_announcement(re.compile(f"^Careful!|{TURN_ENDS.pattern}"))
        if heard.startswith("Careful!"):
            app.press("Play Anyway")
            heard = app.wait_announcement(TURN_ENDS)
        if RESULT.search(heard):
            break

    app.find("Game Over")
    app.find(heard.split("! ")[-1].split(". ")[-1])
    (file,) = saved_games(app)
    app.wait(lambda: '[Result "*"]' not in file.read_text(), "the result to be saved")
    assert counts_of(engine("replay", file)) == counts(app)


def test_two_players_by_keyboard_only(launch):
    app = launch(settings=INSTANT)
    while app.focused().name != "Two Players":
        app.key("Tab")
    app.key("Return")
    app.wait(lambda: app.focused().name == "Start Game")
    app.key("Return")
    app.wait(lambda: app.focused().name.startswith("a2,"), "the focus on the board")

    app.key("Right", "Right", "Right", "Return")
    app.wait_announcement(re.compile("^Player 1 lifted 4 seeds from d2.*Player 2’s turn$"))
    app.key("Up", "Right", "space")
    wait_position(app, after("d2", "e3"))

    app.key("Up")
    app.wait(lambda: app.focused().name.startswith("e4,"))
    app.key("Down", "Down", "Down")
    app.wait(lambda: app.focused().name.startswith("e1,"))

    app.key("ctrl+z")
    wait_position(app, after("d2"))
    app.key("ctrl+shift+z")
    wait_position(app, after("d2", "e3"))


def test_screen_reader_hears_each_move_once(launch):
    app = launch("--position", MEAL, "--opponent", "3", settings=INSTANT)
    choose_in_menu(app, "Coach")
    app.find("c2, 1 seed, facing c3 with 5 and c4 with 2")
    app.press(pit("e2"))
    app.wait(lambda: len(app.announcements) == 2, "both moves")
    assert app.announcements == [
        "You lifted 2 seeds from e2. You ate 7 seeds from column c. The turn ended in c1 after "
        "2 laps. You have 10 seeds. Computer has 3 seeds. Computer’s turn",
        "Computer lifted 3 seeds from h4. The turn ended in e4 after 1 lap. "
        "You have 10 seeds. Computer has 3 seeds. Your turn",
    ]

    last = app.announcements.pop()
    app.key("m")
    app.wait_announcement(last)
    app.key("KP_4")
    app.wait_announcement("Row 4, from column a to h: 0, 0, 0, 0, 1, 1, 1, 0.")


def test_a_pit_that_cannot_be_played_says_why(launch):
    app = launch("--position", MEAL, "--opponent", "human")
    for name, reason in ("a1", "empty"), ("c2", "only one seed"), ("c3", "other player"):
        app.click(pit(name))
        app.wait_announcement(re.compile(reason))
    assert counts(app) == counts_of(MEAL)


def test_undo_and_new_game_while_the_computer_thinks(launch):
    app = launch("--opponent", "5", settings=INSTANT)
    start = counts(app)
    app.press(pit("d2"))
    app.press("Undo")
    app.wait_announcement(re.compile("taken back"))
    assert counts(app) == start

    app.press(pit("c2"))
    app.key("ctrl+n")
    app.press("Start Game")
    wait_position(app, after())

    # The one reply that is ever shown answers this move, not one of those that were dropped.
    app.announcements.clear()
    app.press(pit("h2"))
    reply = re.search(r"from (\w\d)", app.wait_announcement(re.compile("^Computer lifted")))[1]
    wait_position(app, after("h2", reply))


def test_win_rematch_and_score(launch):
    app = launch("--position", WIN, "--opponent", "human", settings=INSTANT)
    app.press(pit("e2"))
    app.wait_announcement("Player 1 won! Player 2 has no pit with two seeds or more.")
    app.find("1 game won")

    app.press("Play Again")
    app.find("Player 2’s turn")
    choose_in_menu(app, "Resign")
    app.find("Player 2 will lose this game.")
    app.press("Resign", "button")
    app.wait_announcement("Player 1 won! Player 2 resigned. Player 1 leads 2–0.")
    app.find("2 games won")


def test_draw_is_counted_down_and_can_be_agreed(launch):
    app = launch("--position", MEAL[:-1] + "80", "--opponent", "human", settings=INSTANT)
    app.find("A draw in 20 moves, unless someone eats")
    choose_in_menu(app, "Offer a Draw")
    app.press("Agree")
    app.wait_announcement("It is a draw. Both players agreed.")


def test_stepping_through_the_moves(launch):
    app = launch("--opponent", "human", settings=INSTANT)
    for name in "d2", "e3", "c2":
        app.press(pit(name))
    wait_position(app, after("d2", "e3", "c2"))

    app.press("Moves")
    app.click(re.compile(r"^1\. d2"))
    wait_position(app, after("d2"))
    app.press(pit("a3"))
    app.wait_announcement(re.compile("earlier move"))
    app.press("Next Move")
    wait_position(app, after("d2", "e3"))
    app.press("Back to the Game")
    wait_position(app, after("d2", "e3", "c2"))
