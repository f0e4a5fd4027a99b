"""The routes, as players use them."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from serving import Player, wait_until

STANDARD = "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0"
TSORO = "tsoro 3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3 s 0"
C2_WINS = "igisoro 1,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/1,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0"


def outcome(state):
    return state["result"], state["ending"]


def test_invitation(server):
    south = server.invite("Keza")
    assert re.fullmatch("[BCDFHJKMNPRSTWXYZ]{6}", south.code)
    assert re.fullmatch("[0-9a-f]{32}", south.token)
    assert south.state() == {
        "code": south.code,
        "version": 1,
        "first": STANDARD,
        "position": STANDARD,
        "from": 0,
        "moves": [],
        "turn": None,
        "playable": [],
        "result": "*",
        "ending": None,
        "south": "Keza",
        "north": None,
        "seat": "s",
        "present": {"s": True, "n": False},
        "claim_in": None,
        "draw_offer": None,
        "rematch_offer": None,
        "next": None,
        "wins": {"s": 0, "n": 0},
    }
    south.move(0, "d2").expect(409, "not-started")
    south.post("resign").expect(409, "not-started")
    south.post("rematch").expect(409, "not-started")

    north = server.join(f"{south.code[:3].lower()}%20-{south.code[3:]}", "")
    state = replace(north, token=None).state()
    assert (north.code, north.seat) == (south.code, "n")
    assert (state["north"], state["turn"], state["seat"]) == ("", "s", None)
    assert sorted(state["playable"]) == [f"{column}2" for column in "abcdefgh"]


def test_code_admits_one_guest(server):
    host = server.invite()
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: host.post("join", name="", key=""), range(8))
    assert sorted(reply.status for reply in replies) == [200] + [409] * 7


def test_key_recovers_the_seat_of_one_game(server):
    host = server.invite()
    guest = server.join(host.code, key="k")
    server.kill()
    server.start()
    assert server.join(host.code, key="k") == guest
    host.post("join", name="Gatete", key="other").expect(409, "full")
    assert server.join(server.invite().code, key="k").token != guest.token


@pytest.mark.parametrize("name", ["'); DROP TABLE games; --", '<b>"%s\\', "🌱" * 64])
def test_names_stay_text(server, name):
    south = server.invite(name)
    server.kill()
    server.start()
    assert south.state()["south"] == name


def test_bad_invitations(server):
    for body, error in [
        ({"name": "a" * 65}, "bad-name"),
        ({"name": "a\nb"}, "bad-name"),
        ({"name": "a\0b"}, "bad-request"),
        ({"name": "", "position": "chess"}, "bad-position"),
        ({"name": "", "position": STANDARD.replace("s 0", "s 100")}, "bad-position"),
        (b"", "bad-request"),
    ]:
        server.request("POST", "/v1/games", body).expect(400, error)


def test_moves_may_be_repeated(server):
    south, north = server.start_game()
    first = south.move(0, "d2").expect(200)
    assert south.move(0, "D2").expect(200) == first
    reply = north.move(1, "e3").expect(200)
    assert (reply["from"], reply["moves"], reply["version"]) == (1, ["e3"], first["version"] + 1)
    assert south.move(0, "d2").expect(200)["moves"] == ["d2", "e3"]


def test_refused_moves_change_nothing(server):
    south, north = server.start_game()
    south.move(0, "d2").expect(200)
    before = south.state()

    south.move(1, "c2").expect(409, "not-your-turn")
    south.move(0, "c2").expect(409, "wrong-ply")
    north.move(0, "d2").expect(409, "wrong-ply")
    north.move(2, "e3").expect(409, "wrong-ply")
    for token in None, "0" * 32, server.invite().token:
        replace(north, token=token).move(1, "e3").expect(401, "bad-token")
    replace(north, token="x").request("GET").expect(401, "bad-token")
    for move in "c2", "a4", "e3r1", "z9", "":
        north.move(1, move).expect(422, "illegal-move")
    for body in b'{"ply": 1, "move": "e3"', {"ply": "1", "move": "e3"}, {"ply": 1}:
        north.request("POST", "/moves", body).expect(400, "bad-request")
    north.post("moves", ply=1, move="e3", more="x" * 5000).expect(413, "too-large")
    assert south.state() == before


def test_unknown_routes(server):
    for path in "/v1/games/BBBBBB", "/v1/games/AEIOU", "/v1/games/%ff", "/v2", "/guest/../x":
        server.request("GET", path).expect(404, "not-found")
    reply = server.invite().request("PUT")
    reply.expect(405, "bad-method")
    assert reply.headers["Allow"] == "GET, DELETE"


def test_game_ends_by_the_rules(server):
    south, north = server.start_game(position=C2_WINS)
    assert outcome(south.move(0, "c2").expect(200)) == ("1-0", "no-move")
    south.move(0, "c2").expect(200)
    north.move(1, "a3").expect(409, "game-over")

    south, _ = server.start_game(position=STANDARD.replace("s 0", "s 99"))
    assert outcome(south.move(0, "d2").expect(200)) == ("1/2-1/2", "move-limit")


def test_resignation(server):
    south, north = server.start_game()
    state = north.post("resign").expect(200)
    assert (*outcome(state), state["turn"]) == ("1-0", "resignation", None)
    assert north.post("resign").expect(200) == state
    south.post("resign").expect(409, "game-over")
    south.move(0, "d2").expect(409, "game-over")


def test_draw(server):
    south, north = server.start_game()

    def offer_after(reply):
        return reply.expect(200)["draw_offer"]

    assert offer_after(south.post("draw", ply=0, agree=True)) == "s"
    assert offer_after(north.post("draw", ply=0, agree=False)) is None
    assert offer_after(south.post("draw", ply=0, agree=True)) is None
    assert offer_after(north.post("draw", ply=0, agree=True)) == "n"
    assert offer_after(south.move(0, "d2")) is None
    assert offer_after(north.post("draw", ply=1, agree=True)) == "n"
    assert offer_after(north.move(1, "e3")) == "n"
    south.post("draw", ply=1, agree=True).expect(409, "wrong-ply")
    for _ in range(2):
        state = south.post("draw", ply=2, agree=True).expect(200)
        assert (*outcome(state), state["draw_offer"]) == ("1/2-1/2", "agreement", None)


def test_claim(serve):
    south, north = serve("--absent-after", 0.05, "--claim-after", 0.2).start_game()
    with south.events() as events:
        with north.events():
            south.post("claim").expect(409, "too-early")
            assert south.state()["claim_in"] is None
        events.until(lambda event: event["claim_in"] is not None and not event["present"]["n"])
    wait_until(lambda: south.state()["claim_in"] == 0)
    for _ in range(2):
        assert outcome(south.post("claim").expect(200)) == ("1-0", "abandoned")
    north.post("claim").expect(409, "game-over")


def test_absence_counts_from_a_restart(serve):
    server = serve("--claim-after", 1000)
    south, _ = server.start_game()
    server.kill()
    server.start()
    assert 800 < south.state()["claim_in"] <= 1000
    south.post("claim").expect(409, "too-early")


def test_rematch_swaps_seats_and_seeds(server):
    south, north = server.start_game(position=C2_WINS)
    south.post("rematch").expect(409, "game-not-over")
    south.move(0, "c2").expect(200)
    for _ in range(2):
        state = south.post("rematch").expect(200)
        assert (state["rematch_offer"], state["next"]) == ("s", None)
    code = north.post("rematch").expect(200)["next"]
    assert south.post("rematch").expect(200)["next"] == code

    server.kill()
    server.start()
    state = south.follow(code).state()
    assert (state["seat"], north.follow(code).seat) == ("n", "s")
    assert (state["south"], state["north"], state["wins"]) == ("Gatete", "Keza", {"s": 0, "n": 1})
    assert state["first"] == (
        "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,2,0,1/0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,1 s 0"
    )


def test_cancelling(server):
    host = server.invite()
    replace(host, token=None).request("DELETE").expect(401, "bad-token")
    with host.events() as events:
        events.next()
        host.request("DELETE").expect(200)
        assert events.next() is None
    host.request("GET", "/events").expect(404, "not-found")
    server.start_game()[0].request("DELETE").expect(409, "started")


def test_pairing(server):
    first = server.pair(key="a")
    other_rules = server.pair(position=TSORO, key="a")
    assert server.pair(key="a") == first
    second = server.pair(key="b")
    assert (first.seat, second.seat, other_rules.seat) == ("s", "n", "s")
    assert first.code == second.code != other_rules.code
    assert (server.pair(key="a"), server.pair(key="b")) == (first, second)

    other_rules.request("DELETE").expect(200)
    server.invite(position=TSORO)
    assert server.pair(position=TSORO).seat == "s"


def test_pairings_merge_when_both_are_back(server):
    first = server.pair("Keza", key="a")
    with first.events("?lease=1") as events:
        events.until(lambda event: event is None)
    second = server.pair("Gatete")
    assert second.seat == "s"

    with second.events() as waiting, first.events() as back:
        assert back.until(lambda event: event["next"])["next"] == second.code
        waiting.until(lambda event: event["north"] == "Keza")
    assert first.follow(second.code).seat == "n"
    assert server.pair(key="a") == first
    for player in first, second:
        player.request("DELETE").expect(409, "started")
    first.post("join", name="").expect(409, "full")


def test_cancelling_races_with_pairing(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            first = server.pair()
            cancel, pair = pool.submit(first.request, "DELETE"), pool.submit(server.pair)
            second = pair.result()
            assert (cancel.result().status, second.seat) in {(200, "s"), (409, "n")}
            second.request("DELETE")


def test_events_resume(server):
    south, north = server.start_game()
    with north.events() as events:
        assert events.next() == north.state() | {"id": 0}
        for ply, (player, move) in enumerate([(south, "d2"), (north, "e3")]):
            player.move(ply, move).expect(200)
            event = events.next()
            assert (event["id"], event["from"], event["moves"]) == (ply + 1, ply, [move])

    watcher = Player(server, south.code, None, None)
    for last_id, start in ("1", 1), ("2", 2), ("3", 0), ("-1", 0), ("x", 0):
        with watcher.events(headers={"Last-Event-ID": last_id}) as events:
            event = events.next()
            assert (event["id"], event["from"], event["moves"]) == (2, start, ["d2", "e3"][start:])
    south.request("GET", "/events?lease=soon").expect(400, "bad-request")


def test_heartbeat(serve):
    with serve("--heartbeat", 0.05).invite().events() as events:
        events.next()
        assert [events.response.readline() for _ in range(4)] == [b":\n", b"\n"] * 2


def test_draft_and_steps(server):
    presets = server.request("GET", "/v1/presets").expect(200)["presets"]
    assert [preset["id"] for preset in presets] == ["standard", "traditional", "tsoro"]
    south, north = server.start_game(position=presets[2]["position"])
    before = south.state()

    asked = south.post("draft", ply=0, pit="c1", answers=[]).expect(200)
    assert asked == {
        "steps": [{"kind": "lift", "pit": "c1", "seeds": 3}],
        "choice": {"kind": "clockwise", "pit": "c1", "seeds": 0},
    }
    done = south.post("draft", ply=0, pit="c1", answers=[True]).expect(200)
    assert (done["steps"][0], done["move"]) == ({"kind": "sow", "pits": ["b1", "a1", "a2"]}, "c1cw")
    south.post("draft", ply=0, pit="c1", answers=[True, True]).expect(422, "illegal-move")
    south.post("draft", ply=0, pit="h1", answers=[]).expect(422, "illegal-move")
    north.post("draft", ply=0, pit="c4", answers=[]).expect(409, "not-your-turn")
    north.request("GET", "/moves/0").expect(404, "not-found")
    assert south.state() == before

    after = south.move(0, "c1cw").expect(200)["position"]
    assert north.request("GET", "/moves/0").expect(200) == {
        "seat": "s",
        "before": TSORO,
        "steps": asked["steps"] + done["steps"],
        "after": after,
    }


def test_guest_page(server):
    page = server.request("GET", "/")
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert page.headers["Referrer-Policy"] == "no-referrer"

    cached = {"If-None-Match": page.headers["ETag"]}
    assert server.request("GET", "/", headers=cached).status == 304
    assert server.request("GET", f"/{server.invite().code.lower()}").body == page.body
    unknown = server.request("GET", "/BBBBBB", headers=cached)
    assert (unknown.status, unknown.body) == (404, page.body)
    assert server.request("HEAD", "/guest/icon.svg").headers["Content-Type"] == "image/svg+xml"
