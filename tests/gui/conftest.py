# SPDX-License-Identifier: GPL-3.0-or-later
import pytest

from driver import App
from online import Network, Server

APPS = pytest.StashKey[list]()


@pytest.fixture
def launch(request):
    """Starts an App, with that class's arguments. A crash fails the test, even an unnoticed one."""
    apps = request.node.stash.setdefault(APPS, [])

    def start(*args, **options):
        apps.append(App(*args, **options))
        return apps[-1]

    yield start
    crashes = [app.describe() for app in apps if app.crashed()]
    for app in apps:
        app.close()
    assert not crashes, "\n".join(crashes)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "server") as running:
        yield running


@pytest.fixture
def network():
    if reason := Network.why_not():
        pytest.skip(f"Network namespaces cannot be made here: {reason}")
    with Network() as private:
        yield private


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    if report.failed and call.when == "call":
        report.sections += [("The app", app.describe()) for app in item.stash.get(APPS, [])]
