# SPDX-License-Identifier: GPL-3.0-or-later
"""Terms, the set-up, matches and Fuva."""

import pytest

from serving import Player

EMPTY = "0,0,0,0,0,0,0,0"
FOURS = "4,4,4,4,4,4,4,4"
START = f"igisoro {EMPTY}/{FOURS}/{FOURS}/{EMPTY} s 0"
FUVA = f"fuva 2,2,2,2,2,2,2,2/{EMPTY}/{EMPTY}/2,2,2,2,2,2,2,2 s 0"
TSORO = "tsoro " + "/".join(["3,3,3,3,3,3,3"] * 4) + " s 0"
KUVUNA = {"opening": "kuvuna"}
MOVES = {"s": ["g2", "f2"], "n": ["b3", "c3"]}
NEW_GAMES = [
    KUVUNA,
    {"arrange": True},
    {"match": 3},
    {"clock": {"seconds": 300, "increment": 5}},
    {"position": FUVA},
]
ORDINARY_FIELDS = {
    *("code", "version", "first", "position", "from", "moves", "turn", "playable", "result"),
    *("ending", "south", "north", "present", "wins", "seat", "claim_in", "draw_offer"),
    *("rematch_offer", "next"),
}


def start(server, **terms):
    south = server.invite(**terms)
    return south, server.join(south.code, protocol=2)


def open_both(*players):
    for player in players:
        state = player.post("opening", moves=MOVES[player.seat]).expect(200)
    return state


def watcher(player):
    return Player(player.server, player.code, None, None)


def play_again(*players):
    for player in players:
        code = player.post("rematch").expect(200)["next"]
    return [player.follow(code) for player in players]


def board(position):
    return position.split()[1].split("/")


def test_state_repeats_only_the_terms_in_use(server):
    state = server.invite(opening=None, arrange=False, match=0, clock=None).state()
    assert set(state) == ORDINARY_FIELDS
    assert set(server.invite(position=FUVA).state()) == ORDINARY_FIELDS
    assert set(server.invite(match=5).state()) == ORDINARY_FIELDS | {"match"}

    terms = KUVUNA | {"arrange": True, "match": 7, "clock": {"seconds": 10, "increment": 180}}
    state = server.invite(**terms).state()
    assert {name: state[name] for name in set(state) - ORDINARY_FIELDS} == terms | {
        "openings": {"s": None, "n": None},
        "lot": False,
        "time_left": {"s": 10000, "n": 10000},
        "clock_starts_in": None,
    }


@pytest.mark.parametrize("route", ["/v1/games", "/v1/pairings"])
def test_bad_terms_are_named(server, route):
    wrong = {
        "opening": ["", "turns", True, 1, ["kuvuna"]],
        "arrange": ["true", 1, {}],
        "match": [4, -1, 8, 2**32 + 1, "3", 3.5, True],
        "clock": [
            *(300, "5+3", [], {}, {"increment": 5}),
            *({"seconds": n} for n in (0, 9, -10, 10801, 2**32 + 60, 60.5, "60", True)),
            *({"seconds": 60, "increment": n} for n in (-1, 181, 0.5, "1")),
        ],
    }
    for name, values in wrong.items():
        for value in values:
            reply = server.request("POST", route, {"name": "", name: value})
            assert name in reply.expect(400, "bad-request")["message"]

    for terms in KUVUNA, {"arrange": True}:
        for position, error in [
            (TSORO, "bad-request"),
            (FUVA, "bad-request"),
            (f"igisoro {EMPTY}/{EMPTY}/{FOURS}/{EMPTY} s 0", "bad-position"),
            (f"igisoro {EMPTY}/{FOURS}/{EMPTY}/{EMPTY} n 0", "bad-position"),
        ]:
            body = terms | {"name": "", "position": position}
            server.request("POST", route, body).expect(400, error)


def test_old_client_is_refused_before_it_is_seated(server):
    for terms in NEW_GAMES:
        host = server.invite(**terms)
        before = host.state()
        host.post("join", name="Old", key="k").expect(409, "too-old")
        host.post("join", name="Old", protocol=1).expect(409, "too-old")
        host.post("join", name="Odd", protocol="2").expect(400, "bad-request")
        assert host.state() == before
        server.join(host.code, protocol=3)
        host.post("join", name="Late", protocol=2).expect(409, "full")
    server.join(server.invite().code, protocol=2)


def test_pairing_needs_the_same_terms(server):
    kinds = [{}, *NEW_GAMES, {"match": 5}, {"clock": {"seconds": 300}}]
    waiting = [server.pair(key="one key", **terms) for terms in kinds]
    assert len({player.code for player in waiting}) == len(kinds)
    waiting[1].post("opening", moves=MOVES["s"]).expect(409, "not-started")
    for player, terms in zip(waiting, kinds, strict=True):
        assert server.pair(key="one key", **terms) == player
        assert server.pair(**terms).code == player.code


