# SPDX-License-Identifier: GPL-3.0-or-later
"""Stages each screenshot of the metainfo in the real app, in English and then in Kinyarwanda.

Usage: take.py FOLDER [NAME...]
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from driver import App
from online import Network, invite
from play import choose_in_menu, pit

# With its shadow the window fills the 1000×700 that Flathub allows.
WIDTH, HEIGHT, MARGIN, RADIUS = 960, 660, 20, 14
# Longer than any of the app's transitions.
SETTLING_TIME = 1.5

GNOME_LOOK = {
    ".config/gtk-4.0/settings.ini": """[Settings]
gtk-enable-animations=false
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
gtk-xft-antialias=1
gtk-xft-hinting=1
gtk-xft-hintstyle=hintslight
gtk-xft-rgba=none
""",
    # The border that GTK draws where there is no compositor.
    ".config/gtk-4.0/gtk.css": "window.solid-csd { padding: 0; border: none; box-shadow: none; }",
}

# Eight moves into a game. From d1, South eats the 8 seeds of column h.
POSITION = "igisoro 1,5,1,0,2,1,2,6/6,2,0,1,0,3,2,2/1,0,1,2,8,2,0,1/1,0,2,5,2,2,2,1 s 0"
GAME = ("--position", POSITION, "--opponent", "3")

STUDY = """[South "Keza"] [North "Ganza"]
1. d2 e3 2. h2 b3?! (2... g3! 3. a2) 3. c2! *
"""

LESSONS = [
    *("sow", "keep-going", "eat", "win", "watch-out", "first-game"),
    *("pit-names", "corners", "long-laps", "stopping", "counting-ahead", "counting-game"),
    *("facing", "where-to-land", "both-pits", "eaten-seeds"),
]
# For each learner, the stars of the lessons in order, and the exercises that went wrong.
CLASS = {
    "Keza": ("32", "sow/corner;"),
    "Ganza": ("3323322132", "sow/corner;"),
    "Ineza": ("3333323333332333", ""),
    "Mugisha": ("23221", "sow/corner;sow/by-hand;"),
    "Uwase": ("3323332332322", "sow/by-hand;"),
    "Gatete": ("3222313", "sow/corner;"),
}


def learners(*names: str) -> dict[str, str]:
    files = {}
    for number, name in enumerate(names, 1):
        stars, missed = CLASS[name]
        lessons = "".join(
            f"[Lesson {LESSONS[order]}]\nStars={count}\nRecency={order + 1}\n"
            for order, count in enumerate(stars)
        )
        files[f".local/share/igisoro/learners/{name.lower()}.ini"] = (
            f"[Learner]\nFormat=1\nCreated={number}\nName={name}\n"
            f"{lessons}[Practice]\nMissed={missed}\n"
        )
    return files


def start(
    *args: str,
    style: str = "light",
    files: dict[str, str] | None = None,
    prefix: Sequence[str] = (),
) -> App:
    return App(
        *args,
        prefix=prefix,
        env={"ADW_DEBUG_COLOR_SCHEME": f"prefer-{style}"},
        settings={"window-width": WIDTH, "window-height": HEIGHT, "speed": "'instant'"},
        files={**GNOME_LOOK, **learners("Keza"), **(files or {})},
    )


def save(app: App, path: Path) -> None:
    """Rounds the corners and adds the shadow, as a compositor would."""
    time.sleep(SETTLING_TIME)
    app.screenshot(path)
    shape = f"roundrectangle 0,0 {WIDTH - 1},{HEIGHT - 1} {RADIUS},{RADIUS}"
    canvas = f"{WIDTH + 2 * MARGIN}x{HEIGHT + 2 * MARGIN}"
    steps = [
        f"( -size {WIDTH}x{HEIGHT} xc:black -fill white -draw".split(),
        [shape, ")"],
        ["-alpha", "off", "-compose", "CopyOpacity", "-composite", "-compose", "Over"],
        ["-background", "none", "-gravity", "center", "-extent", canvas],
        ["(", "+clone", "-fill", "black", "-colorize", "100", "-channel", "A", "-blur", "0x6"],
        ["-evaluate", "multiply", "0.4", "+channel", "-roll", "+0+2", ")", "+swap", "-composite"],
        ["-strip", "-depth", "8", "-quality", "95"],
    ]
    subprocess.run(["convert", path, *(word for step in steps for word in step), path], check=True)


def save_both(app: App, path: Path, hover: str = "") -> None:
    """`hover` names a pit whose move is shown."""
    for place in path, path.parent / "rw" / path.name:
        if place != path:
            choose_in_menu(app, "Ikinyarwanda")
            app.wait_gone("Main Menu")
        if hover:
            app.hover(role="frame")
            app.hover(pit(hover))
        place.parent.mkdir(exist_ok=True)
        save(app, place)


def lesson(path: Path) -> None:
    with start("--lesson", "3") as app:
        save_both(app, path, hover="f2")


def game(path: Path) -> None:
    with start(*GAME) as app:
        save_both(app, path, hover="d1")


def course(path: Path) -> None:
    with start() as app:
        app.activate("window.learn")
        app.find(re.compile("You are here$"))
        save_both(app, path)


def study(path: Path) -> None:
    with start("game.igisoro", style="dark", files={"game.igisoro": STUDY}) as app:
        app.press("Engine")
        app.find("The engine is thinking")
        app.wait(lambda: not app.find_all("The engine is thinking"), "the engine", timeout=120)
        save_both(app, path)


def register(path: Path) -> None:
    with start(files=learners(*CLASS)) as app:
        app.activate("window.class")
        app.find(re.compile("^Keza, "))
        save_both(app, path)


def invitation(path: Path) -> None:
    # The app hosts, so it gets a network of its own.
    with Network() as network, start(prefix=network.computer(0)) as app:
        network.connect()
        app.activate("window.online")
        invite(app)
        save_both(app, path)


SCENES: dict[str, Callable[[Path], None]] = {
    scene.__name__: scene for scene in (lesson, game, course, study, register, invitation)
}


def main() -> None:
    folder, *names = sys.argv[1:]
    if unknown := set(names) - set(SCENES):
        sys.exit(f"No such screenshot: {', '.join(sorted(unknown))}")
    for name in names or SCENES:
        SCENES[name](Path(folder, f"{name}.png"))


if __name__ == "__main__":
    main()
