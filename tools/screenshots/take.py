# SPDX-License-Identifier: GPL-3.0-or-later
"""Stages each screenshot of the metainfo in the real app. Usage: take.py FOLDER [NAME...]"""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from driver import App
from online import Network, invite

# With its shadow the window fills the 1000×700 that Flathub allows.
WIDTH, HEIGHT, MARGIN, RADIUS = 960, 660, 20, 14
# Longer than any of the app's transitions.
SETTLING_TIME = 1.5

GNOME_LOOK = {
    ".config/gtk-4.0/settings.ini": """[Settings]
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
MEAL = re.compile("^d1,")

STARS = {"sow": 3, "keep-going": 2}
LEARNER = "[Learner]\nFormat=1\nName=Keza\n" + "".join(
    f"[Lesson {lesson}]\nStars={stars}\nRecency={order}\n"
    for order, (lesson, stars) in enumerate(STARS.items(), 1)
)


def start(
    *args: str, style: str = "light", speed: str = "normal", prefix: Sequence[str] = ()
) -> App:
    return App(
        *args,
        prefix=prefix,
        env={"ADW_DEBUG_COLOR_SCHEME": f"prefer-{style}"},
        settings={
            "window-width": WIDTH,
            "window-height": HEIGHT,
            "speed": f"'{speed}'",
        },
        files={
            **GNOME_LOOK,
            ".local/share/igisoro/learners/keza.ini": LEARNER,
        },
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


def game(path: Path) -> None:
    with start(*GAME) as app:
        app.hover(MEAL)
        app.find(re.compile("and eats"))
        save(app, path)


def lesson(path: Path) -> None:
    with start("--lesson", "3", speed="instant") as app:
        app.hover(re.compile("^f2,"))
        save(app, path)


def course(path: Path) -> None:
    with start() as app:
        app.press("Learn")
        app.find(re.compile("You are here$"))
        save(app, path)


def invitation(path: Path) -> None:
    # The app hosts, so it gets a network of its own.
    with Network() as network, start(prefix=network.computer(0)) as app:
        network.connect()
        app.press("Play Online")
        invite(app)
        app.find("Same network only")
        save(app, path)


def kinyarwanda(path: Path) -> None:
    with start("--language", "rw", *GAME, style="dark") as app:
        # Paused, so that the same seeds are in the air every time.
        app.key("p")
        app.find("Subukura", "button")
        app.press(MEAL)
        app.press("Tera icyiciro kimwe")
        time.sleep(2 * SETTLING_TIME)
        app.press("Tera inka imwe")
        app.find("inka 38")
        save(app, path)


SCENES: dict[str, Callable[[Path], None]] = {
    scene.__name__: scene for scene in (game, lesson, course, invitation, kinyarwanda)
}


def main() -> None:
    folder, *names = sys.argv[1:]
    if unknown := set(names) - set(SCENES):
        sys.exit(f"No such screenshot: {', '.join(sorted(unknown))}")
    for name in names or SCENES:
        SCENES[name](Path(folder, f"{name}.png"))


if __name__ == "__main__":
    main()