def test_presets(server):
    def presets(query):
        reply = server.request("GET", f"/v1/presets{query}").expect(200)
        assert reply.get("protocol") == (2 if query else None)
        return {preset.pop("id"): preset for preset in reply["presets"]}

    assert presets("")["standard"] == {"position": START}
    offered = presets("?protocol=2")
    assert offered["fuva"] == {"position": FUVA, "setup": False}
    assert offered["standard"] == {"position": START, "setup": True}
    assert offered["traditional"]["opening"] == "kuvuna"

    uneven = presets("?protocol=2&handicap=8")
    assert board(uneven["standard"]["position"])[1:3] == ["5,5,5,5,5,5,5,5", "3,3,3,3,3,3,3,3"]
    assert uneven["tsoro"] == offered["tsoro"]
    for query in "protocol=x", "protocol=0", "handicap=17", "handicap=-17":
        server.request("GET", f"/v1/presets?{query}").expect(400, "bad-request")


def test_fuva_captures_leave_the_board(server):
    position = f"fuva 2,0,0,0,0,3,0,0/0,0,0,0,0,1,0,0/0,0,0,0,0,0,0,2/{EMPTY} s 0"
    south, _ = start(server, position=position)
    steps = south.post("draft", ply=0, pit="h2", answers=[]).expect(200)["steps"]
    assert steps[-2:] == [
        {"kind": "capture", "pit": "f2", "pits": ["f3", "f4"], "seeds": 4, "off": True},
        {"kind": "end", "pit": "f2", "stop": "captured"},
    ]


def test_kuvuna_gives_the_first_position(server):
    south, north = start(server, **KUVUNA)
    state = south.state()
    assert [state[name] for name in ("turn", "playable", "result")] == [None, [], "*"]
    south.move(0, "d2").expect(409, "setting-up")
    south.post("draft", ply=0, pit="d2", answers=[]).expect(409, "setting-up")
    north.post("draw", ply=0, agree=True).expect(409, "setting-up")
    north.post("rematch").expect(409, "game-not-over")

    draft = south.post("opening/draft", moves=[]).expect(200)
    assert (draft["steps"], len(draft["playable"])) == ([], 8)
    halves = [p.post("opening/draft", moves=MOVES[p.seat]).expect(200) for p in (south, north)]
    assert halves[0]["steps"][0]["pit"] == "f2"
    assert halves[0]["playable"] == []
    assert south.state() == state

    state = open_both(south, north)
    assert board(state["first"]) == (
        board(halves[1]["position"])[:2] + board(halves[0]["position"])[2:]
    )
    assert state["position"] == state["first"]
    assert state["first"].endswith(f" {state['turn']} 0")
    assert (state["lot"], state["moves"]) == (True, [])
    assert {seat: half["moves"] for seat, half in state["openings"].items()} == MOVES

    replay = watcher(south).request("GET", "/opening").expect(200)
    assert replay["start"] == START
    assert replay["n"][0]["after"] == replay["n"][1]["before"]
    assert replay["n"][1]["after"] == halves[1]["position"]

    (south, north)[state["turn"] == "n"].move(0, state["playable"][0]).expect(200)
    assert open_both(south, north)["first"] == state["first"]
    south.post("opening", moves=["a2", "c2"]).expect(409, "opening-sent")


def test_lot_falls_both_ways(server):
    assert {open_both(*start(server, **KUVUNA))["turn"] for _ in range(40)} == {"s", "n"}


def test_one_opening_tells_others_nothing(server):
    south, north = start(server, arrange=True, **KUVUNA)
    others = north, watcher(south)

    def look():
        routes = "", "/opening", "/opening/patterns", "/moves/0"
        draft = north.post("opening/draft", moves=["b3"]).body
        return [draft, *(other.request("GET", route).body for other in others for route in routes)]

    before = look()
    with north.events() as theirs, others[1].events() as public, south.events() as own:
        for events in theirs, public, own:
            events.next()
        half = {"seeds": {"a1": 3, "c2": 29}, "moves": ["a1", "c2"]}
        state = south.post("opening", **half).expect(200)
        assert state["openings"] == own.next()["openings"] == {"s": half, "n": None}
        assert (state["turn"], state["first"]) == (None, START)
        assert look() == before

        open_both(north)
        for events in theirs, public:
            assert events.next()["openings"]["s"] == half


