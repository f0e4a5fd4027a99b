# SPDX-License-Identifier: GPL-3.0-or-later
"""A database of schema 3. Later versions must pass this test unchanged."""

import shutil
from pathlib import Path

from serving import Player, Server

SAMPLE = Path(__file__).parent / "samples/database-3.sqlite"
INEZA = "4423f20c669502b4b151fd39bc641030"
IRIZA = "260fcc440211c2972af1c249d20624fc"


def test_computer_and_tournament_games_go_on(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(SAMPLE, tmp_path / "data/games.sqlite")
    with Server(tmp_path / "data", "--keep-games", "1e10") as server:
        state = Player(server, "SWMDTY", "s", INEZA).state()
        assert (state["computer"], state["computer_seat"]) == (3, "n")

        state = Player(server, "XXHHBH", "s", IRIZA).move(0, "d2").expect(200)
        assert (state["tournament"], state["north"], state["match"]) == ("SWNDFY", "Mugabo", 2)
        assert Player(server, "CSRFNC", None, None).state()["wins"] == {"s": 1, "n": 0}

        # Only the app has a tournament.
        server.request("GET", "/v1/tournaments/SWNDFY").expect(404, "not-found")
