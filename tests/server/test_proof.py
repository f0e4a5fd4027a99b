# SPDX-License-Identifier: GPL-3.0-or-later
"""The host's proof that it knows a seat, worked out here as docs/protocol.md says."""

import hashlib
import hmac

import pytest

NONCE = "0123456789abcdef"


def expected(player, address):
    key = hashlib.sha256(player.token.encode()).hexdigest()
    message = f"igisoro host\n{player.code}\n{address}\n{NONCE}"
    return hmac.new(key.encode(), message.encode(), "sha256").hexdigest()


def test_proof_names_the_address_that_was_reached(serve):
    server = serve("--trust-forwarded")
    south = server.invite()
    path = f"/v1/games/{south.code}/proof?nonce={NONCE}"
    assert server.request("GET", path).expect(200) == {"s": expected(south, server.url), "n": None}

    north = server.join(south.code)
    claims = {"Host": "127.0.0.2:1", "X-Forwarded-Host": "127.0.0.2:1"}
    proofs = server.request("GET", path, headers=claims).expect(200)
    assert proofs == {"s": expected(south, server.url), "n": expected(north, server.url)}


@pytest.mark.parametrize("query", ["", "?nonce=", "?nonce=short", "?nonce=" + "a" * 129])
def test_bad_nonce(server, query):
    path = f"/v1/games/{server.invite().code}/proof{query}"
    server.request("GET", path).expect(400, "bad-request")
