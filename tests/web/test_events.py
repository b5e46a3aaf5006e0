"""The event stream, and log lines as data."""

import copy
import os
import re
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.events import events, up_to
from tests.support.group import Group
from tests.support.nginx import documented_location, nginx
from tests.support.server import ROOT, Server, until


def toss(group, **fields):
    return group.act("GM", "toss", to=group.seat["Ana"], **fields)["entry"]


def newest(group, by="TV"):
    return group.log(by, limit=1)[0]


def test_a_line_says_who_acted_and_where_the_points_went(group):
    gm, ana, ben = (group.seat[name] for name in ("GM", "Ana", "Ben"))
    tossed = group.act("Ana", "toss", to=ben)["entry"]
    assert (newest(group)["seat"], newest(group)["transfers"]) == (ana, [{"from": ana, "to": ben, "points": 1}])
    group.act("GM", "undo", entry=tossed)
    assert (newest(group)["seat"], newest(group)["transfers"]) == (gm, [{"from": ben, "to": ana, "points": 1}])
    group.act("GM", "play_threat", cost=4)
    assert newest(group)["transfers"] == [{"from": gm, "to": "held", "points": 4}]
    group.act("Ana", "pause")
    assert (newest(group, "GM")["seat"], newest(group, "GM")["transfers"]) == (None, [])


def test_a_stream_has_what_that_keys_log_has_and_no_secret(group):
    start, ana = newest(group)["id"], group.seat["Ana"]
    with events(group, "Ana") as hers, events(group, "Ben") as his:
        group.act("GM", "prepare_threat", name="Dragon", cost=1)
        compel = group.act("GM", "offer_compel", to=[ana], points=1, text="Pocket the seal", private=True)["created"]
        group.act("Ana", "answer_compel", compel=compel, accept=True)
        last = toss(group, reason="<b>\u2603</b> data: x")
        hers, his = up_to(hers, last), up_to(his, last)
    assert (hers, his) == (group.log("Ana", after=start), group.log("Ben", after=start))
    assert len(hers) == 3
    assert "Pocket the seal" in hers[0]["text"]
    assert [(line["type"], line["seat"]) for line in his] == [("points_given", None), ("toss", group.seat["GM"])]
    assert hers[1]["seat"] == ana


@pytest.mark.both_databases
def test_after_pages_forward_past_secrets_and_refuses_ids_that_are_not_yours(group):
    first = toss(group)
    secrets = [group.act("GM", "prepare_threat", name="Dragon", cost=1)["entry"] for _ in range(102)]
    later = [toss(group), toss(group)]
    assert [line["id"] for line in group.log("Ana", after=first, limit=1)] == later[:1]
    assert group.log("Ana", after=later[1]) == []
    with events(group, "GM", first, after=later[0]) as stream:
        assert [line["id"] for line in up_to(stream, later[1])] == secrets + later
    path = f"/api/tables/{group.code}/events"
    for unknown in ("nonsense", f"e99999{first[-4:]}", secrets[0]):
        assert group.request("Ana", "GET", "/log", params={"after": unknown}).status_code == 404
        refused = group.server.http.get(path, headers={**group.headers("Ana"), "Last-Event-ID": unknown})
        assert (refused.status_code, refused.json()["error"]) == (404, "not_found")
    assert group.request("Ana", "GET", "/log", params={"after": first, "before": later[0]}).status_code == 422
    assert group.server.http.get(path).status_code == 401


def test_streams_count_toward_a_keys_sockets(group):
    with ExitStack() as held:
        held.enter_context(group.socket("Ana")).recv(timeout=20)
        streams = [held.enter_context(events(group, "Ana")) for _ in range(9)]
        assert group.request("Ana", "GET", "/events").status_code == 429
        with group.socket("Ana") as extra, pytest.raises(ConnectionClosed, match="4429"):
            extra.recv(timeout=20)
        tossed = toss(group)
        assert {next(stream)["id"] for stream in streams} == {tossed}

    def opens():
        with group.server.http.stream("GET", f"/api/tables/{group.code}/events", headers=group.headers("Ana")) as reply:
            return reply.status_code == 200

    until(opens)


def test_a_stream_ends_with_its_key_or_its_table(group):
    with events(group, "Ana") as hers, events(group, "TV") as public:
        group.act("GM", "sign_out", seat=group.seat["Ana"])
        assert list(hers) == []
        up_to(public, toss(group))
        group.request("GM", "DELETE").raise_for_status()
        assert list(public) == []


def test_a_stream_and_the_documented_bot_miss_and_repeat_nothing_after_a_kill(tmp_path):
    source = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    with Server(tmp_path / "cooltable.db") as server:
        group = Group(server).start()
        command = [sys.executable, "-X", "utf8", "-c", source, server.url, group.code, group.key["TV"]]
        direct = {**os.environ, "no_proxy": "*"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=direct) as bot:
            try:
                assert "Listening" in bot.stdout.readline()
                with events(group, "Ben") as stream:
                    seen, unread = toss(group, reason="One"), toss(group, reason="Two")
                    assert next(stream)["id"] == seen
                    server.kill()
                server.start()
                missed = toss(group, reason="Three")
                with events(group, "Ben", seen) as stream:
                    live = toss(group, reason="Four")
                    assert [line["id"] for line in up_to(stream, live)] == [unread, missed, live]
                for reason in ("One", "Two", "Three", "Four"):
                    assert bot.stdout.readline() == f"★ GM tossed 1 to Ana: “{reason}”\n"
            finally:
                bot.kill()


def test_a_stream_resumes_on_another_postgres_process(postgres_server):
    here = Group(postgres_server).start()
    with Server(postgres_server.database) as other:
        there = copy.copy(here)
        there.server = other
        with events(here, "Ben") as stream:
            seen = toss(there)
            assert next(stream)["id"] == seen
        missed = toss(here)
        with events(there, "Ben", seen) as stream:
            later = [toss(each) for each in (here, there, here, here)]
            assert [line["id"] for line in up_to(stream, later[-1])] == [missed, *later]
            here.act("GM", "sign_out", seat=here.seat["Ben"])
            assert list(stream) == []


def test_streams_that_are_not_read_hold_up_neither_play_nor_shutdown(tmp_path):
    with Server(tmp_path / "cooltable.db") as server, socket.socket() as stalled:
        group = Group(server).start()
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        stalled.connect(("127.0.0.1", server.port))
        head = f"GET /api/tables/{group.code}/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {group.key['TV']}"
        stalled.sendall(f"{head}\r\n\r\n".encode())
        assert b"200" in stalled.recv(20)
        with events(group, "Cy") as stream:
            for giver, taker in [("Ana", "Ben"), ("Ben", "Ana")] * 50:
                tossed = group.act(giver, "toss", to=group.seat[taker], reason="🎲" * 2000)["entry"]
                assert next(stream)["id"] == tossed
            server.process.terminate()
            assert list(stream) == []
        server.process.wait(20)
        assert "ERROR" not in server.output


def test_events_come_through_nginx_at_once(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    public = f"https://127.0.0.1:{port}/cooltable"
    with (
        Server(tmp_path / "cooltable.db", public_url=public) as server,
        nginx(tmp_path, port, documented_location(server)),
    ):
        group = Group(server).start()
        trusting = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        trusting.check_hostname = False
        http = httpx.Client(base_url=public, verify=trusting, trust_env=False, timeout=10)
        with http, events(group, "TV", http=http) as stream:
            assert toss(group) == next(stream)["id"]
