# SPDX-License-Identifier: GPL-3.0-or-later
"""A full or read-only disk: the app says so, and saves everything once it can."""

import contextlib
import re

import pytest

from disk import Disk
from online import CODE, STILL, invite, listening_ports, player
from play import INSTANT, after, pit, wait_position

FULL = "The disk is full."
READ_ONLY = "Nothing can be saved on this disk."


@pytest.fixture
def disk(tmp_path):
    if reason := Disk.why_not(tmp_path):
        pytest.skip(f"Mount namespaces cannot be made here: {reason}")
    with contextlib.closing(Disk(tmp_path)) as mounted:
        yield mounted


def dismiss(app, text, button="Close"):
    app.find(re.compile(text, re.DOTALL), "label")
    app.press(app.find(button, "button", within=app.find(role="alert")))
    app.wait_gone(role="alert")


def test_game_waits_for_the_disk(disk, launch):
    disk.fill()
    app = launch("--opponent", "human", settings=INSTANT, files=STILL, **disk.app_options())
    app.press(pit("d2"))
    dismiss(app, f"^{FULL}.*Keep Igisoro open")
    app.press(pit("e3"))
    wait_position(app, after("d2", "e3"))

    app.key("ctrl+s")
    with app.other_window("Save the Game"):
        app.focused().queryEditableText().setTextContents(str(disk.inside / "copy.igisoro"))
        app.press("Save", "button")
    dismiss(app, f"copy.igisoro.*{FULL}")
    assert not list(disk.outside.glob("copy*"))

    app.key("ctrl+q")
    app.find("Quit Without Saving?")
    dismiss(app, f"could not be saved.*{FULL}", "Keep Open")

    disk.mend()
    app.wait_announcement(re.compile("Everything is saved"))
    assert "1. d2 e3" in disk.read("games/*")
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0


def test_quitting_unsaved_keeps_the_last_good_file(disk, launch):
    app = launch("--opponent", "human", settings=INSTANT, files=STILL, **disk.app_options())
    app.press(pit("d2"))
    app.wait(lambda: disk.read("current-game"), "the game to be saved")
    disk.fill()
    app.press(pit("e3"))
    app.find("Could Not Save")
    app.key("ctrl+q")
    app.press("Quit", "button")
    assert app.wait_for_exit() == 0
    assert "could not be saved" in app.stderr()
    assert disk.read("games/*").endswith("\n1. d2\n")


def test_hosting_says_why_it_cannot_start(disk, launch):
    disk.protect()
    app = launch(settings=player("Keza"), files=STILL, **disk.app_options())
    app.press("Play Online")
    app.press("Invite a Friend", "button")
    app.press("Invite", "button")
    app.find(f"This computer could not start hosting. {READ_ONLY}")
    disk.mend()
    assert CODE.match(invite(app))


def test_hosted_game_and_its_ticket_wait_for_room(disk, launch):
    app = launch(settings=player("Keza"), files=STILL, **disk.app_options())
    app.press("Play Online")
    code = invite(app)
    (port,) = listening_ports(app.process.pid)
    disk.post(port, f"/v1/games/{code}/join", name="Ganza")
    app.wait(lambda: "Waiting=false" in disk.read("online-game.ini"), "the game to begin")

    disk.fill()
    app.press(pit("d2"))
    dismiss(app, f"^{FULL}")
    disk.mend()
    app.wait(lambda: "1. d2" in disk.read("online-game.ini"), "the host to confirm the move")
