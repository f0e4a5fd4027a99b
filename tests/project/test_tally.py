# SPDX-License-Identifier: GPL-3.0-or-later
"""The last line of build-aux/test hides no failure."""

import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("result", "output", "passed", "failed"),
    [
        pytest.param("OK", "1..2\nok 1 a\nok 2 b\n", 2, 0, id="cases"),
        pytest.param("OK", "", 1, 0, id="no-tap"),
        pytest.param("OK", "ok 1 a\nok 2 b # SKIP why\n", 1, 0, id="skipped-case"),
        pytest.param("FAIL", "ok 1 a\nnot ok 2 b\nnot ok 3 c\n", 1, 2, id="failures"),
        pytest.param("ERROR", "1..2\nok 1 a\n", 1, 1, id="crash"),
        pytest.param("SKIP", "1..0 # SKIP no Xvfb\n", 0, 1, id="skipped-program"),
    ],
)
def test_tally(root, tmp_path, result, output, passed, failed):
    log = tmp_path / "testlog.json"
    log.write_text(json.dumps({"name": "t", "result": result, "stdout": output}))
    tally = subprocess.run(
        [sys.executable, root / "build-aux/tally.py", log], capture_output=True, text=True
    )
    assert tally.stdout.splitlines()[-1] == f"{passed} passed, {failed} failed"
    assert (tally.returncode != 0) == (failed > 0)
