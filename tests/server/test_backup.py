# SPDX-License-Identifier: GPL-3.0-or-later
"""The commands that docs/server.md gives for backups, as they stand there."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

MANUAL = (Path(__file__).resolve().parents[2] / "docs/server.md").read_text(encoding="utf-8")
BACK_UP, RESTORE = re.findall(r"```sh\n(.*?)```", MANUAL.partition("### Backups")[2], re.DOTALL)
NOBODY = 65534

pytestmark = pytest.mark.skipif(not shutil.which("sqlite3"), reason="sqlite3 is not installed")


def run(commands, server):
    env = {**os.environ, "data": str(server.folder)}
    subprocess.run(["sh", "-ec", commands], cwd=server.folder.parent, env=env, check=True)


def test_the_latest_backup_is_restored_after_a_crash(server):
    south, north = server.start_game()
    run(BACK_UP, server)
    south.move(0, "d2").expect(200)
    run(BACK_UP, server)
    for _ in range(2):
        north.move(1, "e3").expect(200)
        server.kill()
        run(RESTORE, server)
        server.start()
        assert south.state()["moves"] == ["d2"]


def test_a_failed_backup_keeps_the_last(server, tmp_path):
    run(BACK_UP, server)
    last = (tmp_path / "backup.sqlite").read_bytes()
    server.stop()
    (server.folder / "games.sqlite").unlink()
    with pytest.raises(subprocess.CalledProcessError):
        run(BACK_UP, server)
    assert (tmp_path / "backup.sqlite").read_bytes() == last


def test_a_restored_database_belongs_to_the_servers_user(server):
    run(BACK_UP, server)
    server.stop()
    try:
        os.chown(server.folder, NOBODY, NOBODY)
    except OSError:
        pytest.skip("Only root can give a folder away")
    run(RESTORE, server)
    status = (server.folder / "games.sqlite").stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (NOBODY, NOBODY, 0o600)
