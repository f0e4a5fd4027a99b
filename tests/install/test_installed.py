# SPDX-License-Identifier: GPL-3.0-or-later
"""The app in a prefix, with its source and build tree gone. build-aux/check-install runs this."""

import configparser
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from driver import BUILD_DIR, App
from play import INSTANT, pit
from serving import Server

PREFIX = Path(os.environ["IGISORO_PREFIX"])
SHARE = PREFIX / "share"
BUILD = json.loads((BUILD_DIR / "tests/gui/build.json").read_text())
APP_ID = BUILD["app_id"]


def start(*args, locale="C.UTF-8", **options):
    env = {
        "GSETTINGS_SCHEMA_DIR": None,
        "IGISORO_DATADIR": None,
        "IGISORO_LOCALEDIR": None,
        "LANG": locale,
        "XDG_DATA_DIRS": f"{SHARE}:{BUILD['gtk_datadir']}:/usr/share",
    }
    return App(*args, program=PREFIX / "bin/igisoro", env=env, **options)


def engine(*args, commands=None):
    command = [PREFIX / "bin/igisoro-engine", *args]
    return subprocess.check_output(command, input=commands, env={}, cwd="/", text=True)


def test_settings_are_kept():
    with start() as app:
        app.press("Ikinyarwanda")
        app.find("Kina na mudasobwa")
        app.key("ctrl+q")
        assert app.wait_for_exit() == 0
        app.start()
        app.find("Kina na mudasobwa")


@pytest.mark.parametrize("locale", ["C", "C.UTF-8", "rw_RW.UTF-8"])
def test_lesson_and_handbook_are_translated(locale):
    with start("--language", "rw", "--lesson", "1", locale=locale) as app:
        app.find(re.compile("^Umwitozo wa 1"))
        # The lessons have a catalogue of their own, and so has libadwaita's Back button.
        app.find("Tera inka")
        app.find("Subira inyuma")
        app.key("F1")
        app.find(re.compile("Uko bakina"))


def test_computer_answers_and_engine_reads_the_saved_game():
    with start("--opponent", "1", settings=INSTANT) as app:
        app.press(pit("d2"))
        app.wait_announcement(re.compile("Computer lifted"))
        saved = app.wait(lambda: next(app.home.rglob("games/*.igisoro"), None), "a saved game")
        app.wait(lambda: " s " in engine("replay", saved), "both moves to be saved")


def test_engine_plays():
    assert re.search("^bestmove [a-h]2$", engine(commands="go depth 2\n"), re.MULTILINE)


def test_server_referees_and_serves_the_guest_page(tmp_path):
    with Server(tmp_path / "data", program=PREFIX / "bin/igisoro-server", env={}) as server:
        south, _ = server.start_game()
        assert south.move(0, "d2").expect(200)["turn"] == "n"
        assert b"<html" in server.request("GET", f"/{south.code}").body


def test_window_has_the_installed_icon():
    """GTK hands the X server an icon only if the theme has the one named after the app."""
    with start() as app:
        app.wait(lambda: "Icon (" in app.window_property("_NET_WM_ICON"), "the window's icon")


def test_desktop_finds_icons_and_opens_saved_games():
    for icon in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
        assert (SHARE / "icons/hicolor" / icon).is_file()
    assert (SHARE / f"metainfo/{APP_ID}.metainfo.xml").is_file()
    assert "application/x-igisoro:*.igisoro" in (SHARE / "mime/globs2").read_text()
    handlers = configparser.ConfigParser()
    handlers.read(SHARE / "applications/mimeinfo.cache")
    assert handlers["MIME Cache"]["application/x-igisoro"] == f"{APP_ID}.desktop;"


@pytest.mark.parametrize(("language", "words"), [("C", "How to Play"), ("rw", "Uko bakina")])
def test_yelp_has_its_pages_and_figures(language, words):
    folder = SHARE / "help" / language / APP_ID
    pages = "".join(page.read_text() for page in folder.glob("*.page"))
    assert words in pages
    figures = re.findall(r'src="([^"]+)"', pages)
    assert figures
    assert [figure for figure in figures if not (folder / figure).is_file()] == []
