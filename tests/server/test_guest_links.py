# SPDX-License-Identifier: GPL-3.0-or-later
"""A link works however its sentence ends, and a browser always gets a page."""

from urllib.parse import quote, urljoin

BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def test_link_at_the_end_of_a_sentence(server):
    page, code = server.request("GET", "/").body, server.invite().code
    for end in *".,;:!)]*_'", "...", ").", ".Thanks", *map(quote, '…”»。?" '):
        reply = server.request("GET", f"/{code}{end}")
        assert (reply.status, reply.body) == (200, page), end
    unknown = server.request("GET", "/BBBBBB.")
    assert (unknown.status, unknown.body) == (404, page)
    index = server.request("GET", "/index.html")
    assert (index.status, index.body) == (200, page)


def test_deeper_paths_lead_up_within_a_proxys_folder(server):
    code = server.invite().code
    for path, goal in (
        (f"{code}/", code),
        (f"{code.lower()}/index.html?a=b%20c&d", f"{code}?a=b%20c&d"),
        (f"{code}./a/b/", code),
        ("some/where", "not-found"),
        ("guest/missing.js", "not-found"),
    ):
        reply = server.request("GET", f"/{path}", headers=BROWSER)
        assert reply.status == 302
        assert urljoin(f"/games/{path}", reply.headers["Location"]) == f"/games/{goal}"


def test_browsers_get_a_page_and_programs_json(server):
    page = server.request("GET", "/").body
    for path in "/not-found", "/BCD", f"/{server.invite().code}B", "/%ff":
        reply = server.request("GET", path, headers=BROWSER)
        assert (reply.status, reply.body) == (404, page), path
        server.request("GET", path).expect(404, "not-found")
    # Java's own client asks for HTML too.
    server.request("GET", "/v1/games/BBBBBB", headers=BROWSER).expect(404, "not-found")
    server.request("POST", "/BBBBBB.", {}, headers=BROWSER).expect(404, "not-found")
