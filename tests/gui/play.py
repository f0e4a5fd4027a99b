# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the game page share."""

import re
import subprocess

from driver import BUILD_DIR

INSTANT = {"speed": "'instant'"}
PIT = re.compile(r"^([a-h][1-4]), \D*(\d+)")
# South's e2 eats the 7 seeds of column c, and North goes on.
MEAL = "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"
# The same move leaves North no pair.
WIN = "igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"


def pit(name):
    return re.compile(f"^{name},")


def counts(app):
    """The seeds of every pit, as a screen reader is told them."""
    found = (PIT.match(node.name) for node in app.find_all(PIT))
    return {match[1]: int(match[2]) for match in found if match}


def counts_of(position):
    rows = position.split()[1].split("/")
    return {
        f"{'abcdefgh'[column]}{4 - index}": int(seeds)
        for index, row in enumerate(rows)
        for column, seeds in enumerate(row.split(","))
    }


def wait_position(app, position):
    app.wait(lambda: counts(app) == counts_of(position), f"the board to show {position}")


def engine(*args, commands=None):
    command = [BUILD_DIR / "src/cli/igisoro-engine", *args]
    return subprocess.run(
        command, input=commands, capture_output=True, text=True, check=True
    ).stdout


def after(*moves, position=None):
    """The engine's word on where the moves lead."""
    start = f"fen {position}" if position else "startpos"
    reply = engine(commands=f"position {start} moves {' '.join(moves)}\nquery fen\n")
    assert reply.startswith("response "), reply
    return reply.removeprefix("response ").strip()


def saved_games(app):
    return sorted(app.home.glob(".local/share/igisoro/games/*.igisoro"))


def wait_saved(app, position):
    """Returns the file of the game that has reached the position."""
    return app.wait(
        lambda: next(
            (f for f in saved_games(app) if engine("replay", f).strip() == position), None
        ),
        f"a saved game at {position}",
    )


def choose_in_menu(app, item, menu="Main Menu"):
    app.press(menu)
    app.press(item)


def send_kuvuna(app, first, second):
    app.find("Choose a pit for your first move.")
    app.press(pit(first))
    app.find("Choose a pit for your second move.")
    app.press(pit(second))
    app.press("Ready", "button")
