# SPDX-License-Identifier: GPL-3.0-or-later
"""A pytest plugin that reports in TAP on descriptor 3, so that Meson sees each case."""

import os

import pytest

TAP_DESCRIPTOR = 3


def emit(line: str) -> None:
    os.write(TAP_DESCRIPTOR, f"{line}\n".encode())


class TapReporter:
    def __init__(self) -> None:
        self.count = 0

    def report(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self.count += 1
        name = report.nodeid.replace("#", "")
        skip = f" # SKIP {report.longreprtext}" if report.skipped else ""
        emit(f"{'not ok' if report.failed else 'ok'} {self.count} {name}{skip}")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.report(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self.report(report)

    def pytest_sessionfinish(self) -> None:
        emit(f"1..{self.count}")


def pytest_configure(config: pytest.Config) -> None:
    # Under xdist the workers send their reports to the first process, which alone has the pipe.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(TapReporter())
