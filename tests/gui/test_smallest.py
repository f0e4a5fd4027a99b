# SPDX-License-Identifier: GPL-3.0-or-later
"""Every page and dialog, at its fullest, fits the smallest windows in both languages.

GTK's warnings about sizes fail these tests, as any warning fails any test.
"""

import gettext
import re

import pytest

from driver import BUILD_DIR
from online import CODE, listening_ports, open_games, player
from play import INSTANT, WIN, pit
from pupil import Pupil

SIZES = [(640, 480), (360, 480)]
NAMES = "Uwimbabazi Marie Claire", "Nsengiyumva Jean Baptiste"
PLAYERS = {"name": f"'{NAMES[0]}'", "second-name": f"'{NAMES[1]}'"}
TERMS = {"match-length": "2", "clock": "(uint32 1800, uint32 5)", "friend-handicap": "4"}
TIME_LEFT = re.compile("^(Time left|Igihe gisigaye)")
FOLDER = ".local/share/igisoro"
# After South's f1, North's a3 eats column c.
COSTLY = "igisoro 0,0,2,0,0,3,0,2/2,0,1,0,0,0,0,0/0,0,6,0,0,0,0,0/2,0,6,0,0,2,0,0 s 0"
# South's d2 can reverse in its second lap.
REVERSE = (
    "igisoro+reverse+pass+lap 0,0,0,0,3,0,0,2/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0"
)


class Tour:
    """Takes an app from place to place by the English names of things, whatever its language."""

    def __init__(self, app, language):
        self.app = app
        self.language = language
        self._catalogue = gettext.translation(
            "igisoro", BUILD_DIR / "po", [language], fallback=True
        )
        self.sizes = list(SIZES)
        app.resize(*self.sizes[0])

    def name(self, english):
        if not isinstance(english, str):
            return english
        with_mnemonics = (f"{english[:i]}_{english[i:]}" for i in range(len(english)))
        texts = map(self._catalogue.gettext, [english, *with_mnemonics])
        return re.compile("|".join({f"^{re.escape(text.replace('_', ''))}$" for text in texts}))

    def press(self, *names, role=None):
        for name in names:
            self.app.press(self.name(name), role)

    def check(self, landmark):
        self.app.find(self.name(landmark))
        for size in self.sizes:
            self.app.resize(*size)
            lost = self.app.out_of_reach()
            assert not lost, f"At {size}, with {landmark!r}: {lost}"
        # The next place starts at this size, which saves a resize.
        self.sizes.reverse()

    def check_dialog(self, landmark):
        self.check(landmark)
        self.app.key("Escape")
        self.app.wait_gone(self.name(landmark))

    def sow_kuvuna(self, *pits):
        for name, which in zip(pits, ("first", "second"), strict=True):
            self.app.find(self.name(f"Choose a pit for your {which} move."))
            self.press(pit(name))

    def resign(self):
        self.press("Main Menu", "Resign")
        self.check("Resign?")
        self.press("Resign", role="button")
        self.app.wait_gone(self.name("Resign?"))


@pytest.fixture(params=["en", "rw"])
def tour(request, launch):
    def start(*args, settings=None, **options):
        settings = INSTANT | PLAYERS | (settings or {})
        app = launch("--language", request.param, *args, settings=settings, **options)
        return Tour(app, request.param)

    return start


def test_a_control_outside_the_window_is_found(launch, capsys):
    style = "button.text-button { min-height: 500px; }"
    app = launch("--position", WIN, settings=INSTANT, files={".config/gtk-4.0/gtk.css": style})
    app.press(pit("e2"))
    app.find("Play Again")
    with pytest.raises(AssertionError, match="button 'Play Again'"):
        Tour(app, "en").check("Play Again")
    app.close()
    assert "exceeds" in capsys.readouterr().err


def test_home_saved_games_and_dialogs(tour):
    games = {
        f"{FOLDER}/games/{game}{level}.igisoro": (
            f'[Title "{" ".join(NAMES)}"] [South "{NAMES[0]}"] [North "Computer {level}"] {text}'
        )
        for level in range(1, 6)
        for game, text in [("a", "d2 1-0"), ("b", f'[Position "{REVERSE}"] d2')]
    }
    tour = tour(files=games)
    tour.check("Continue")
    for action, landmark in {
        "about": "Legal",
        "preferences": "Speed of Sowing",
        "shortcuts": "Go to another pit",
        "help": "How to Play",
    }.items():
        tour.app.activate(f"window.{action}")
        tour.check_dialog(landmark)

    tour.app.activate("window.library")
    tour.check("Delete Game")
    tour.press("Give a Title")
    tour.check_dialog("Title")
    tour.press("Search")
    tour.app.type("x")
    tour.check("Show All Games")


def test_match_from_its_set_up_to_its_result(tour):
    tour = tour(settings=TERMS | {"free-setup": "true", "kuvuna": "true"})
    tour.app.activate("window.play-friend")
    tour.press("Custom", "More Options")
    tour.check("Pass (Ndahise)")
    tour.press("Start Game")
    tour.check("Ready")
    tour.press("Ready")
    tour.sow_kuvuna("g2", "f2")
    tour.check("Take Back")
    tour.press("Ready")
    tour.check("Arrange My Seeds")
    tour.press("Arrange My Seeds", "Ready")
    tour.sow_kuvuna("h3", "f3")
    tour.press("Ready")
    tour.app.wait_announcement(re.compile("won the lot|tombola"))
    tour.check(TIME_LEFT)
    tour.resign()
    tour.check("Review")
    tour.press("Main Menu")
    tour.press("Board", "Replay Kuvuna", role="menu item")
    tour.check("Kuvuna")


