"""Clients that send too much, too slowly, or too often."""

import contextlib
import itertools
import json
import resource
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from serving import Reply, wait_until

POST = b"POST /v1/games HTTP/1.1\r\nHost: a\r\n"
PRESETS = b"GET /v1/presets HTTP/1.1\r\nHost: a\r\n\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


def wrong_codes():
    return ("".join(letters) for letters in itertools.product("BCDFHA", repeat=6))


def ask(server, request):
    with server.connect() as connection:
        connection.sendall(request)
        return Reply.receive(connection)


def read_to_end(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


@pytest.mark.parametrize(
    "request_text",
    [
        pytest.param(POST + b"Content-Length: 50000000\r\n\r\n", id="announced"),
        pytest.param(POST + b"Content-Length: 5000000\r\n\r\n" + b" " * 5000000, id="sent"),
        pytest.param(POST + b"Content-Length: 5000\r\nExpect: 100-continue\r\n\r\n", id="expect"),
        pytest.param(CHUNKED + (b"400\r\n" + b" " * 1024 + b"\r\n") * 5, id="chunks"),
        pytest.param(POST + b"Cookie: " + b"x" * 100000, id="header"),
    ],
)
def test_oversized_request_is_stopped_before_its_end(server, request_text):
    ask(server, request_text).expect(413, "too-large")
    server.start_game()


@pytest.mark.parametrize(
    "request_text",
    [
        b"hello\r\n\r\n",
        b"GET / HTTP/1.1\r\n\r\n",
        b"\0\xff\n\n",
        b"GET https://a/ HTTP/1.1\r\nHost: a\r\n\r\n",
        POST + b"Content-Length: -5\r\n\r\n",
    ],
)
def test_broken_http(server, request_text):
    ask(server, request_text).expect(400, "bad-request")


def test_unusual_but_valid_requests(server):
    body = b'{"name": "Keza"}'
    ask(server, CHUNKED + b"10\r\n" + body + b"\r\n0\r\n\r\n").expect(201)
    ask(server, b"GET /v1/presets HTTP/1.0\r\n\r\n").expect(200)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    server.request("POST", "/v1/games", body.ljust(4096), headers=form).expect(201)

    with server.connect() as connection:
        connection.sendall(POST + b"Content-Length: 16\r\nExpect: 100-continue\r\n\r\n")
        assert connection.recv(65536).startswith(b"HTTP/1.1 100 ")
        connection.sendall(body)
        code = Reply.receive(connection).expect(201)["code"]
        for byte in PRESETS:
            connection.sendall(bytes([byte]))
        Reply.receive(connection).expect(200)
        stream = f"GET /v1/games/{code}/events?lease=1 HTTP/1.0\r\nHost: a\r\n\r\n"
        connection.sendall(stream.encode())
        assert b"\r\n\r\nid: 0\ndata: {" in read_to_end(connection)


def test_client_that_sends_ahead_is_told_to_send_again(server):
    assert ask(server, PRESETS * 2).headers["Connection"] == "close"


def test_stalling_clients_are_answered_and_hold_nobody_up(serve):
    patient = serve()
    south, _ = patient.start_game()
    patient.stop()

    server = serve("--request-time", 0.3)
    move = json.dumps({"ply": 0, "move": "d2"})
    head = f"POST /v1/games/{south.code}/moves HTTP/1.1\r\nHost: a\r\n"
    rest = f"Authorization: Bearer {south.token}\r\nContent-Length: {len(move) + 1}\r\n\r\n{move}"
    with ThreadPoolExecutor() as pool:
        for reply in pool.map(lambda text: ask(server, text.encode()), ["", head, head + rest]):
            reply.expect(408, "too-slow")
    server.stop()

    patient.start()
    with patient.connect() as stalled:
        stalled.sendall((head + rest).encode())
        assert south.state()["moves"] == []
        patient.stop()


def test_idle_connection_is_closed(serve):
    with serve("--idle-time", 0.05).connect() as connection:
        connection.sendall(PRESETS)
        Reply.receive(connection).expect(200)
        assert read_to_end(connection) == b""


def test_stream_that_is_never_read_is_dropped(serve):
    server = serve("--absent-after", 0.01)
    south, north = server.start_game(name="🌱" * 64)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /v1/games/{north.code}/events HTTP/1.1\r\nHost: a\r\n"
            f"Authorization: Bearer {north.token}\r\n\r\n".encode()
        )
        deaf.recv(1)
        with south.events() as events:
            assert events.next()["present"]["n"]

        # South comes and goes, and each time North is told.
        wait_until(lambda: not south.state()["present"]["n"])


