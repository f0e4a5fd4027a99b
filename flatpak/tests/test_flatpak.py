# SPDX-License-Identifier: GPL-3.0-or-later
"""A school's computer, from the memory stick to a game. flatpak/test prepares and runs this."""

import configparser
import os
import re
import shutil

import pytest
from sandbox import APP_ID, STICK, SandboxedApp, flatpak, install_offline, installed_names

from online import Network, invite
from play import choose_in_menu, pit, wait_position

HOST_PORT = 8642
AFTER_D2 = "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/5,5,5,0,4,4,4,4/1,0,0,0,0,0,0,0 n 1"


@pytest.fixture
def empty_installation(tmp_path, monkeypatch):
    monkeypatch.setenv("FLATPAK_USER_DIR", str(tmp_path / "installation"))


@pytest.mark.usefixtures("empty_installation")
def test_damaged_stick_installs_nothing(tmp_path):
    copy = shutil.copytree(STICK, tmp_path / "copy")
    os.truncate(copy / "igisoro.flatpak", 1000)
    result = install_offline(copy)
    assert result.returncode == 1
    assert "A file is damaged or missing." in result.stderr
    assert installed_names() == []


@pytest.mark.usefixtures("installed")
class TestInstalled:
    def test_stick_brings_the_runtime_and_no_address(self):
        assert installed_names() == sorted([APP_ID, "org.gnome.Platform"])
        assert "://" not in flatpak("remotes", "--show-disabled", "--columns=url")

    def test_installing_again_succeeds(self):
        result = install_offline(STICK)
        assert result.returncode == 0, result.stderr
        assert APP_ID in installed_names()

    def test_permissions(self):
        permissions = configparser.ConfigParser()
        permissions.read_string(flatpak("info", "--show-permissions", APP_ID))
        assert permissions.sections() == ["Context"]
        granted = {
            key: set(value.split(";")) - {""} for key, value in permissions["Context"].items()
        }
        # Flatpak may spell fallback-x11 as that and x11.
        granted["sockets"].discard("x11")
        assert granted == {
            "shared": {"ipc", "network"},
            "sockets": {"wayland", "fallback-x11", "pulseaudio"},
            "devices": {"dri"},
        }

    @pytest.mark.parametrize("locale", ["C", "en_US.UTF-8"])
    def test_move_language_lesson_and_saved_game(self, locale):
        with SandboxedApp("--opponent", "human", locale=locale) as app:
            app.press(pit("d2"))
            wait_position(app, AFTER_D2)
            file = app.wait(app.saved_games, "the game to be saved")[0]
            app.wait(lambda: "d2" in file.read_text(), "the move to be saved")
            assert app.run("igisoro-engine", "replay", file).strip() == AFTER_D2

            choose_in_menu(app, "Ikinyarwanda")
            app.find("Hatahiwe Umukinnyi wa 2")
            # libadwaita's words come from the app's private catalogue.
            app.find("Subira inyuma")

            app.restart()
            app.press("Komeza")
            wait_position(app, AFTER_D2)

            app.restart("--lesson", "1")
            app.find(re.compile("^Umwitozo wa 1"))
            # The lessons have a catalogue of their own.
            app.find(re.compile("Hitamo icuba rimurika"))

    def test_hosting_a_game(self):
        with Network() as network, SandboxedApp(locale="C", prefix=network.computer(0)) as app:
            network.connect()
            app.press("Play Online")
            code = invite(app)
            app.find(f"http://{network.ADDRESSES[0]}:{HOST_PORT}/{code}")
            app.find("QR code of the link")
            guest = network.ask(0, HOST_PORT, f"/v1/games/{code}/join", name="Ganza")
            app.press(pit("d2"))
            wait_position(app, AFTER_D2)
            path = f"/v1/games/{code}/moves"
            state = network.ask(0, HOST_PORT, path, guest["token"], ply=1, move="e3")
            wait_position(app, state["position"])