def test_bad_openings_change_nothing(server):
    south, north = start(server, **KUVUNA)
    before = south.state()
    for moves in [], ["g2"], ["g2", "g2"], ["b3", "c3"], ["g2", "f2", "a2"], ["g2r1", "f2"]:
        south.post("opening", moves=moves).expect(422, "illegal-move")
    for moves in None, "g2 f2", ["g2", 5], {}:
        south.post("opening", moves=moves).expect(400, "bad-request")
    south.post("opening", moves=["a1"], seeds={"a1": 32}).expect(422, "illegal-seeds")
    watcher(south).post("opening", moves=MOVES["s"]).expect(401, "bad-token")
    assert south.state() == before

    south, north = start(server, arrange=True)
    for seeds in {}, {"a4": 31}, {"a4": 288}, {"a1": 32}, {"z9": 32}:
        north.post("opening", seeds=seeds).expect(422, "illegal-seeds")
    for seeds in [], {"a4": 33, "b4": -1}, {"a4": "32"}:
        north.post("opening", seeds=seeds).expect(400, "bad-request")
    north.post("opening", moves=["b3"]).expect(422, "illegal-move")

    south, _ = server.start_game()
    south.post("opening", moves=MOVES["s"]).expect(409, "no-opening")
    south.request("GET", "/opening").expect(409, "no-opening")


def test_half_without_a_move(server):
    position = f"igisoro 1,1,1,0,0,0,0,0/{EMPTY}/{EMPTY}/2,0,0,0,0,0,0,0 s 0"
    _, north = start(server, position=position, arrange=True)
    north.post("opening", moves=[]).expect(422, "illegal-seeds")

    south, north = start(server, position=position, **KUVUNA)
    south.post("opening", moves=["a1"]).expect(200)
    state = north.post("opening", moves=[]).expect(200)
    assert (state["turn"], state["ending"]) == (None, "no-move")
    assert state["result"] == ("0-1" if state["first"].endswith("s 0") else "1-0")
    assert play_again(south, north)[0].state()["first"] == position


def test_each_seat_arranges_and_takes_its_seeds_along(server):
    south, north = start(server, arrange=True)
    patterns = north.request("GET", "/opening/patterns").expect(200)["patterns"]
    seeds = {pattern["id"]: pattern["seeds"] for pattern in patterns}
    north.post("opening", seeds=seeds["outer-row"]).expect(200)
    state = south.post("opening", seeds={"a1": 3, "c2": 29}).expect(200)
    assert board(state["first"]) == [FOURS, EMPTY, "0,0,29,0,0,0,0,0", "3,0,0,0,0,0,0,0"]
    assert (state["turn"], state["lot"]) == ("s", False)

    south.post("resign").expect(200)
    north, south = play_again(south, north)
    assert (south.seat, south.state()["turn"]) == ("s", None)
    south.post("opening", moves=[]).expect(200)
    state = north.post("opening", moves=[]).expect(200)
    assert board(state["first"]) == ["0,0,0,0,0,0,0,3", "0,0,0,0,0,29,0,0", EMPTY, FOURS]


def test_kills_during_the_set_up_lose_nothing(server):
    south = server.invite(**KUVUNA)
    own = open_both(south)["openings"]
    server.kill()
    server.start()
    north = server.join(south.code, protocol=2)
    assert south.state()["openings"] == own
    assert north.state()["openings"] == {"s": None, "n": None}

    state = open_both(north)
    server.kill()
    server.start()
    for name in "first", "turn", "lot", "openings", "version":
        assert north.state()[name] == state[name]


def test_set_up_can_be_resigned_or_claimed(serve):
    server = serve("--claim-after", 0.01, "--absent-after", 0.01)
    south, north = start(server, **KUVUNA)
    open_both(south)
    south.post("resign").expect(200)
    assert north.state()["openings"] == {"s": None, "n": None}
    north.post("opening", moves=MOVES["n"]).expect(409, "game-over")

    south, north = start(server, **KUVUNA)
    with south.events() as events:
        events.until(lambda state: not state["present"]["n"])
        assert south.post("claim").expect(200)["ending"] == "abandoned"


def test_match_after_kuvuna(server):
    south, north = start(server, match=2, **KUVUNA)

    def next_game():
        players = play_again(south, north)
        assert [player.seat for player in players] == ["s", "n"]
        assert players[0].state()["first"] == START
        server.kill()
        server.start()
        return *players, open_both(*players)

    open_both(south, north)
    south.post("resign").expect(200)
    south, north, state = next_game()
    assert (state["turn"], state["lot"], state["wins"]) == ("n", False, {"s": 0, "n": 1})

    for player in south, north:
        player.post("draw", ply=0, agree=True).expect(200)
    south, north, state = next_game()
    assert (state["lot"], state["wins"]) == (True, {"s": 0, "n": 1})

    south.post("resign").expect(200)
    south, north, state = next_game()
    assert (state["lot"], state["wins"], state["match"]) == (True, {"s": 0, "n": 0}, 2)


def test_match_in_turns_swaps_seats(server):
    south, north = start(server, match=2, clock={"seconds": 600})
    south.move(0, "d2").expect(200)
    north.post("resign").expect(200)
    state = play_again(south, north)[0].state()
    assert (state["seat"], state["wins"]) == ("n", {"s": 0, "n": 1})
    assert (state["time_left"], state["clock_starts_in"]) == ({"s": 600000, "n": 600000}, None)
