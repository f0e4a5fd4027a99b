# SPDX-License-Identifier: GPL-3.0-or-later
"""The last lines of build-aux/test hide no failure, no skipped test and no warning."""

import json
import shutil
import subprocess
import sys

import pytest

WARNING = "(igisoro:7): Gtk-WARNING **: 10:00:00.000: Something is wrong"
# A real warning, from a program that goes on and ends well.
WARN = """from gi.repository import GLib
GLib.log_default_handler("Test", GLib.LogLevelFlags.LEVEL_WARNING, "Something is wrong")"""


@pytest.fixture
def tally(root, tmp_path):
    def run(result, stdout, stderr=""):
        log = tmp_path / "testlog.json"
        log.write_text(
            json.dumps({"name": "t", "result": result, "stdout": stdout, "stderr": stderr})
        )
        command = [sys.executable, "-B", root / "build-aux/tally.py", log]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode == 0) == (" 0 failed" in done.stdout)
        return done.stdout.splitlines()

    return run


@pytest.fixture
def run_pytest(root, make_tree):
    """Returns the lines of TAP for a test function with this body."""

    def run(body):
        test = f"import pytest, subprocess, sys\ndef test_a(tmp_path):\n    {body}\n"
        tree = make_tree({"test_a.py": test})
        command = [root / "build-aux/run-pytest", "", "", f"--basetemp={tree / 'tmp'}", "test_a.py"]
        done = subprocess.run(command, cwd=tree, env={}, capture_output=True, text=True)
        # Or the logs in it would fail this test too.
        shutil.rmtree(tree / "tmp")
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize(
    ("result", "output", "last_line"),
    [
        pytest.param("OK", "1..2\nok 1 a\nok 2 b\n", "2 passed, 0 failed", id="cases"),
        pytest.param("OK", "", "1 passed, 0 failed", id="no-tap"),
        pytest.param("FAIL", "ok 1 a\nnot ok 2 b\nnot ok 3 c\n", "1 passed, 2 failed", id="fails"),
        pytest.param("ERROR", "1..2\nok 1 a\n", "1 passed, 1 failed", id="crash"),
        pytest.param("SKIP", "1..0 # SKIP no Xvfb\n", "0 passed, 1 failed", id="skipped-program"),
    ],
)
def test_counts(tally, result, output, last_line):
    assert tally(result, output)[-1] == last_line


def test_skipped_case_is_named_and_counted(tally):
    lines = tally("OK", "ok 1 a\nok 2 b # SKIP why\n")
    assert lines == ["skipped: t: 2 b # SKIP why", "1 passed, 0 failed, 1 skipped"]


@pytest.mark.parametrize("level", ["WARNING", "CRITICAL"])
def test_warning_fails_a_program_that_passed(tally, level):
    warning = WARNING.replace("WARNING", level)
    assert tally("OK", "ok 1 a\n", warning) == [f"failed: t: {warning}", "1 passed, 1 failed"]


def test_message_is_no_warning(tally):
    assert tally("OK", "ok 1 a\n", "Igisoro-Message: 10:00:00.000: Hello") == ["1 passed, 0 failed"]


def test_pytest_gives_the_reason_for_a_skip(run_pytest):
    assert run_pytest("pytest.skip('no\\ndisk')") == [
        "ok 1 test_a.py::test_a # SKIP no disk",
        "1..1",
    ]


@pytest.mark.parametrize(
    ("stderr", "verdict"),
    [
        pytest.param("None", "not ok", id="inherited"),
        pytest.param("(tmp_path / 'server.log').open('w')", "not ok", id="logged"),
        pytest.param("subprocess.DEVNULL", "ok", id="unseen"),
    ],
)
def test_warning_of_a_started_program_fails_its_test(run_pytest, stderr, verdict):
    pytest.importorskip("gi")
    lines = run_pytest(
        f"subprocess.run([sys.executable, '-c', {WARN!r}], stderr={stderr}, check=True)"
    )
    assert lines == [f"{verdict} 1 test_a.py::test_a", "1..1"]
