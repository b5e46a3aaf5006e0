"""A public host, whose proxy is at 127.0.0.1. Each test comes from an address of its own."""

import itertools
import re
import socket
import sys
import time
from pathlib import Path

import httpx
import pytest
from fastapi.routing import iter_route_contexts
from pydantic import ValidationError

from app.cli import serve
from app.play.randomness import CODE_LETTERS
from app.settings import OWN_PATHS, Settings
from app.web import guards
from app.web.app import create_app
from tests.support.campaign import exported
from tests.support.group import Group
from tests.support.server import ROOT, Server

PASSWORD = "open sesame"
VISITORS = (f"198.51.100.{number}" for number in itertools.count(1))
UNUSED_CODES = [f"AAAA{first}{second}" for first in CODE_LETTERS for second in CODE_LETTERS]


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    settings = {"rate_limits": "on", "password": PASSWORD, "trusted_proxies": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("guarded") / "cooltable.db", **settings) as running:
        yield running


@pytest.fixture
def server(host):
    host.http.cookies.clear()
    host.http.headers.update({"X-Forwarded-For": next(VISITORS), guards.PASSWORD_HEADER: PASSWORD})
    return host


def guess_wrongly(http, headers=lambda number: {}):
    codes = UNUSED_CODES[: guards.WRONG_CODES.amount]
    assert {http.get(f"/t/{code}", headers=headers(n)).status_code for n, code in enumerate(codes)} == {404}


def until_refused(send, limit):
    """Twice the limit, since its window may turn over on the way."""
    return next(reply for _ in range(2 * limit.amount + 1) if (reply := send()).status_code == 429)


def test_a_full_table_behind_one_address_meets_no_limit(server):
    group = Group(server, [f"Player {number}" for number in range(19)]).start()
    players = sorted(group.seat.keys() - {"GM", "TV"})
    for name in players:
        assert server.http.get(f"/join?code=TYPO{name[-2:]}").status_code == 404
        assert server.http.get(f"/t/{group.code}").status_code == 200
    for _ in range(10):
        for giver, receiver in zip(players, [*players[1:], players[0]], strict=True):
            group.act(giver, "toss", to=group.seat[receiver])


def test_a_seat_that_floods_is_slowed_but_can_pause_and_slows_nobody_else(group):
    refused = until_refused(lambda: group.send("Ana", "toss", points=0), guards.ACTING)
    assert refused.json()["error"] == "too_fast"
    assert 1 <= int(refused.headers["retry-after"]) <= 10
    tap = {"url": f"/t/{group.code}/act", "headers": group.headers("Ana"), "data": {"type": "toss"}}
    until_refused(lambda: group.server.http.post(**tap), guards.ACTING)
    group.act("Ben", "toss", to=group.seat["Cy"])
    group.act("Ana", "pause")


def test_pauses_are_not_counted_against_anyone(group):
    assert {group.send("Ana", "pause").status_code for _ in range(guards.ACTING.amount + 1)} == {200}
    assert group.send("Ana", "toss", points=0).status_code == 422


def test_a_guesser_cannot_tell_a_right_code_from_a_wrong_one_while_key_holders_play_on(server, group):
    guess_wrongly(server.http)

    def answers(code):
        cookie = {"Cookie": f"cooltable_{code}_tv=made-up"}
        replies = [
            server.http.get(f"/t/{code}"),
            server.http.get(f"/join?code={code}"),
            server.http.post(f"/api/tables/{code}/seats", json={"name": "Eve"}),
            server.http.post(f"/t/{code}/act?as=tv", headers=cookie),
            server.http.get("/", headers=cookie),
        ]
        return [(reply.status_code, "set-cookie" in reply.headers) for reply in replies]

    assert answers(group.code) == answers("XXXXXX") == [(status, False) for status in (429, 429, 429, 401, 200)]
    assert group.page("Ana").status_code == 200
    assert server.http.get(f"/t/{group.code}", headers={"X-Forwarded-For": next(VISITORS)}).status_code == 200


def test_a_tab_that_keeps_asking_for_one_deleted_table_locks_nobody_out(server):
    assert {server.http.get("/t/XXXXXX").status_code for _ in range(guards.WRONG_CODES.amount + 1)} == {404}


@pytest.mark.parametrize("forwarded", ["2001:db8::{}", "203.0.113.{}, 192.0.2.1"], ids=["one network", "made up"])
def test_a_visitor_cannot_shed_their_count_by_changing_address(server, forwarded):
    guess_wrongly(server.http, lambda number: {"X-Forwarded-For": forwarded.format(number)})
    assert server.http.get("/t/XXXXXX", headers={"X-Forwarded-For": forwarded.format(99)}).status_code == 429


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_forwarded_headers_are_believed_only_from_the_trusted_proxy(server):
    def cookie(http):
        form = {"name": "Tuesday", "password": PASSWORD}
        return http.post("/tables", data=form, headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]

    with httpx.Client(base_url=server.url, transport=httpx.HTTPTransport(local_address="127.0.0.2")) as stranger:
        assert "Secure" in cookie(server.http)
        assert "Secure" not in cookie(stranger)
        guess_wrongly(stranger, lambda number: {"X-Forwarded-For": f"203.0.113.{number}"})
        assert stranger.get("/t/XXXXXX", headers={"X-Forwarded-For": "203.0.113.99"}).status_code == 429


