# SPDX-License-Identifier: GPL-3.0-or-later
"""Games against the server's computer."""

import contextlib
import os
import sqlite3
from pathlib import Path

import pytest

from serving import wait_until

EMPTY = "0,0,0,0,0,0,0,0"
FOURS = "4,4,4,4,4,4,4,4"
NORTH_TO_MOVE = f"igisoro {EMPTY}/{FOURS}/{FOURS}/{EMPTY} n 0"


def database(server):
    path = server.folder / "games.sqlite"
    return contextlib.closing(sqlite3.connect(path, isolation_level=None, timeout=60))


def query(server, statement):
    with database(server) as connection:
        return connection.execute(statement).fetchall()


def preset(server, name):
    presets = server.request("GET", "/v1/presets?protocol=2").expect(200)["presets"]
    return next(each["position"] for each in presets if each["id"] == name)


def await_turn(player):
    with player.events() as events:
        events.until(lambda state: state["turn"] == player.seat or state["result"] != "*")
    return player.state()


def play_out(player):
    while (state := await_turn(player))["result"] == "*":
        player.move(len(state["moves"]), state["playable"][0]).expect(200)
    return state


def open_plainly(player):
    moves = []
    while playable := player.post("opening/draft", moves=moves).expect(200)["playable"]:
        moves.append(playable[0])
    return player.post("opening", moves=moves).expect(200)


def thinking_threads(server):
    """The niceness of each."""
    found = []
    for path in Path(f"/proc/{server.process.pid}/task").glob("*/stat"):
        with contextlib.suppress(OSError):
            fields = path.read_text().split()
            if fields[1] == "(igi-thinker)":
                found.append(int(fields[18]))
    return found


def crowd(server, n_games, **body):
    """Games in which level 5 is to move. It knows no proof in Fuva, so it thinks."""
    position = preset(server, "fuva").replace(" s ", " n ")
    return [server.invite(computer=5, position=position, **body) for _ in range(n_games)]


@pytest.mark.parametrize("level", [0, 6, -1, 2.5, "3", True, [3], 2**32 + 3])
def test_bad_level(server, level):
    reply = server.request("POST", "/v1/games", {"name": "Keza", "computer": level})
    assert "computer" in reply.expect(400, "bad-request")["message"]


def test_other_games_say_nothing_of_it(server):
    assert not {"computer", "computer_seat"} & server.invite(computer=None).state().keys()


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_level_takes_the_seat_and_replies(server, level):
    keza = server.invite(computer=level)
    state = keza.state()
    assert (state["computer"], state["computer_seat"]) == (level, "n")
    assert (state["north"], state["turn"]) == (f"Computer {level}", "s")
    server.request("POST", f"/v1/games/{keza.code}/join", {"name": "Ganza"}).expect(409, "full")
    assert keza.move(0, "d2").expect(200)["moves"] == ["d2"]
    assert len(await_turn(keza)["moves"]) == 2


@pytest.mark.parametrize("rules", ["standard", "traditional", "tsoro", "fuva"])
def test_whole_game_and_rematch(server, rules):
    keza = server.invite(computer=2, position=preset(server, rules), match=7)
    end = play_out(keza)
    state = keza.post("rematch").expect(200)
    assert keza.post("rematch").expect(200)["next"] == state["next"]

    keza = keza.follow(state["next"])
    state = await_turn(keza)
    assert (keza.seat, state["computer_seat"], state["computer"]) == ("n", "s", 2)
    assert len(state["moves"]) == 1
    assert state["wins"] == {"s": end["result"] == "0-1", "n": end["result"] == "1-0"}


@pytest.mark.parametrize(
    "north", [f"{EMPTY}/{FOURS}", f"{EMPTY}/2,2,2,2,2,2,2,2", f"{EMPTY}/1,1,0,0,0,0,0,0"]
)
@pytest.mark.parametrize(
    "terms", [{"opening": "kuvuna"}, {"arrange": True}, {"opening": "kuvuna", "arrange": True}]
)
def test_set_up(server, terms, north):
    keza = server.invite(computer=4, position=f"igisoro {north}/{FOURS}/{EMPTY} s 0", **terms)
    wait_until(lambda: query(server, "SELECT 1 FROM games WHERE north_opening NOT NULL"))
    assert keza.state()["openings"] == {"s": None, "n": None}
    assert open_plainly(keza)["openings"]["n"] is not None
    await_turn(keza)


