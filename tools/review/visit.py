# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes a newcomer's first visit in the real app, and notes what each screen shows."""

import re

from driver import App, has_state
from play import INSTANT, choose_in_menu, counts, pit
from pupil import Pupil
from texts import Screen

LESSONS = 5
MOVES = 12
PAGES = {
    "learn": ("Course", "Who Are You?"),
    "play-computer": ("New Game", "Start Game"),
    "drill": ("Counting drill", "Hint"),
    "puzzles": ("Puzzles", "Puzzle of the Day"),
    "library": ("Saved Games", "Search"),
    "online": ("Play Online", "Invite a Friend"),
    "class": ("Class and Club", "Paper"),
    "preferences": ("Preferences", "Speed of Sowing"),
}


class Visitor(Pupil):  # type: ignore[misc]
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.place = ""
        self.screens: list[Screen] = []

    def note(self, place: str = "", landmark: str | None = None) -> None:
        self.place = place or self.place
        self.app.find(landmark)
        # A button with only an icon shows its name as a tooltip, but a pit's is only spoken.
        shown = re.findall(r"(?:label|button|item) ['\"](.*)['\"]$", self.app.tree(), re.M)
        labels = {text.replace("\\n", " ") for text in shown if not re.match("[a-h][1-4], ", text)}
        if not self.screens or self.screens[-1].labels != labels:
            self.screens.append(Screen(self.place, labels))

    def _press(self, name: str) -> None:
        self.note()
        super()._press(name)

    def learn(self) -> None:
        self.app.press("Learn")
        for number in range(1, LESSONS + 1):
            self.note(f"Lesson {number}", "Hint" if number == 1 else None)
            self.finish_lesson()
            self.go_on()
        self.note("The first game", "Hint")

    def play(self) -> None:
        self.app.activate("window.play-friend")
        self.note("New Game", "Start Game")
        self.app.press("Start Game")
        for move in range(MOVES):
            self.note("A game", "Hint")
            before = counts(self.app)
            rows = "34" if move % 2 else "12"
            pits = [name for name, seeds in sorted(before.items()) if name[1] in rows and seeds > 1]
            self.app.press(pit(pits[0]))
            self.app.wait(lambda before=before: counts(self.app) != before, "the move")
            self.app.wait(lambda: has_state(self.app.find("Hint", "button"), "sensitive"), "a turn")
        self.app.press("Main Menu")
        self.note("A game's menu", "Resign")
        self.app.press("Resign")
        self.note("A game", "Resign?")
        self.app.press("Resign", "button")
        self.note("A game's end", "Review")
        choose_in_menu(self.app, "Study")
        self.note("Study", "Comment")


def visit() -> list[Screen]:
    with App("--language", "en", settings=INSTANT) as app:
        visitor = Visitor(app)
        visitor.note("Home page", "Learn")
        visitor.learn()
        visitor.play()
        for action, (place, landmark) in PAGES.items():
            app.restart("--language", "en")
            visitor.note("Home page", "Learn")
            app.activate(f"window.{action}")
            visitor.note(place, landmark)
        return visitor.screens
