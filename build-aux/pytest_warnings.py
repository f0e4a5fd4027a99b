# SPDX-License-Identifier: GPL-3.0-or-later
"""A pytest plugin that fails a test if a program that it started has logged a warning.

It reads the test's captured standard error, and every *.log file under its tmp_path.
"""

from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from log_warnings import unexpected

FOLDER = pytest.StashKey[Path]()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Function) -> Generator[None, Any, None]:
    report = (yield).get_result()
    # The fixtures' values are gone after the teardown, which is when most programs end.
    if report.when == "setup" and "tmp_path" in item.funcargs:
        item.stash[FOLDER] = item.funcargs["tmp_path"]
    if report.when != "teardown" or not report.passed:
        return

    logs = item.stash[FOLDER].rglob("*.log") if FOLDER in item.stash else []
    outputs = [report.capstderr, *(log.read_text(errors="replace") for log in logs)]
    if found := unexpected("\n".join(outputs)):
        report.outcome = "failed"
        report.longrepr = "\n".join(["Unexpected warnings:", *found])
