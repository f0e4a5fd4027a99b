# SPDX-License-Identifier: GPL-3.0-or-later
"""The app plays the guest page in Chromium."""

import re

from browser import needs_browser, open_in_phone
from online import STILL, invite, player
from play import after, pit, send_kuvuna, wait_position, wait_saved

TRADITIONAL = (
    "igisoro+reverse+pass+lap 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0"
)

pytestmark = needs_browser


def test_app_plays_a_phone_with_choices_in_mid_turn(launch, server):
    in_turns = {"rules": "['reverse', 'pass', 'lap']", "traditional-kuvuna": "false"}
    app = launch(settings=player("Keza", server, **in_turns), files=STILL)
    app.press("Play Online")
    code = invite(app)

    with open_in_phone(app.find(re.compile("^http")).name) as phone:
        phone("see", "Keza invites you to play.")
        phone("join", "Gatete")
        app.find("Gatete", "label")
        app.press(pit("h2"))

        phone("play", "c3")
        phone("press", "Reverse +6")
        phone("press", "Sow On")
        position = after("h2", "c3r2", position=TRADITIONAL)
        wait_position(app, position)
        phone("see", "Keza’s turn")
        assert phone("seeds") == position.split()[1]

        phone("choose", "Resign")
        phone("press", "Resign")
        phone("see", "Keza won!")

    app.find("Gatete resigned.")
    wait_saved(app, position)
    assert server.state(code)["moves"] == ["h2", "c3r2"]


def test_app_and_phone_open_a_timed_game_with_kuvuna(launch, server):
    terms = {"kuvuna": "true", "clock": "(uint32 1800, uint32 0)"}
    app = launch(settings=player("Keza", server, **terms), files=STILL)
    app.press("Play Online")
    code = invite(app)

    with open_in_phone(app.find(re.compile("^http")).name) as phone:
        phone("join", "Gatete")
        for name in ("b3", "c3"):
            phone("play", name)
        phone("press", "Ready")
        send_kuvuna(app, "g2", "f2")
        app.find("Online Game")

        state = server.state(code)
        assert [state["openings"][seat]["moves"] for seat in "sn"] == [["g2", "f2"], ["b3", "c3"]]
        wait_position(app, state["first"])
        phone("see", f"The lot gave {'you' if state['turn'] == 'n' else 'Keza'} the first move.")
        assert phone("seeds") == state["first"].split()[1]
