# SPDX-License-Identifier: GPL-3.0-or-later
"""The home page, and the keys that work over any page."""

from online import STILL


def test_starts_at_learn_and_quits_from_a_dialog(launch):
    app = launch(files=STILL)
    app.wait(lambda: app.focused().name == "Learn", "the focus to be on Learn")
    app.key("shift+Tab")
    app.wait(lambda: app.focused().name == "English", "the focus to reach the languages")
    app.key("ctrl+comma")
    app.find("Speed of Sowing")
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0


def test_resizing_while_a_dialog_closes(launch):
    app = launch(env={"MALLOC_PERTURB_": "77"})
    for before, after in ((360, 640), (640, 480)), ((640, 480), (360, 640)):
        app.resize(*before)
        app.key("ctrl+comma")
        app.find("Speed of Sowing")
        app.key("Escape")
        app.resize(*after)
        app.wait_gone("Speed of Sowing")
    app.find("Learn")


def test_a_game_from_the_command_line_starts_on_the_board(launch):
    app = launch("--opponent", "1")
    app.wait(lambda: app.focused().name.startswith("a2,"), "the focus to be on a pit")
