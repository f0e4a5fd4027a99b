"""A pytest plugin that reports in TAP, so that Meson sees each case."""

import sys

import pytest


class TapReporter:
    def __init__(self) -> None:
        self.count = 0

    def report(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self.count += 1
        name = report.nodeid.replace("#", "")
        skip = f" # SKIP {report.longreprtext}" if report.skipped else ""
        print(f"{'not ok' if report.failed else 'ok'} {self.count} {name}{skip}", flush=True)
        if report.failed:
            print(f"==== {name}", report.longreprtext, sep="\n", file=sys.stderr)
            for title, text in report.sections:
                print(f"---- {title}", text, sep="\n", file=sys.stderr)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.report(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self.report(report)

    def pytest_sessionfinish(self) -> None:
        print(f"1..{self.count}")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(TapReporter())
