"""Uploads, imports and deletions that are under way."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.play import importing
from app.play.scene import uploads
from app.play.tables import MOST_IMPORTS
from app.rules.refusal import StorageDown
from app.store import unfinished
from app.web import bodies
from tests.support.campaign import exported
from tests.support.group import Group
from tests.support.inside import ServerInside
from tests.support.server import stored_rows, until


@pytest.fixture
def server(tmp_path):
    with ServerInside(tmp_path / "cooltable.db") as running:
        yield running


def held_up(monkeypatch, module, name):
    """The calls that have begun, and an event that lets them go on."""
    calls, go, real = [], threading.Event(), getattr(module, name)

    def waiting(*args, **options):
        calls.append(args)
        go.wait(10)
        return real(*args, **options)

    monkeypatch.setattr(module, name, waiting)
    return calls, go


def test_waiting_uploads_still_count_and_tables_take_turns(server, monkeypatch):
    busy, other = Group(server, ()), Group(server, ())
    calls, go = held_up(monkeypatch, uploads, "convert")
    with ThreadPoolExecutor(4) as senders:
        for number, group in enumerate((busy, busy, busy, other), 1):
            senders.submit(group.request, "GM", "POST", "/notes", content=group.code)
            until(lambda number=number, group=group: bodies._held.total() == number * len(group.code))
        other.view()
        go.set()
    assert [data.decode() for data, _ in calls].index(other.code) < 3
    until(lambda: not bodies._held)


def test_only_a_few_imports_wait_and_those_whose_senders_left_are_dropped(server, tmp_path, monkeypatch):
    file = exported(Group(server, ()))
    calls, go = held_up(monkeypatch, importing, "unpack")
    head = f"POST /api/tables/import HTTP/1.1\r\nHost: here\r\nContent-Length: {len(file)}\r\n\r\n".encode()
    senders = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(MOST_IMPORTS)]
    for sender in senders:
        sender.sendall(head + file)
    until(lambda: calls)
    refused = server.http.post("/api/tables/import", content=file)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    for sender in senders:
        sender.close()
    server.http.get("/health")
    go.set()
    until(lambda: server.http.post("/api/tables/import", content=file).status_code == 201)
    assert (len(calls), stored_rows(tmp_path / "cooltable.db")["tables"]) == (2, 2)


def test_a_deleted_table_is_gone_before_its_rows_are(server, tmp_path, monkeypatch):
    def failing(connection, code):
        raise StorageDown("storage_down", "The disk is full.")

    group = Group(server, ())
    monkeypatch.setattr(unfinished, "discard_some", failing)
    assert group.request("GM", "DELETE").status_code == 204
    assert group.request("GM", "GET").status_code in (401, 404)
    assert stored_rows(tmp_path / "cooltable.db")["log_entries"] > 0
    monkeypatch.undo()
    with ServerInside(tmp_path / "cooltable.db"):
        until(lambda: set(stored_rows(tmp_path / "cooltable.db").values()) == {0})
