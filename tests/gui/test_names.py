# SPDX-License-Identifier: GPL-3.0-or-later
"""Every control has a name that a screen reader can say."""

from online import STILL, find_player, player
from play import INSTANT, WIN, pit

# Lists and scrolled panes take the focus too, but are only heard through what they hold.
CONTAINERS = {"list", "panel", "scroll pane"}


def check(app, landmark):
    assert set(app.nameless_controls(landmark)) <= CONTAINERS


def test_home_and_its_dialogs(launch):
    app = launch(settings=INSTANT | {"free-setup": "true"}, files=STILL)
    for action, landmark in {
        "about": "Legal",
        "preferences": "Speed of Sowing",
        "shortcuts": "Go to another pit",
        "help": "How to Play",
    }.items():
        app.activate(f"window.{action}")
        check(app, landmark)
        app.key("Escape")

    app.activate("window.new-game")
    app.press("Custom")
    app.press("More Options")
    app.press("Another Time")
    check(app, "Pass (Ndahise)")
    app.press("Start Game")
    check(app, "Ready")
    app.activate("window.study")
    app.activate("window.edit-position")
    app.press("Rules")
    app.press("Tsoro")
    check(app, "Direction")


def test_game_and_lessons(launch):
    app = launch("--position", WIN, "--opponent", "human", settings=INSTANT, files=STILL)
    app.press(pit("e2"))
    app.press("Moves", "toggle button")
    app.press("Main Menu")
    check(app, "Offer a Draw")
    app.press("Review the Game")
    check(app, "Show Me")
    app.press("Study")
    check(app, "Winning chances after each move")

    for action, landmark in {
        "library": "Delete Game",
        "drill": "Hint",
        "puzzles": "Puzzle of the Day",
        "learn": "Start Learning",
    }.items():
        app.activate(f"window.{action}")
        check(app, landmark)
    app.press("Who Are You?", "button")
    check(app, "Someone New")


def test_online(launch, server):
    app = launch(settings=player("Keza", server), files=STILL)
    app.press("Play Online")
    app.press("Invite a Friend", "button")
    app.press("More Options")
    check(app, "Arrange the Seeds Yourself")
    app.press("Invite", "button")
    check(app, "Copy Link")
    app.press("Cancel", "button")
    find_player(app)
    check(app, "Looking for a player")
    server.ask("POST", "/v1/pairings", name="Ganza")
    check(app, "Ganza")
