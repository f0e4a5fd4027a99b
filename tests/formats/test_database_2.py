# SPDX-License-Identifier: GPL-3.0-or-later
"""A database of schema 2. Later versions must pass this test unchanged."""

import shutil
from pathlib import Path

from serving import Player, Server

SAMPLE = Path(__file__).parent / "samples/database-2.sqlite"
KEZA = "712b692a89439e240b6a40992bdbfea1"
FUVA_SOUTH = "f39a8adaed66fda567765ee8c5ed8da3"
FIRST = "igisoro 0,0,1,1,1,2,2,2/4,0,0,6,6,1,6,0/3,1,3,1,0,1,3,0/3,0,4,4,3,0,3,3 s 0"


def test_set_up_and_clock_go_on(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(SAMPLE, tmp_path / "data/games.sqlite")
    with Server(tmp_path / "data", "--keep-games", "1e10") as server:
        keza = Player(server, "WKDYRX", "s", KEZA)
        state = keza.state()
        assert (state["first"], state["lot"], state["result"]) == (FIRST, True, "0-1")
        assert state["openings"]["s"] == {"seeds": {"a1": 3, "c2": 29}, "moves": ["a1", "c2"]}

        state = keza.follow(state["next"]).post("opening", moves=["a1", "c2"]).expect(200)
        assert (state["match"], state["wins"]) == (3, {"s": 0, "n": 1})
        assert (state["turn"], state["lot"]) == ("n", False)
        assert state["openings"]["n"]["moves"] == ["b3", "c3"]

        state = Player(server, "ZCKRKK", "s", FUVA_SOUTH).state()
        assert (state["moves"], state["turn"]) == (["h1"], "n")
        assert state["clock"] == {"seconds": 3600, "increment": 5}
        assert state["time_left"]["s"] == 3605000
        assert state["clock_starts_in"] is not None
