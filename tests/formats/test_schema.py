# SPDX-License-Identifier: GPL-3.0-or-later
"""The sample has the schema that this version writes. README.md says what to do when it has not."""

import contextlib
import sqlite3

from serving import Server


def read_schema(path):
    with contextlib.closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        return version, database.execute("SELECT sql FROM sqlite_schema ORDER BY name").fetchall()


def test_new_database_is_like_the_sample(sample, tmp_path):
    Server(tmp_path / "data").stop()
    assert read_schema(tmp_path / "data/games.sqlite") == read_schema(sample)
