# SPDX-License-Identifier: GPL-3.0-or-later
"""Two copies of the app with one home folder."""

import subprocess

from driver import BUILD_DIR
from online import STILL
from play import INSTANT, after, pit, saved_games, wait_position, wait_saved


def test_in_one_session_there_is_one_window(launch):
    app = launch("--opponent", "human", settings=INSTANT, files=STILL)
    app.press(pit("d2"))
    wait_saved(app, after("d2"))
    command = [BUILD_DIR / "src/ui/igisoro", "--opponent", "human"]
    subprocess.run(command, env=app.env, check=True)
    wait_position(app, after())
    app.press(pit("a2"))
    wait_saved(app, after("a2"))
    wait_saved(app, after("d2"))
    assert len(app.find_all(role="frame")) == 1


def test_another_session_waits_and_then_has_the_latest_files(launch):
    first = launch("--opponent", "human", settings=INSTANT, files=STILL)
    first.press(pit("d2"))
    second = launch(env={"HOME": str(first.home)})
    second.home = first.home
    second.find("Igisoro Is Already Open")

    first.press(pit("e3"))
    wait_saved(first, after("d2", "e3"))
    first.kill()
    second.press("Continue")
    second.press(pit("c2"))
    wait_saved(second, after("d2", "e3", "c2"))
    assert len(saved_games(first)) == 1

    first.start()
    first.press("Quit", "button")
    assert first.wait_for_exit() == 0
