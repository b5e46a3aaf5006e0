"""Importing, exporting and looking back over a table of 100,000 lines."""

import time
from contextlib import suppress

import httpx

from tests.support.campaign import Returned
from tests.support.group import Group
from tests.support.long_tables import lengthened, many_tosses

LINES = 100_000


def rows(server):
    server.http.timeout = 300
    junk = b'"ab",' * 19_800_000
    for where, opening in (("alone", b"["), ("in a log line", b'{"format":"cooltable","version":2,"log":[{"read":[')):

        def refuse(file=opening + junk):
            assert server.http.post("/api/tables/import", content=file).status_code in (413, 422)

        yield f"Import 99 MB of junk, {where}", refuse

    made, file = [], many_tosses(Group(server).start(), LINES)
    yield f"Import {len(file) // 10**6} MB", lambda: made.append(Returned(server, file))
    long = made.pop()
    yield "Export", lambda: long.request("GM", "GET", "/export").raise_for_status()
    for path in ("/ledger.csv", "/xp.csv", "/recaps/1"):
        yield path[1:], lambda path=path: long.page("GM", path).raise_for_status()

    other = Group(server).start()

    def recap_after_hang_ups():
        for _ in range(3):
            with suppress(httpx.TimeoutException):
                long.request("GM", "GET", "/export", timeout=0.1)
        started = time.perf_counter()
        other.page("GM", "/recaps/1").raise_for_status()
        other.request("GM", "GET", "/export").raise_for_status()
        print(f"  (the other table waited {time.perf_counter() - started:.2f} s)")

    yield "Another table's recap and export after three hang-ups", recap_after_hang_ups

    secretive = Group(server).start()
    toss = secretive.act("Ana", "toss", to=secretive.seat["Ben"])["entry"]
    army = secretive.act("GM", "add_army", name="Reds", troops=100)["created"]
    for notes in ("Tired", "Rested"):
        secretive.act("GM", "edit_army", army=army, notes=notes)
    hidden = Returned(server, lengthened(secretive, LINES))
    yield "The log, past 100,000 hidden lines", lambda: hidden.request("TV", "GET", "/log").raise_for_status()
    yield "Undo, 100,000 lines back", lambda: hidden.act("GM", "undo", entry=toss)