def test_paper(tour):
    tour = tour()
    tour.app.activate("window.class")
    tour.press("Paper")
    tour.check("What to Print")
    # Here the dialog floats, and is just too narrow for the options beside the page.
    tour.sizes.append((700, 560))
    for sheet in ("The Rules on One Sheet", "Worksheet from a Chapter"):
        tour.app.click(tour.name(sheet))
        tour.check_dialog("Picture of the page")


def test_choice_in_a_move(tour):
    tour = tour("--position", REVERSE, "--opponent", "human")
    tour.press(pit("d2"))
    tour.check("Sow On")


def test_stores_beside_the_board(tour):
    start = "fuva 2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,2,2,2,2,2,2,2 s 0"
    tour = tour("--position", start, "--opponent", "human")
    tour.press(pit("h1"))
    tour.resign()
    tour.check("Review")


def test_coach_and_review(tour):
    tour = tour("--position", COSTLY, "--opponent", "5", settings={"streak": "(5, -2, uint32 0)"})
    tour.press("Hint", "Hint")
    tour.check("Hint")
    tour.press(pit("f1"))
    tour.check("Play Anyway")
    tour.press("Play Anyway")
    tour.app.wait(lambda: not tour.app.find_all(re.compile(r"^c2, \D*6")), "the reply")
    tour.resign()
    tour.check("Try It")
    tour.press("Review")
    tour.check("Show Me")


def test_study(tour):
    comment = " ".join(NAMES * 9)
    text = f'[South "{NAMES[0]}"] [North "{NAMES[1]}"] [Position "{WIN}"] e2! {{{comment}}}'
    tour = tour("games.igisoro", files={"games.igisoro": f"{text}\n{text} zz9 a4"})
    tour.check(re.compile("^(Line|Umurongo)"))
    tour.app.click(re.compile(NAMES[0]), "list item")
    tour.check("Next Move")
    tour.press("First Position")
    tour.app.key("ctrl+e")
    tour.sizes = SIZES[:1]
    tour.app.resize(*SIZES[0])
    tour.check("Add the Review")
    # In a narrow window the list lies over the board, and starts closed.
    tour.sizes = SIZES[1:]
    tour.check("Next Move")
    tour.app.key("F9")
    tour.check("Add the Review")
    tour.sizes = list(SIZES)
    tour.app.activate("window.edit-position")
    tour.check("Rules")
    tour.press("Rules", "Tsoro")
    tour.check("Direction")


def test_learning(tour):
    tour = tour("--lesson", "1")
    tour.check(pit("b1"))
    pupil = Pupil(tour.app, tour.language)
    pupil.finish_exercise()
    tour.check("Continue")
    pupil.finish_lesson()
    tour.check("Next Lesson")
    for action, landmark in {
        "drill": "Hint",
        "puzzles": "Puzzle of the Day",
        "learn": "Who Are You?",
    }.items():
        tour.app.activate(f"window.{action}")
        tour.check(landmark)
    tour.press("Who Are You?", role="button")
    tour.check("Someone New")


def test_online(tour, server):
    tour = tour(settings=player(NAMES[0], server) | TERMS | {"kuvuna": "true"})
    tour.press("Play Online")
    tour.check("Invite a Friend")
    tour.press("Find a Player", "Find", role="button")
    tour.check("Looking for a player")
    tour.press("Cancel", "Invite a Friend", role="button")
    tour.press("More Options")
    tour.check("Invite")
    tour.press("Invite", role="button")
    tour.check("Copy Link")
    code = tour.app.find(CODE, "label").name
    token = server.ask("POST", f"/v1/games/{code}/join", name=NAMES[1], protocol=2)["token"]
    tour.sow_kuvuna("g2", "f2")
    tour.check("Take Back")
    tour.press("Ready", role="button")
    tour.check("Waiting for the other player…")
    server.ask("POST", f"/v1/games/{code}/opening", token, moves=["h3", "f3"])
    tour.app.find(TIME_LEFT)
    server.ask("POST", f"/v1/games/{code}/draw", token, ply=0, agree=True)
    tour.check("Accept")
    tour.resign()
    tour.check("Review")


def test_under_the_hosting_bar(network, tour):
    tour = tour(settings=player(NAMES[0]) | TERMS, prefix=network.computer(0))
    network.connect()
    open_games(tour.app, tour.name("Games"))
    tour.press("Host for This Network")
    # The smallest window grows by the bar's height.
    tour.sizes = [(width, height + 40) for width, height in SIZES]
    tour.press("Show the Address Large", role="button")
    tour.check("Copy Link")
    tour.app.key("Escape")
    (port,) = listening_ports(tour.app.process.pid)
    seat = network.ask(0, port, "/v1/games", name=NAMES[0], match=2, clock={"seconds": 1800})
    path = f"/v1/games/{seat['code']}"
    network.ask(0, port, f"{path}/join", name=NAMES[1], protocol=2)
    network.ask(0, port, f"{path}/resign", seat["token"])
    tour.check("Choose a game to show it large.")
    tour.press(re.compile(NAMES[0]), role="button")
    tour.check("Study")
    tour.press("Link for Watching", role="button")
    tour.check("Copy Link")
    tour.app.activate("window.play-friend")
    tour.press("Start Game")
    tour.resign()
    tour.check("Review")