@pytest.mark.parametrize("path", ["/api/tables", "/tables", "/demo", "/api/tables/import", "/import"])
def test_every_way_of_making_a_table_takes_the_password_and_guessing_it_is_slowed(server, path):
    body = {"/api/tables": b'{"name": "Tuesday"}', "/tables": b"name=Tuesday"}.get(path, b"")

    def attempt():
        return server.http.post(path, content=body, headers={guards.PASSWORD_HEADER: "wrong"})

    assert attempt().status_code == 403
    until_refused(attempt, guards.MAKING)
    assert server.http.post(path, content=body).status_code == 429


def test_the_demo_button_works_from_the_form_that_has_the_password(server):
    form = {"name": "", "dice": "pool", "password": PASSWORD}
    assert server.http.post("/demo", data=form, headers={guards.PASSWORD_HEADER: ""}).status_code == 303


def test_exporting_and_joining_have_limits(server, group):
    until_refused(lambda: group.request("GM", "GET", "/export"), guards.EXPORTING)
    until_refused(lambda: server.http.post(f"/api/tables/{group.code}/seats", json={}), guards.ENTERING)


def test_no_key_or_password_reaches_the_log_or_the_database(server, group):
    link = group.request("GM", "POST", "/keys", json={"seat": group.seat["Ana"], "use": "once"}).json()["key"]
    assert server.http.post(f"/t/{group.code}/link", data={"link": link}).status_code == 303
    with group.socket("Ana") as live:
        live.recv(timeout=20)
    server.http.post("/api/tables/import", content=exported(group)[:-9], headers=group.headers("GM"))
    with socket.create_connection(("127.0.0.1", server.port)) as broken:
        broken.sendall(f"GET / HTTP/9\r\nAuthorization: Bearer {group.key['GM']}\r\n\r\n".encode())
        assert broken.recv(100).startswith(b"HTTP/1.1 400")
    kept = server.output.encode() + b"".join(path.read_bytes() for path in Path(server.database).parent.iterdir())
    assert [secret for secret in (*group.key.values(), link, PASSWORD) if secret.encode() in kept] == []


@pytest.mark.parametrize(
    ("request_line", "most"),
    [
        ("POST /api/tables/{code}/actions", 64 * 1024),
        ("POST /api/tables", 64 * 1024),
        ("POST /api/tables/import", 10**8),
        ("POST /api/tables/{code}/notes", 20_000_000),
        ("PUT /api/tables/{code}/locations/l1/picture", 20_000_000),
    ],
)
def test_a_body_past_its_limit_is_refused_before_any_of_it_is_sent(server, group, request_line, most):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        head = f"{request_line.format(code=group.code)} HTTP/1.1\r\nHost: here\r\nContent-Length: {most + 1}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_that_declares_no_size_is_refused_as_it_passes_the_limit(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n")
        connection.sendall(b"FFFFFF\r\n" + b" " * 70_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("path", ["/", "/docs", "/nowhere", "/api/tables/XXXXXX"])
def test_every_reply_forbids_inline_and_outside_content(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} == {"'self'", "'none'"}


def test_the_hosting_page_lists_every_setting_and_flag():
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `COOLTABLE_(\w+)` \|\s*`?([\w-]*)", page, re.MULTILINE))
    flags = {name: f"--{name.replace('_', '-')}" for name in serve.__annotations__}
    assert listed == {name.upper(): flags.get(name, "") for name in Settings.model_fields}


@pytest.mark.parametrize(
    ("typed", "origin", "prefix"),
    [("HTTPS://Example.org:443/", "https://example.org", ""), ("http://[::1]:81/a/B/", "http://[::1]:81", "/a/B")],
)
def test_a_public_address_is_read_as_a_browser_would_write_it(typed, origin, prefix):
    settings = Settings(public_url=typed)
    assert (settings.public_origin, settings.prefix) == (origin, prefix)


@pytest.mark.parametrize(
    "wrong",
    [
        *(
            {"public_url": url}
            for url in ("example.org", "https://a/b?c", "https://a/..", "https://a/t", "https://a//")
        ),
        {"trusted_proxies": "nginx"},
    ],
)
def test_a_setting_that_could_not_work_is_refused(wrong):
    with pytest.raises(ValidationError):
        Settings(**wrong)


def test_no_prefix_can_be_mistaken_for_a_route():
    app = create_app(Settings(), database=None)
    assert {route.path.split("/")[1] for route in iter_route_contexts(app.routes) if route.path} - {""} == OWN_PATHS


def test_setting_the_clock_back_does_not_lengthen_a_wait(monkeypatch):
    limits, now, steady = guards.Guards(Settings(rate_limits=True)), time.time(), 1000.0
    monkeypatch.setattr(time, "monotonic", lambda: steady)
    for _ in range(guards.ACTING.amount):
        limits.acting("AAAAAA", "s1")
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    with pytest.raises(guards.Wait, match="a few seconds"):
        limits.acting("AAAAAA", "s1")
    steady += 11
    limits.acting("AAAAAA", "s1")
