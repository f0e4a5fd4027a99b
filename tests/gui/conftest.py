import pytest

from driver import App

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


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    if report.failed and call.when == "call":
        report.sections += [("The app", app.describe()) for app in item.stash.get(APPS, [])]
