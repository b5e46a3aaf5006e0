import select
import socket
from contextlib import suppress

import pytest

from app.web import bodies, connections
from tests.support.group import Group, pushes_until
from tests.support.inside import ServerInside
from tests.support.server import until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerInside(tmp_path_factory.mktemp("slow") / "cooltable.db") as running:
        yield running


@pytest.fixture
def impatient(group, monkeypatch):
    monkeypatch.setattr(bodies, "SILENT_SECONDS", 0.2)
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.2)


def sent(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=10)
    connection.sendall(data)
    return connection


def upload(group, by, body=b"", path="PUT /api/tables/{}/locations/l1/picture"):
    key = f"Authorization: Bearer {group.key[by]}\r\n" if by else ""
    head = f"{path.format(group.code)} HTTP/1.1\r\nHost: here\r\n{key}Content-Length: 400000\r\n\r\n"
    return sent(group.server, head.encode() + body)


def until_closed(connection, drip=b""):
    heard = b""
    with connection, suppress(ConnectionError):
        for _ in range(500):
            if not select.select([connection], [], [], 0.02)[0]:
                connection.sendall(drip)
            elif more := connection.recv(65536):
                heard += more
            else:
                return heard
        pytest.fail("it was never closed")
    return heard


@pytest.mark.parametrize(
    "path",
    ["PUT /api/tables/{}/locations/l1/picture", "POST /api/tables/{}/notes", "POST /t/{}/notes/preview"],
)
@pytest.mark.parametrize(("by", "status"), [(None, b"401"), ("Ana", b"403")])
def test_an_upload_that_is_not_the_gms_is_refused_unread(group, path, by, status):
    with upload(group, by, path=path) as connection:
        assert connection.recv(100).split()[1] == status


@pytest.mark.parametrize("drip", [b"", b"x"], ids=["silent", "trickling"])
def test_a_body_that_stalls_is_refused_and_closed(group, impatient, drip):
    assert until_closed(upload(group, "GM", b"x" * 300_000), drip).startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize("drip", [b"", b"x"], ids=["silent", "trickling"])
def test_a_refused_upload_cannot_keep_its_connection(group, impatient, drip):
    assert until_closed(upload(group, None, b"x" * 300_000), drip).startswith(b"HTTP/1.1 401")


@pytest.mark.parametrize(("start", "drip"), [(b"", b""), (b"GET / HTTP/1.1\r\nCookie: ", b"x")])
def test_a_connection_that_never_finishes_its_headers_is_closed(server, impatient, start, drip):
    assert until_closed(sent(server, start), drip) == b""


def test_headers_cannot_grow_without_end(server):
    endless = b"GET / HTTP/1.1\r\nCookie: ".ljust(connections.LARGEST_HEAD + 1, b"x")
    assert until_closed(sent(server, endless)).startswith(b"HTTP/1.1 431")


def test_a_quiet_socket_outlives_the_wait_for_headers(group, monkeypatch):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 1)
    with group.socket("TV") as live:
        until_closed(sent(group.server, b""))
        assert pushes_until(live, group.act("Ana", "toss", to=group.seat["Ben"])["revision"])


def test_a_picture_gets_through_on_poor_wifi():
    """Each minute it is silent for 45 seconds, and then sends 20 kB a second."""
    patience = bodies.SILENT_SECONDS
    for second in range(4000):
        assert patience > 1
        patience = bodies.patience_after(0 if second % 60 < 45 else 20_000, patience - 1)


@pytest.mark.parametrize(("limit", "elsewhere"), [("MOST_HELD", 429), ("MOST_HELD_A_TABLE", 201)])
def test_stalled_uploads_hold_only_so_much_and_play_goes_on(group, monkeypatch, limit, elsewhere):
    def send_notes(group):
        return group.request("GM", "POST", "/notes", content=b"The Salt Road\n").status_code

    monkeypatch.setattr(bodies, limit, 100_000)
    with upload(group, "GM", b"x" * 100_000):
        until(lambda: bodies._held[group.code] == 100_000)
        assert (send_notes(group), send_notes(Group(group.server))) == (429, elsewhere)
        group.act("Ana", "toss", to=group.seat["Ben"])
    until(lambda: not bodies._held)
    assert send_notes(group) == 201
