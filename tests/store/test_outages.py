"""A full disk, and a screen that stops reading. A database that is down is in `test_several_processes`."""

import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.group import Group, pushes_until

FULL_DISK = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON transfers EXECUTE FUNCTION no_room()
"""


@contextmanager
def no_file_can_grow(server):
    resource = pytest.importorskip("resource") if sys.platform == "linux" else pytest.skip("needs prlimit")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # Writes past this offset fail. The server's own output stays short of it; its write-ahead log is far beyond.
    assert len(server.output) < 20_000 < Path(f"{server.database}-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def postgres_says_it_is_full(postgres, server):
    """Part-way through the commit, with the error that a full disk gives."""
    postgres.execute(server.database, FULL_DISK)
    try:
        yield
    finally:
        postgres.execute(server.database, "DROP FUNCTION no_room CASCADE")


@pytest.fixture
def full_disk(request, server):
    if server.database.startswith("postgresql:"):
        return postgres_says_it_is_full(request.getfixturevalue("postgres"), server)
    return no_file_can_grow(server)


@pytest.mark.both_databases
def test_with_the_disk_full_a_toss_is_refused_shown_nowhere_and_counts_once_afterwards(group, full_disk):
    toss = {"id": "the same", "to": group.seat["Ben"]}
    with group.socket("TV") as tv:
        tv.recv(timeout=20)
        with full_disk:
            refused = group.send("Ana", "toss", **toss)
            assert (refused.status_code, refused.json()["error"]) == (503, "storage_down")
            assert "cannot write" in group.server.http.get("/health").json()["message"]
            assert group.server.http.get("/health").status_code == 503
            assert group.points("Ana", "Ben") == [3, 3]
            tv.send("here")
            assert "tossed" not in tv.recv(timeout=20)
        assert group.server.http.get("/health").status_code == 200
        reply = group.act("Ana", "toss", **toss)
        assert "Ana tossed 1 to Ben" in pushes_until(tv, reply["revision"])
    assert group.act("Ana", "toss", **toss) == reply
    assert group.points("Ana", "Ben") == [2, 4]


def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody(sqlite_server):
    group = Group(sqlite_server).start()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", sqlite_server.port))
    with group.socket("GM", sock=narrow, max_queue=1, ping_interval=None) as stalled, group.socket("GM") as healthy:
        pushed = 0
        # Well past what the kernel and the server will hold for it. Each push repeats all the twists so far.
        while pushed < 12_000_000:
            reply = group.act("Ana", "propose_twist", text='"' * 2000, price=1)
            pushed += len(pushes_until(healthy, reply["revision"]))
        with pytest.raises(ConnectionClosed):
            pushes_until(stalled, reply["revision"])
    with group.socket("GM") as again:
        assert pushes_until(again, reply["revision"]).count("&#34;" * 2000) > 1