def test_set_up_of_a_rematch(server):
    keza = server.invite(computer=1, opening="kuvuna", clock={"seconds": 3600})
    keza.post("resign").expect(200)
    keza = keza.follow(keza.post("rematch").expect(200)["next"])
    open_plainly(keza)
    state = await_turn(keza)
    assert (state["lot"], len(state["moves"])) == (False, 1)


def test_never_absent(serve):
    server = serve("--absent-after", 0.01, "--claim-after", 0.01)
    keza = server.invite(computer=1)
    server.stop()
    server.start()
    state = keza.state()
    assert (state["present"]["n"], state["claim_in"]) == (True, None)
    keza.post("claim").expect(409, "too-early")


def test_draw(server):
    level = server.invite(computer=3).post("draw", ply=0, agree=True).expect(200)
    assert (level["result"], level["ending"]) == ("1/2-1/2", "agreement")

    position = f"igisoro {EMPTY}/{FOURS}/2,2,2,2,2,2,2,2/{EMPTY} s 0"
    behind = server.invite(computer=3, position=position)
    for _ in range(2):
        state = behind.post("draw", ply=0, agree=True).expect(200)
        assert (state["result"], state["draw_offer"]) == ("*", None)


def test_thinks_on_after_a_crash_unasked(server):
    keza = server.invite(computer=1, position=NORTH_TO_MOVE)
    await_turn(keza)
    server.kill()
    query(server, "DELETE FROM moves")
    server.start()
    wait_until(lambda: query(server, "SELECT 1 FROM moves"))


def test_older_game_is_taken_up_when_asked_for(serve):
    server = serve("--computer-queue", 1)
    players = []
    for _ in range(3):
        players.append(server.invite(computer=1, position=NORTH_TO_MOVE))
        await_turn(players[-1])
    server.kill()
    query(server, "DELETE FROM moves")
    server.start()
    assert [len(await_turn(player)["moves"]) for player in players] == [1, 1, 1]


def test_never_loses_on_time(server):
    keza = server.invite(computer=1, clock={"seconds": 3600})
    keza.move(0, "d2").expect(200)
    await_turn(keza)
    server.kill()

    # As if it had been kept waiting for ten hours.
    query(server, "DELETE FROM moves WHERE ply = 1")
    query(server, "UPDATE games SET clock_side = 'n'")
    query(server, "UPDATE server SET running_time = running_time + 36000000")
    server.start()
    state = await_turn(keza)
    assert (state["result"], len(state["moves"])) == ("*", 2)
    assert state["time_left"]["n"] > 3_300_000


def test_move_that_cannot_be_stored_is_tried_again(server):
    keza = server.invite(computer=1)
    query(
        server,
        "CREATE TRIGGER full BEFORE INSERT ON moves WHEN new.ply = 1"
        " BEGIN SELECT raise (ABORT, 'disk trouble'); END",
    )
    keza.move(0, "d2").expect(200)
    wait_until(lambda: "disk trouble" in server.log.read_text())
    query(server, "DROP TRIGGER full")
    assert len(await_turn(keza)["moves"]) == 2


def test_full_queue_refuses_until_a_resignation(serve):
    server = serve("--computer-queue", 2)

    # Moves that cannot be stored stay in the queue, however quick the machine is.
    query(server, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise (ABORT, ''); END")
    first, _ = crowd(server, 2)
    body = {"name": "Keza", "computer": 1}
    server.request("POST", "/v1/games", body).expect(503, "computer-busy")
    server.start_game()
    first.post("resign").expect(200)
    server.request("POST", "/v1/games", body).expect(201)


def test_crowd_is_served_in_turn_on_one_quiet_thread(server):
    players = crowd(server, 6)
    quiet = min(19, os.nice(0) + 10)
    wait_until(lambda: thinking_threads(server) == [quiet])
    assert os.getpriority(os.PRIO_PROCESS, server.process.pid) == os.nice(0)
    players[1].post("resign").expect(200)
    await_turn(players[-1])
    assert [len(player.state()["moves"]) for player in players[2:]] == [1, 1, 1, 1]

    crowd(server, 3)
    server.stop()
