# SPDX-License-Identifier: GPL-3.0-or-later
"""What a newer version has written is explained, and never destroyed."""

import contextlib
import re
import sqlite3

from online import STILL, invite, player
from play import after, pit, wait_position, wait_saved

FOLDER = ".local/share/igisoro"
NEWER = {
    f"{FOLDER}/games/1.igisoro": '[Format "3"]\n1. d2 !\n',
    f"{FOLDER}/learners/a.ini": "[Learner]\nFormat=2\nBestStreak=many\n",
    f"{FOLDER}/online-game.ini": "[Online]\nTicket=[Ticket]\\nVersion=3\\n\n",
}
SETTINGS = {
    "language": "'sw'",
    "speed": "'lightning'",
    "preview": "7",
    "level": "9",
    "rules": "['reverse', 'omweso']",
    "tsoro-seeds": "0",
    "streak": "(99, -2147483648, 1)",
    "learner": "'a'",
    "window-width": "-40",
    "window-height": "2000000000",
    "hat": "'red'",
}


def test_game_progress_ticket_and_database(network, launch):
    app = launch(settings=player("Keza"), files=STILL | NEWER, prefix=network.computer(0))
    for heading in (
        "The Last Game Cannot Be Continued",
        "Could Not Open a Learner’s Progress",
        "The Online Game Cannot Be Continued",
    ):
        app.find(re.compile("newer (version|format)"), within=app.find(heading, "alert"))
    while alerts := app.find_all(role="alert"):
        app.press(app.find("Close", "button", within=alerts[-1]))
        app.wait(lambda: len(app.find_all(role="alert")) < len(alerts), "the message to close")

    database = app.home / FOLDER / "host/games.sqlite"
    database.parent.mkdir()
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 1000")
    before = database.read_bytes()
    app.press("Play Online")
    app.press("Invite a Friend", "button")
    app.press("Invite", "button")
    app.find(re.compile("could not start hosting. Its games were saved by a newer version"))
    assert database.read_bytes() == before

    database.unlink()
    code = invite(app)
    ticket = app.home / FOLDER / "online-game.ini"
    app.wait(lambda: ticket.exists() and code in ticket.read_text(), "the new ticket")
    kept = {path.read_bytes() for path in (app.home / FOLDER).rglob("*.i[gn]*")}
    assert kept >= {text.encode() for text in NEWER.values()}


def test_unknown_settings_count_as_unset(launch):
    app = launch("--opponent", "human", settings=SETTINGS, files=STILL)
    app.press(pit("d2"))
    wait_position(app, after("d2"))
    wait_saved(app, after("d2"))
    app.key("ctrl+n")
    app.find("Standard")
    app.key("ctrl+q")
    assert app.wait_for_exit() == 0
    assert "WARNING" not in app.stderr()
    kept = (app.home / ".config/glib-2.0/settings/keyfile").read_text()
    assert all(f"{key}={SETTINGS[key]}\n" in kept for key in ("hat", "speed", "language", "level"))
