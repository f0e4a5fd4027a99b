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
        self.verdicts: dict[str, pytest.TestReport] = {}

    def report(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self.count += 1
        name = report.nodeid.replace("#", "")
        skip = ""
        if report.skipped:
            # A skip's details are its file, line and reason; an expected failure has no tuple.
            reason = (
                report.longrepr[2] if isinstance(report.longrepr, tuple) else "expected to fail"
            )
            skip = f" # SKIP {' '.join(reason.removeprefix('Skipped: ').split())}"
        emit(f"{'not ok' if report.failed else 'ok'} {self.count} {name}{skip}")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.report(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A test gets one line, for the worst of its set-up, call and teardown."""
        verdict = self.verdicts.pop(report.nodeid, report)
        if report.failed or verdict.passed:
            verdict = report
        if report.when in {"setup", "call"}:
            self.verdicts[report.nodeid] = verdict
        else:
            self.report(verdict)

    def pytest_sessionfinish(self) -> None:
        emit(f"1..{self.count}")


def pytest_configure(config: pytest.Config) -> None:
    # Under xdist the workers send their reports to the first process, which alone has the pipe.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(TapReporter())
