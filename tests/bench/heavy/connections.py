"""The first pages after a start, and uploads that stall."""

import socket
from contextlib import ExitStack, suppress

from tests.support.group import Group

SIZE = 19_000_000


def _first_pages(group):
    for name in ("GM", "Ana", "TV"):
        group.page(name).raise_for_status()
    for path in ("/", "/rules", "/docs", "/openapi.json", "/static/any/css/all.css"):
        group.server.http.get(path).raise_for_status()


def _stall(server, senders):
    """Each sends all but its last byte, and stays until the last has done so."""
    body = bytes(SIZE - 1)
    with ExitStack() as connections:
        for code, key in senders:
            connection = connections.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            head = f"Host: here\r\nAuthorization: Bearer {key}\r\nContent-Length: {SIZE}\r\n\r\n"
            with suppress(ConnectionError):
                connection.sendall(f"PUT /api/tables/{code}/locations/l1/picture HTTP/1.1\r\n{head}".encode())
                connection.sendall(body)


def rows(server):
    groups = [Group(server, ["Ana"]) for _ in range(30)]
    yield "The first pages after a start", lambda: _first_pages(groups[0])
    yield "30 uploads of 19 MB that stall, with no key", lambda: _stall(server, [("XXXXXX", "none")] * 30)
    gms = [(group.code, group.key["GM"]) for group in groups]
    yield "30 uploads of 19 MB that stall, from 30 GMs", lambda: _stall(server, gms)
