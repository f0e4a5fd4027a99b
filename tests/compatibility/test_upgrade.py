# SPDX-License-Identifier: GPL-3.0-or-later
"""The real version 1.0 is used, and then this version is started on the same home folder."""

import re
import runpy

from online import invite, join, listening_ports, player
from play import INSTANT, after, choose_in_menu, pit, wait_position, wait_saved
from releases import APP, NEW, OLD, OLD_SOURCE, environment, open_app, open_online, serve

OldPupil = runpy.run_path(str(OLD_SOURCE / "tests/gui/pupil.py"))["Pupil"]


def upgrade(app, is_hosting=False):
    app.key("ctrl+q")
    if is_hosting:
        app.press("Quit", "button")
    assert app.wait_for_exit() == 0
    app.program = NEW / APP
    app.start(env=environment(NEW))


def test_lessons():
    with open_app(OLD, "--lesson", "1", settings=INSTANT) as app:
        OldPupil(app).finish_lesson()
        app.restart("--lesson", "3")
        OldPupil(app).finish_lesson()
        app.restart()
        app.press("Learn")
        stars = app.find(re.compile(r"^[2-6] stars")).name.partition(".")[0]
        upgrade(app)
        app.press("Learn")
        app.find(stars)
        app.find(re.compile("Names of Pits. [1-3] stars? of three"))


def test_games_and_settings():
    settings = INSTANT | {"name": "'Keza'", "second-name": "'Gatete'"}
    with open_app(OLD, "--opponent", "human", settings=settings) as app:
        app.press(pit("d2"))
        wait_saved(app, after("d2"))
        choose_in_menu(app, "Resign")
        app.press("Resign", "button")
        app.find("Play Again")
        app.restart("--opponent", "human")
        app.press(pit("a2"))
        wait_saved(app, after("a2"))
        choose_in_menu(app, "Ikinyarwanda")
        app.wait_gone("Main Menu")

        upgrade(app)
        choose_in_menu(app, "English", menu="Menu nyamukuru")
        app.press("Saved Games")
        app.find(re.compile("^Player 1 against Player 2 · Player 1 won!"), "list item")
        app.press("Back")
        app.press("Continue")
        app.press(pit("e3"))
        wait_saved(app, after("a2", "e3"))
        app.activate("window.new-game")
        assert app.text("Name of Player 2", "text") == "Gatete"


def test_online_game(tmp_path):
    with (
        serve(OLD, tmp_path) as server,
        open_online(OLD, settings=player("Keza", server)) as keza,
        open_online(OLD, settings=player("Ganza", server)) as ganza,
    ):
        join(ganza, invite(keza))
        keza.press(pit("d2"))
        wait_position(ganza, after("d2"))
        upgrade(ganza)
        ganza.press("Continue Online")
        wait_position(ganza, after("d2"))
        ganza.press(pit("e3"))
        wait_position(keza, after("d2", "e3"))


def test_hosted_game(network):
    with (
        open_online(OLD, settings=player("Keza"), prefix=network.computer(0)) as keza,
        open_online(OLD, settings=player("Ganza"), prefix=network.computer(1)) as ganza,
    ):
        join(ganza, invite(keza))
        keza.press(pit("d2"))
        wait_position(ganza, after("d2"))
        ports = listening_ports(keza.process.pid)
        upgrade(keza, is_hosting=True)
        keza.press("Continue Online")
        assert listening_ports(keza.process.pid) == ports
        ganza.press(pit("e3"))
        wait_position(keza, after("d2", "e3"))
