# SPDX-License-Identifier: GPL-3.0-or-later
"""Version 1.0 is never seated in a kind of game that it does not know, and reads those that end."""

import re
from pathlib import Path

import pytest

from online import join, player
from releases import NEW, OLD, SERVER, open_online, run, run_client_tests, serve

KINDS = ["kuvuna", "arranged", "match", "clock", "fuva"]


def describe(kind, server):
    """The fields that ask for that kind of game."""
    if kind == "fuva":
        presets = server.request("GET", "/v1/presets?protocol=2").expect(200)["presets"]
        return {"position": next(each["position"] for each in presets if each["id"] == "fuva")}
    return {
        "kuvuna": {"opening": "kuvuna"},
        "arranged": {"arrange": True},
        "match": {"match": 3},
        "clock": {"clock": {"seconds": 300, "increment": 5}},
    }[kind]


def test_old_app_is_refused_before_it_is_seated(tmp_path):
    with serve(NEW, tmp_path) as server, open_online(OLD, settings=player("Keza", server)) as app:
        for kind in KINDS:
            host = server.invite(**describe(kind, server))
            join(app, f"{server.url}/{host.code}")
            app.wait_announcement(re.compile("^The server refused"))
            assert host.state()["north"] is None, kind
            assert server.join(host.code, protocol=2).seat == "n"


@pytest.mark.parametrize("kind", KINDS)
def test_old_pairing_meets_no_new_kind(kind, tmp_path):
    """The request is all that 1.0 sends: a name, a key and a position that it knows."""
    with serve(NEW, tmp_path) as server:
        fields = describe(kind, server)
        waiting = server.pair(**fields)
        for preset in server.request("GET", "/v1/presets").expect(200)["presets"]:
            assert server.pair(key=preset["id"] * 4, position=preset["position"]).seat == "s"
        assert waiting.state()["north"] is None
        assert server.pair(protocol=2, **fields).code == waiting.code


def test_new_client_says_that_old_server_is_too_old():
    run_client_tests(NEW, "test-old-server", server=OLD)


def test_user_is_asked_about_an_old_host_that_has_moved():
    output = run(
        Path(__file__).parents[1] / "server/without-network",
        NEW / "tests/client/test-moved-host",
        "-p",
        "/moved-host/real-server",
        env={"IGISORO_SERVER": OLD / SERVER, "IGISORO_SERVER_IS_OLD": 1},
        timeout=600,
    )
    if "# SKIP" in output:
        pytest.skip("this needs a network namespace")
    assert "\nok 1 " in output


def test_old_engine_replays_new_saved_games(tmp_path):
    """The client's tests leave the games that they played, as the app would save them."""
    run_client_tests(NEW, "test-terms", server=NEW, IGISORO_KEEP_GAMES=tmp_path)
    for name, tag in [("kuvuna", "Kuvuna"), ("match", "MatchLength"), ("timed", "TimeControl")]:
        file = tmp_path / f"{name}.igisoro"
        assert f"[{tag} " in file.read_text()
        old, new = (run(build / "src/cli/igisoro-engine", "replay", file) for build in (OLD, NEW))
        assert old == new
        assert old.startswith("igisoro")