@pytest.mark.parametrize(
    ("flag", "status", "error"),
    [("--connections", 503, "unavailable"), ("--connections-per-address", 429, "too-many")],
)
def test_open_connections(serve, flag, status, error):
    server = serve(flag, 2)
    with server.connect(), server.connect():
        server.request("GET", "/v1/presets").expect(status, error)
    wait_until(lambda: server.request("GET", "/v1/presets").status == 200)


def test_few_descriptors_give_an_answer(serve):
    server = serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100)))
    with contextlib.ExitStack() as stack:
        for _ in range(60):
            stack.enter_context(server.connect())
        server.request("GET", "/v1/presets").expect(503, "unavailable")
    wait_until(lambda: server.request("GET", "/v1/presets").status == 200)


def test_number_of_games(serve):
    server = serve("--games", 3, "--games-per-address", 2, "--trust-forwarded")

    def invite(address):
        return server.request("POST", "/v1/games", {"name": ""}, None, {"X-Forwarded-For": address})

    host = server.invite()
    invite("2001:db8::1").expect(201)
    invite("2001:db8::2").expect(201)
    invite("192.0.2.9, 2001:db8::3").expect(429, "too-many")
    invite("2001:db8:0:1::1").expect(503, "unavailable")
    host.request("DELETE").expect(200)
    invite("2001:db8:0:1::1").expect(201)


def test_connections_behind_a_proxy(serve):
    server = serve("--connections-per-address", 1, "--trust-forwarded")
    first, second = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))
    with server.invite().events(headers=first):
        server.request("GET", "/v1/presets", headers=first).expect(429, "too-many")
        server.request("GET", "/v1/presets", headers=second).expect(200)


def test_guessing_stops_guessers_but_no_player(serve):
    server = serve("--misses-per-address", 3)
    south, open_game = server.invite(), server.invite()
    north = server.join(south.code, key="k")
    for number, code in enumerate(itertools.islice(wrong_codes(), 10)):
        forged = {"X-Forwarded-For": f"192.0.2.{number}"}
        reply = server.request("POST", f"/v1/games/{code}/join", {"name": ""}, None, forged)
    reply.expect(429, "too-many")
    assert int(reply.headers["Retry-After"]) > 0

    server.request("GET", f"/v1/games/{open_game.code}").expect(429, "too-many")
    server.request("GET", f"/v1/games/{open_game.code}", token="x").expect(429, "too-many")
    assert server.request("GET", f"/{south.code}").body == server.request("GET", "/").body
    south.move(0, "d2").expect(200)
    assert server.join(south.code, key="k") == north
    assert "127.0.0.1 has reached its limit of wrong codes" in server.log.read_text()


def test_default_limit_on_guessing(server):
    codes = itertools.islice(wrong_codes(), 400)
    assert 429 in (server.request("GET", f"/v1/games/{code}").status for code in codes)


def test_class_of_forty(server):
    mistakes = wrong_codes()
    with contextlib.ExitStack() as stack:
        for _ in range(20):
            south = server.invite()
            for code in itertools.islice(mistakes, 8):
                assert server.request("GET", f"/{code}").status == 404
                server.request("GET", f"/v1/games/{code}").expect(404, "not-found")
            north = server.join(south.code)
            south.post("resign").expect(200)
            for player in south, north:
                assert server.request("GET", f"/{player.code}").status == 200
                stack.enter_context(player.events())
                player.post("rematch").expect(200)
                stack.enter_context(server.pair().events())
