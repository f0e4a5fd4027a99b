# SPDX-License-Identifier: GPL-3.0-or-later
"""A tournament with the real window as its organiser, one browser, and phones that speak HTTP."""

import re
from urllib.parse import urlsplit

from browser import needs_browser, open_in_phone
from driver import has_state
from online import STILL
from play import INSTANT
from test_paper import save

pytestmark = needs_browser

FOLDER = ".local/share/igisoro"
FILE = f"{FOLDER}/tournaments/cup.ini"
NAMES = "Keza", "Gatete", "<b>Iriza</b> & co", "Mugabo"
PLAYERS = "".join(f"[Player {i}]\nName={name}\nLeft=false\n" for i, name in enumerate(NAMES, 1))
TOURNAMENT = f"""[Tournament]
Format=1
Title=P5 Cup
Date=2026-12-30
System=all-play-all
PlannedRounds=0
Position=igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0
Kugereka=false
Kuvuna=false
MatchLength=0
Seconds=1800
Increment=0
Players=4
Rounds=1
LastPair=2
Port=0
Ended=false
{PLAYERS}
[Round 1]
Pairs=2
Pair1=1 1 2 * game any
Pair2=2 3 4 * game any
Byes=
"""
FILES = STILL | {FILE: TOURNAMENT, f"{FOLDER}/current-tournament": "cup"}


class Entrant:
    """A phone on the other computer."""

    def __init__(self, network, link, name):
        self.network = network
        self.port = urlsplit(link).port
        self.path = f"/v1/tournaments{urlsplit(link).path}"
        claim = network.ask(0, self.port, f"{self.path}/claim", player=NAMES.index(name))
        self.token = claim["token"]

    def pair(self):
        return self.network.look(0, self.port, self.path, self.token)["pair"]

    def play(self, route, **body):
        path = f"/v1/games/{self.pair()['game']}/{route}"
        assert "error" not in self.network.ask(0, self.port, path, self.token, **body)


def host_on_phones(network, launch):
    network.connect()
    app = launch(settings=INSTANT, files=FILES, prefix=network.computer(0))
    app.activate("window.tournament")
    app.press("Play on Phones")
    return app


def show_seats(app):
    app.activate("window.tournament")
    app.press("QR Code", "button")
    return app.find(re.compile("^http"), "label").name


def kill_once_saved(app, text):
    app.wait(lambda: text in (app.home / FILE).read_text(), "the tournament to be saved")
    app.restart()


def pick(phone, name):
    phone("press", name)
    phone("press", "Yes, I Am")
    phone("see", f"You are {name}.")


def test_from_the_qr_code_to_the_next_round_through_two_crashes(network, launch):
    app = host_on_phones(network, launch)
    link = show_seats(app)
    app.find("QR code of the link")
    app.find("Nobody has a phone yet")

    near = link.replace(network.ADDRESSES[0], "classroom.test")
    with open_in_phone(near, network.computer(0)) as phone:
        pick(phone, NAMES[2])
        assert app.nameless_controls("Free All Seats") == []
        app.press(f"Free the seat of {NAMES[2]}")
        app.press("Free", "button")
        phone("see", "The organiser has freed your name.")
        pick(phone, "Keza")
        phone("see", "Gatete has no phone yet.")

        gatete = Entrant(network, link, "Gatete")
        app.find("2 players have a phone")
        phone("play", "h2")
        phone("see", "Gatete’s turn")
        kill_once_saved(app, f"Port={gatete.port}")
        assert show_seats(app) == link
        app.find("2 players have a phone")
        app.key("Escape")
        app.find("On phones")

        gatete.play("moves", ply=1, move="a3")
        phone("see", "Your turn")
        gatete.play("resign")
        app.wait(lambda: has_state(app.find("Keza beat Gatete"), "pressed"), "the result")
        phone("press", "Back to the Tournament")
        phone("see", "You won against Gatete.")
        phone("visit", near)
        phone("see", "You are Keza.")

        others = {name: Entrant(network, link, name) for name in NAMES[2:]}
        app.press(f"Mugabo beat {NAMES[2]}")
        app.press("Next Round", "button")
        kill_once_saved(app, "[Round 2]")
        assert show_seats(app) == link
        app.find("4 players have a phone")
        app.key("Escape")

        (rival,) = (name for name, other in others.items() if other.pair()["opponent"] == 0)
        phone("choose", "Standings")
        phone("see", "Round 2 of 3")
        phone("press", "Back to the Game")
        phone("see", "How to Play")
        app.press(f"{rival} beat Keza")
        phone("see", f"You lost against {rival}.")

        phone("press", "Change the Name")
        phone("press", "Give Up the Name")
        phone("see", "Choose your name.")
        app.press("QR Code", "button")
        app.find("3 players have a phone")


def test_the_poster_leads_to_the_tournament_on_phones(network, launch):
    app = host_on_phones(network, launch)
    link = show_seats(app)
    app.key("Escape")
    app.press("Paper")
    app.click("Poster for Phones")
    assert link in save(app, "P5-Cup.pdf")
