# SPDX-License-Identifier: GPL-3.0-or-later
"""Games in and out: files and the clipboard."""

import re
import subprocess

import pytest

from driver import BUILD_DIR
from play import INSTANT, after, choose_in_menu, engine, pit, saved_games, wait_position, wait_saved


def playing(launch, **options):
    app = launch("--opponent", "human", settings=INSTANT, **options)
    app.press(pit("d2"))
    wait_saved(app, after("d2"))
    return app


def open_from_outside(app, name):
    """As the file manager does, while the app runs."""
    subprocess.run([BUILD_DIR / "src/ui/igisoro", name], env=app.env, cwd=app.home, check=True)


def test_save_and_reopen(launch):
    app = playing(launch)
    app.key("ctrl+s")
    with app.other_window("Save the Game"):
        app.press("Save", "button")
    app.wait_announcement(re.compile("Game saved"))
    (file,) = app.home.glob("Igisoro-*.igisoro")
    assert engine("replay", file).strip() == after("d2")

    app.restart()
    app.key("ctrl+o")
    with app.other_window("Open a Game"):
        # Set whole, because the dialog's completion races with typed keys.
        app.key("ctrl+l")
        location = app.wait(lambda: app.find_all(role="text") or app.find_all(role="entry"))[0]
        location.queryEditableText().setTextContents(str(file))
        app.press("Open", "button")
    wait_position(app, after("d2"))


def test_opening_loses_nothing(launch):
    app = playing(launch, files={"other.igisoro": "d2 e3"})
    open_from_outside(app, "other.igisoro")
    wait_position(app, after("d2", "e3"))
    app.press(pit("c2"))
    wait_saved(app, after("d2", "e3", "c2"))
    app.activate("window.continue")
    wait_position(app, after("d2"))
    assert len(saved_games(app)) == 2
    assert (app.home / "other.igisoro").read_text() == "d2 e3"


def test_copy_and_paste(launch):
    app = playing(launch)
    app.key("ctrl+v")
    app.find(re.compile("^Copy a game or a position first"))
    app.press("Close", "button")
    app.wait_gone("Could Not Open the Game")

    app.key("ctrl+c")
    app.wait_announcement(re.compile("Game copied"))
    app.press(pit("e3"))
    wait_position(app, after("d2", "e3"))
    app.key("ctrl+v")
    wait_position(app, after("d2"))

    app.press("First Position")
    wait_position(app, after())
    app.key("ctrl+shift+c")
    app.wait_announcement(re.compile("Position copied"))
    app.key("alt+Left")
    app.find("Continue")
    app.key("ctrl+v")
    wait_position(app, after())


@pytest.mark.parametrize(
    ("language", "name", "cause"),
    [
        ("rw", "folder", "Ubu ni ububiko"),
        ("en", "folder/bad.igisoro", "Line 2: “a1”"),
    ],
)
def test_refusals(launch, language, name, cause):
    app = launch("--language", language, name, files={"folder/bad.igisoro": "d2\na1"})
    app.find(re.compile(f"(?s){name}.*{cause}"))


def test_part_before_a_mistake(launch):
    app = launch("game.txt", files={"game.txt": "1. d2 e3\n2. cc2 b3"}, settings=INSTANT)
    app.find(re.compile("Line 2: “cc2”"))
    app.press("Open the Part Before It", "button")
    wait_position(app, after("d2", "e3"))


def test_several_games_are_listed(launch):
    text = '<b>Round one\n1. d2 e3\n\n[South "Keza"] [North "Ganza"]\n1. c2 b3 1-0\n1. d2 a1'
    app = launch("games.txt", files={"games.txt": text}, settings=INSTANT)
    app.find("<b>Round one", "list item")
    app.find(re.compile("^Line 6: “a1”"))
    app.double_click("Keza against Ganza", "list item")
    wait_position(app, after("c2", "b3"))


def test_right_to_left_name_is_isolated(launch):
    app = launch(settings={"name": "'مريم'"})
    app.activate("window.play-friend")
    app.press("Start Game", "button")
    app.find("\u200e\u2068مريم\u2069’s turn")


def test_names_stay_text(launch):
    text = f'[South "<b>A&\\"B\\"\\n%s</b>"] [North "{"W" * 500_000}"] d2'
    app = launch("game.igisoro", files={"game.igisoro": text}, settings=INSTANT)
    app.press(pit("e3"))
    assert "W" * 500_000 in wait_saved(app, after("d2", "e3")).read_text()
    app.key("alt+Left")
    app.press("Saved Games")
    app.find(f'<b>A&"B" %s</b> against {"W" * 60}…', "label")
    assert "markup" not in app.stderr()


def save_picture(app, kind, name=None):
    choose_in_menu(app, "Save, Copy or Print")
    app.press(f"Save a Picture ({kind})…")
    with app.other_window("Save a Picture"):
        if name:
            app.find(re.compile("^Name"), "text").queryEditableText().setTextContents(name)
        app.press("Save", "button")


def test_pictures(launch):
    text = '[Title "The Final"] [South "Keza"] d2 {[%csl Gc3] [%cal Gc3e2]}'
    app = launch("game.igisoro", files={"game.igisoro": text}, settings=INSTANT)
    wait_position(app, after("d2"))
    save_picture(app, "PNG")
    app.wait_announcement(re.compile("Picture saved"))
    assert (app.home / "The-Final.png").read_bytes().startswith(b"\x89PNG")

    save_picture(app, "PNG", "other.SVG")
    app.wait_announcement(re.compile("Picture saved"))
    svg = (app.home / "other.SVG").read_text()
    assert "<svg" in svg
    assert "<image" not in svg

    # The name fits, but that of the temporary file beside it does not.
    save_picture(app, "SVG", "x" * 251 + ".svg")
    app.find(re.compile("name is too long"))
    assert not list(app.home.glob("xxx*"))
