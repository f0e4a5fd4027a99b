"""What survives, what expires, and the program's start and end."""

import contextlib
import http.client
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from serving import PROGRAM, Player, wait_until

SAMPLE = Path(__file__).parent / "samples/schema-1.sqlite"
FOR_EVER = ["--keep-games", "1e10", "--keep-waiting", "1e10"]


def run(*args):
    return subprocess.run([PROGRAM, *args], capture_output=True, text=True, check=False)


def open_database(folder):
    return contextlib.closing(sqlite3.connect(folder / "games.sqlite", isolation_level=None))


class Table:
    """Two players who play game after game, and note each move that is acknowledged."""

    def __init__(self, server, seed):
        self.server = server
        self.random = random.Random(seed)
        self.games = []
        self.n_moves = 0

    def play_one_move(self):
        state = self.games[-1][0][0].state() if self.games else None
        if state is None or state["turn"] is None:
            self.games.append((self.server.start_game(), {}))
            return
        players, acknowledged = self.games[-1]
        ply, move = len(state["moves"]), self.random.choice(state["playable"])
        players[state["turn"] == "n"].move(ply, move).expect(200)
        assert ply not in acknowledged
        acknowledged[ply] = move
        self.n_moves += 1

    def play_until_cut_off(self):
        with contextlib.suppress(OSError, http.client.HTTPException):
            while True:
                self.play_one_move()

    def check(self):
        for players, acknowledged in self.games:
            assert acknowledged.items() <= set(enumerate(players[0].state()["moves"]))


def test_twenty_kills_lose_no_acknowledged_move(server):
    tables = [Table(server, seed) for seed in range(3)]
    with ThreadPoolExecutor(len(tables)) as pool:
        for kills in range(1, 21):
            playing = [pool.submit(table.play_until_cut_off) for table in tables]
            goal = sum(table.n_moves for table in tables) + kills
            try:
                wait_until(lambda goal=goal: sum(table.n_moves for table in tables) >= goal)
            finally:
                server.kill()
            for future in playing:
                future.result()
            server.start()
    for table in tables:
        table.check()


def test_failed_write_changes_nothing(server):
    south, north = server.start_game()
    host = server.invite()
    before = south.state(), host.state()
    with open_database(server.folder) as rival:
        rival.execute("BEGIN IMMEDIATE")
        for reply in [
            south.move(0, "d2"),
            north.post("resign"),
            host.post("join", name=""),
            host.request("DELETE"),
            server.request("POST", "/v1/pairings", {"name": ""}),
        ]:
            reply.expect(503, "unavailable")
        assert (south.state(), host.state()) == before
    assert "database is locked" in server.log.read_text()
    south.move(0, "c2").expect(200)


def test_full_disk(serve):
    server = serve("--absent-after", 3600, restore_signals=False)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    south, _ = server.start_game()
    before = south.state()
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    south.move(0, "d2").expect(503, "unavailable")
    assert south.state() == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    south.move(0, "c2").expect(200)
    server.kill()
    server.start()
    assert south.state()["moves"] == ["c2"]


def test_secrets_are_neither_stored_nor_logged(server):
    south = server.invite()
    north = server.join(south.code, key="a key of my own")
    server.kill()
    written = b"".join(path.read_bytes() for path in [server.log, *server.folder.iterdir()])
    assert south.code.encode() in written
    for secret in south.token, north.token, "a key of my own":
        assert secret.encode() not in written


def test_old_games_expire(server):
    ages = {"open": (6, 8), "played": (29, 31)}
    games = {}
    for days in ages["open"]:
        games[days] = server.invite()
    for days in ages["played"]:
        games[days], _ = server.start_game()
        games[days].move(0, "d2").expect(200)
    server.stop()
    with open_database(server.folder) as database:
        for days, player in games.items():
            update = "UPDATE games SET changed = changed - ? WHERE code = ?"
            database.execute(update, (days * 86400, player.code))

    server.start()
    statuses = {days: player.request("GET").status for days, player in games.items()}
    assert statuses == {6: 200, 8: 404, 29: 200, 31: 404}
    with open_database(server.folder) as database:
        assert database.execute("SELECT code FROM moves").fetchall() == [(games[29].code,)]


def test_expiry_ends_streams(server, serve):
    host = server.invite()
    server.stop()
    with open_database(server.folder) as database:
        database.execute("UPDATE games SET changed = changed + 3600")
        host.server = serve("--keep-waiting", 0.2)
        with host.events() as events:
            database.execute("UPDATE games SET changed = 0")
            events.until(lambda event: event is None)
    host.request("GET").expect(404, "not-found")


def test_sample_of_schema_1_plays_on(serve, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(SAMPLE, tmp_path / "data/games.sqlite")
    server = serve(*FOR_EVER)

    south = Player(server, "XPYTCX", "s", "48e271c2486990381cf7605c906d1991")
    state = south.state()
    assert (state["south"], state["north"], state["result"]) == ("Keza", "Gatete", "*")
    assert (state["moves"], state["draw_offer"]) == (["d2", "e3", "c2"], "s")
    north = server.join(south.code, key="sample")
    assert north.move(3, "a3").expect(200)["draw_offer"] is None

    winner = Player(server, "HRCJNS", "s", "fbcc49df5eb3bd592c443a4e114b739f")
    state = winner.post("rematch").expect(200)
    assert (state["moves"], state["result"], state["ending"]) == (["c1cw"], "1-0", "resignation")
    assert winner.follow(state["next"]).state()["wins"] == {"s": 0, "n": 1}


def test_damaged_game_spoils_no_other(server):
    damaged, sound = server.start_game()[0], server.invite()
    damaged.move(0, "d2").expect(200)
    server.stop()
    with open_database(server.folder) as database:
        database.execute("UPDATE moves SET move = 'a4'")
    server.start()
    damaged.request("GET").expect(503, "unavailable")
    assert f"{damaged.code} is damaged" in server.log.read_text()
    server.join(sound.code)


@pytest.mark.parametrize("cause", ["newer version", "not a database"])
def test_unknown_database_is_left_untouched(tmp_path, cause):
    path = tmp_path / "games.sqlite"
    if cause == "newer version":
        shutil.copyfile(SAMPLE, path)
        with open_database(tmp_path) as database:
            database.execute("PRAGMA user_version = 1000")
    else:
        path.write_text("Something else entirely. " * 100)
    before = path.read_bytes()

    result = run("--listen", "127.0.0.1:0", "--data", tmp_path)
    assert result.returncode == 1
    assert cause in result.stderr
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_folder_and_port_have_one_server(server, tmp_path):
    for port, folder, cause in (0, server.folder, "Another server"), (server.port, tmp_path, "use"):
        result = run("--listen", f"127.0.0.1:{port}", "--data", folder)
        assert result.returncode == 1
        assert cause in result.stderr
    server.start_game()


def test_sigterm_leaves_one_file(server):
    with server.invite().events(), server.connect():
        server.stop()
    assert [path.name for path in server.folder.iterdir()] == ["games.sqlite"]
    assert server.log.read_text() == ""


def test_usage(tmp_path):
    assert run("--version").stdout.startswith("igisoro-server ")
    assert "--claim-after" in run("--help").stdout
    assert run().returncode == 2
    for wrong in "--listen=8642", "--listen=a:99999", "--heartbeat=nan", "--games=0", "more":
        result = run("--listen=127.0.0.1:0", "--data", tmp_path / "data", wrong)
        assert (result.returncode, "--help" in result.stderr) == (2, True)
    assert not (tmp_path / "data").exists()
