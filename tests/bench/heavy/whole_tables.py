"""Importing, exporting and looking back over a table of 100,000 lines."""

import random
import time
from contextlib import suppress
from io import BytesIO

import httpx
from PIL import Image

from tests.support.campaign import Returned
from tests.support.group import Group
from tests.support.long_tables import lengthened, many_tosses
from tests.support.war import War

LINES = 100_000


def bulky_file(server):
    """About 95 MB: 35 MB of pictures, and then long lines."""
    group, noise = Group(server).start(), BytesIO()
    Image.frombytes("RGB", (1920, 1080), random.Random(1).randbytes(1920 * 1080 * 3)).save(noise, "JPEG")
    stored = 0
    while stored < 35_000_000:
        place = group.act("GM", "add_location", name=f"Cave {stored}")["created"]
        group.request("GM", "PUT", f"/locations/{place}/picture", content=noise.getvalue()).raise_for_status()
        stored += len(group.request("GM", "GET", f"/locations/{place}/picture").content)
    army = group.act("GM", "add_army", name="Reds", troops=100)["created"]
    for letter in "aba":
        group.act("GM", "edit_army", army=army, notes=letter * 2000)
    base = len(lengthened(group, 0))
    a_pair = (len(lengthened(group, 200)) - base) // 100
    return lengthened(group, (95_000_000 - base) // a_pair * 2)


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
    yield "Delete 100,000 lines", lambda: long.request("GM", "DELETE").raise_for_status()

    file = bulky_file(server)
    yield f"Import {len(file) // 10**6} MB of pictures and long lines", lambda: made.append(Returned(server, file))
    yield "Export those pictures and long lines", lambda: made[0].request("GM", "GET", "/export").raise_for_status()
    yield "Delete those pictures and long lines", lambda: made.pop().request("GM", "DELETE").raise_for_status()

    war = War(server, "pool", (5000, 5000))
    muster = {"armies": war.armies, "scale": 5}
    yield (
        "Battle odds, Size 50 a side",
        lambda: war.request("GM", "POST", "/battle/odds", json=muster).raise_for_status(),
    )
