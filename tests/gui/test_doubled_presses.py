# SPDX-License-Identifier: GPL-3.0-or-later
"""A doubled click, or a doubled or held key, destroys no more than a single one."""

import re

from driver import has_state
from online import STILL

FOLDER = ".local/share/igisoro"
NAMES = ["Keza", "Ganza", "Ineza", "Shema"]
LEARNERS = {
    f"{FOLDER}/learners/{index}.ini": f"[Learner]\nFormat=1\nCreated={index}\nName={name}\n"
    for index, name in enumerate(NAMES)
}
GAMES = {
    f"{FOLDER}/games/{9 - index}.igisoro": f'[South "{name}"] [North "Mugisha"] d2'
    for index, name in enumerate(NAMES)
}


def button(app, name, row, within):
    return app.find(name, "button", within=app.find(re.compile(row), "list item", within))


def tab_to(app, widget, within):
    def focus():
        return [node for node in app.find_all(within=within) if has_state(node, "focused")]

    for _ in range(20):
        if has_state(widget, "focused"):
            return
        before = focus()
        app.key("Tab")
        app.wait(lambda before=before: focus() != before, "the focus to move")
    raise AssertionError(f"Tab does not reach {widget.name!r}")


def hold_key(app, key):
    """For long enough that X repeats it."""
    app._xdotool("keydown", key, "sleep", 1.2, "keyup", key)


def kept_names(app, folder):
    """Quits first, so that every press has had its effect."""
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    texts = "".join(path.read_text() for path in (app.home / FOLDER / folder).iterdir())
    return [name for name in NAMES if name in texts]


def test_learners(launch):
    app = launch(files=STILL | LEARNERS)
    app.press("Learn")
    tile = app.find("Keza", "button")
    app.click(tile)
    app.find("Who Is Learning?", "dialog")
    app.key("Escape")
    app.wait(lambda: has_state(tile, "focused"), "the dialog to close")
    hold_key(app, "space")
    dialog = app.find("Who Is Learning?", "dialog")

    app.double_click(button(app, "Remove", "Ganza", dialog))
    button(app, "Bring Back", "Ganza", dialog)
    tab_to(app, button(app, "Remove", "Ineza", dialog), dialog)
    hold_key(app, "Return")
    button(app, "Bring Back", "Ineza", dialog)
    app.double_click(button(app, "Remove", "Shema", dialog))
    button(app, "Bring Back", "Shema", dialog)
    app.double_click(button(app, "Bring Back", "Ganza", dialog))
    button(app, "Remove", "Ganza", dialog)
    assert kept_names(app, "learners") == ["Keza", "Ganza"]


def test_saved_games(launch):
    # With so long a double click, the second one can wait for the next row to slide up.
    slow = {name: text + "gtk-double-click-time=20000\n" for name, text in STILL.items()}
    app = launch(files=slow | GAMES)
    app.press("Saved Games")
    page = app.find(role="frame")
    app.hover(button(app, "Delete Game", "Keza", page))
    # In a list, GTK reports a button about half its size up and to the left.
    app._xdotool("mousemove_relative", 12, 12, "click", 1)
    app.wait_gone(re.compile("Keza"), "list item")
    app.find("Restore", "button")
    # GTK aims a click at the new row only once the pointer has moved, as a hand does.
    app._xdotool("mousemove_relative", 1, 0, "click", 1)
    tab_to(app, button(app, "Delete Game", "Ganza", page), page)
    hold_key(app, "Return")
    app.wait_gone(re.compile("Ganza"), "list item")
    app.find(re.compile("Ineza"), "list item")
    assert kept_names(app, "games") == ["Ineza", "Shema"]
