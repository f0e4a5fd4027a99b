# SPDX-License-Identifier: GPL-3.0-or-later
"""A database that version 1.0 has written. Later versions must pass this test unchanged."""

import shutil

from serving import Player, Server

KEZA = "f16322289396f38810a58be389ba5a40"
MUGISHA = "6f225decff6794624dfa8e38915b1d47"


def pick(state, *names):
    return [state[name] for name in names]


def test_match_and_pairing_play_on(sample, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(sample, tmp_path / "data/games.sqlite")
    with Server(tmp_path / "data", "--keep-games", "1e10", "--keep-waiting", "1e10") as server:
        first = Player(server, "SZNSTD", "s", KEZA)
        state = first.state()
        assert pick(state, "south", "north", "moves") == ["Keza", "Gatete", ["d2"]]
        assert pick(state, "result", "ending", "next") == ["1-0", "resignation", "RSNCNZ"]

        state = first.follow("RSNCNZ").state()
        assert pick(state, "seat", "moves", "result") == ["n", ["a2", "e3"], "*"]
        assert pick(state, "wins", "draw_offer", "version") == [{"s": 0, "n": 1}, "n", 4]

        waiting = Player(server, "PMFPFR", "s", MUGISHA)
        assert pick(waiting.state(), "south", "north") == ["Mugisha", None]
        server.join(waiting.code)
        waiting.move(0, "d2").expect(200)
