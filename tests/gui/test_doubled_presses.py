# SPDX-License-Identifier: GPL-3.0-or-later
"""A doubled click, or a doubled or held key, destroys no more than a single one."""

import re

from driver import has_state
from online import STILL
from play import INSTANT, after, pit, wait_position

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
# With so long a double click, the second one can wait for the window to change.
SLOW = {name: text + "gtk-double-click-time=60000\n" for name, text in STILL.items()}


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
    app = launch(files=SLOW | GAMES)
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


def test_enter_does_not_go_through_a_dialog_to_the_board(launch):
    app = launch(settings=INSTANT, files=SLOW)
    tab_to(app, app.find("Two Players", "button"), app.find(role="frame"))
    app.key("Return")
    app.wait(lambda: app.focused().name == "Start Game")
    app.key("Return", "Shift_L", "Return")
    app.wait(lambda: app.focused().name.startswith("a2,"), "the focus on the board")
    app.key("Return", "Right", "Return")
    wait_position(app, after("b2"))


def test_click_does_not_go_through_a_menu_to_the_board(launch):
    app = launch("--opponent", "human", settings=INSTANT, files=SLOW)
    app.hover(pit("g3"))
    place = app._xdotool("getmouselocation").split()[:2]
    app.click("Main Menu")
    app.find("Offer a Draw")
    app._xdotool("mousemove", *(part[2:] for part in place), "sleep", 0.2, "click", 1)
    app.wait_gone("Offer a Draw")
    app._xdotool("mousemove_relative", 1, 0, "click", 1)
    app.click(pit("a1"))
    app.wait_announcement(re.compile("empty"))
