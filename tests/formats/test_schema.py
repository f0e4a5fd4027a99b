# SPDX-License-Identifier: GPL-3.0-or-later
"""The sample has the schema that this version writes. README.md says what to do when it has not."""

import contextlib
import shutil
import sqlite3
import subprocess
from pathlib import Path

from serving import PROGRAM, Server

NEWEST = Path(__file__).parent / "samples/database-3.sqlite"


def query(path, statement):
    with contextlib.closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as database:
        return database.execute(statement).fetchall()


def read_schema(path):
    tables = query(path, "SELECT sql FROM sqlite_schema ORDER BY name")
    return query(path, "PRAGMA user_version"), tables


def test_new_database_is_like_the_sample(tmp_path):
    Server(tmp_path / "data").stop()
    assert read_schema(tmp_path / "data/games.sqlite") == read_schema(NEWEST)


def test_upgrade_gives_the_same_schema_and_keeps_every_row(sample, tmp_path):
    path = tmp_path / "data/games.sqlite"
    path.parent.mkdir()
    shutil.copyfile(sample, path)
    Server(path.parent, "--keep-games", "1e10", "--keep-waiting", "1e10").stop()
    assert read_schema(path) == read_schema(NEWEST)
    for table in "server", "games", "moves":
        # A game's time of change follows the system clock.
        names = query(sample, f"SELECT name FROM pragma_table_info ('{table}')")
        columns = ", ".join(name for (name,) in names if name != "changed")
        rows = f"SELECT {columns} FROM {table}"
        assert sorted(query(path, rows)) == sorted(query(sample, rows))


def test_damaged_database_is_not_upgraded(sample, tmp_path):
    path = tmp_path / "games.sqlite"
    shutil.copyfile(sample, path)
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("DROP TABLE moves")
    before = path.read_bytes()
    command = [PROGRAM, "--listen", "127.0.0.1:0", "--data", tmp_path]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 1
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)
