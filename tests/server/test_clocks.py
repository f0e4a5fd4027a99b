# SPDX-License-Identifier: GPL-3.0-or-later
"""Clocks. Time is made to pass by changing the stored time between two runs of the server."""

import contextlib
import sqlite3
import time

from serving import wait_until

HOUR = 3_600_000


def query(server, statement, *values):
    path = server.folder / "games.sqlite"
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def start(server, seconds=3600, increment=0):
    south = server.invite(clock={"seconds": seconds, "increment": increment})
    return south, server.join(south.code, protocol=2)


def skip(server, milliseconds):
    server.kill()
    query(server, "UPDATE server SET running_time = running_time + ?", milliseconds)
    server.start()


def skip_until(server, milliseconds_left):
    server.kill()
    update = "UPDATE server SET running_time = (SELECT max (deadline) FROM games) - ?"
    query(server, update, milliseconds_left)
    server.start()


def test_clock_runs_after_the_first_move_and_its_allowance(server):
    south, north = start(server, increment=5)
    skip(server, 2 * HOUR)
    assert south.state()["time_left"] == {"s": HOUR, "n": HOUR}
    state = south.move(0, "d2").expect(200)
    assert state["time_left"] == {"s": HOUR + 5000, "n": HOUR}
    assert 0 < state["clock_starts_in"] < 20000

    skip(server, HOUR // 2)
    state = south.state()
    assert (state["time_left"]["s"], state["clock_starts_in"]) == (HOUR + 5000, 0)
    assert HOUR // 4 < state["time_left"]["n"] < HOUR // 2 + 20000
    assert south.move(0, "d2").expect(200)["time_left"]["s"] == HOUR + 5000

    state = north.post("resign").expect(200)
    assert state["clock_starts_in"] is None
    skip(server, 2 * HOUR)
    assert [south.state()[name] for name in ("ending", "time_left")] == [
        "resignation",
        state["time_left"],
    ]


def test_loss_on_time_is_announced(server):
    south, north = start(server)
    south.move(0, "d2").expect(200)
    skip_until(server, 500)
    with south.events() as events:
        state = events.until(lambda state: state["result"] != "*")
    assert (state["result"], state["ending"], state["turn"]) == ("1-0", "time", None)
    assert (state["time_left"], state["clock_starts_in"]) == ({"s": HOUR, "n": 0}, None)
    north.move(1, "e3").expect(409, "game-over")
    skip(server, 0)
    assert south.state()["ending"] == "time"


def test_games_that_nobody_asks_for_end_by_themselves(server):
    games = [start(server)[0] for _ in range(3)]
    for south in games:
        south.move(0, "d2").expect(200)
    query(server, "UPDATE games SET terms = '{' WHERE code = ?", games[0].code)
    skip_until(server, 200)
    ended = "SELECT count (*) FROM games WHERE ending = 'time'"
    wait_until(lambda: query(server, ended) == [(2,)])
    assert server.log.read_text().count("is damaged") == 1


def test_late_move_is_refused_while_the_loss_cannot_be_stored(server):
    south, north = start(server)
    south.move(0, "d2").expect(200)
    server.kill()
    refusal = "SELECT RAISE (FAIL, 'refused')"
    trigger = f"BEFORE UPDATE ON games WHEN new.ending = 'time' BEGIN {refusal}; END"
    query(server, f"CREATE TRIGGER refuse {trigger}")
    skip_until(server, 0)
    north.move(1, "e3").expect(503, "unavailable")
    query(server, "DROP TRIGGER refuse")
    wait_until(lambda: query(server, "SELECT ending FROM games") == [("time",)])


def test_nobody_pays_while_the_server_is_down(server):
    south, _ = start(server)
    south.move(0, "d2").expect(200)
    skip_until(server, HOUR // 2)
    saved = query(server, "SELECT running_time FROM server")
    wait_until(lambda: query(server, "SELECT running_time FROM server") != saved)

    began = time.monotonic()
    before = south.state()["time_left"]["n"]
    server.kill()
    down = time.monotonic()
    time.sleep(1.5)
    down = time.monotonic() - down
    server.start()
    charged = before - south.state()["time_left"]["n"]

    # What passed since the last save is given back: a tick, or three on a busy machine.
    assert -3100 <= charged <= (time.monotonic() - began - down) * 1000 + 2


def test_untimed_games_keep_no_time(server):
    south, _ = server.start_game()
    south.move(0, "d2").expect(200)
    server.stop()
    assert query(server, "SELECT running_time, terms, deadline FROM server, games") == [
        (0, None, None)
    ]
