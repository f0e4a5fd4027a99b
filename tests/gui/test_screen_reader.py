# SPDX-License-Identifier: GPL-3.0-or-later
"""What Orca asks of the window beyond names."""

import contextlib
import re

import pyatspi
import pytest

from play import INSTANT, pit


def read_all_texts(app):
    texts = []
    for node in app.find_all():
        with contextlib.suppress(NotImplementedError):
            text = node.queryText()
            texts.append(text.getText(0, text.characterCount))
    return texts


def test_every_text_can_be_read_before_the_first_move(launch):
    app = launch("--opponent", "human", settings=INSTANT | {"preview": "'none'"})
    app.find(pit("a1"))
    assert {"", "Player 1"} <= set(read_all_texts(app))


def test_a_move_is_announced_once_and_after_the_pit_is_renamed(launch):
    """Orca breaks off its speech when the focused pit changes its name."""
    app = launch("--opponent", "human", settings=INSTANT)
    app.find(pit("c2"))
    heard = []

    def hear(event):
        # The caption's name changes too, but it never has the focus.
        source = event.source
        if source.get_process_id() == app.process.pid and source.getRoleName() != "label":
            heard.append(event.any_data)

    events = "object:property-change:accessible-name", "object:announcement"
    pyatspi.Registry.registerEventListener(hear, *events)
    try:
        app.click(pit("c2"))
        app.wait_announcement(re.compile("from c2"))
        app.key("t")
        app.wait(lambda: any(text.startswith("Player 1 has") for text in heard), "the totals")
    finally:
        pyatspi.Registry.deregisterEventListener(hear, *events)

    order = [match[0] for text in heard if (match := re.search("^c2, 0|from c2", text))]
    assert order == ["c2, 0", "from c2"]


@pytest.mark.parametrize("speed", ["'instant'", "'fast'"])
def test_a_solved_exercise_gives_nobody_the_turn(launch, speed):
    app = launch("--lesson", "1", settings={"speed": speed})
    app.press(pit("b1"))
    assert app.wait_announcement(re.compile("from b1")).endswith("seeds.")
