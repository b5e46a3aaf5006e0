"""Checks that hold whatever was played. It reads the SQL for itself and trusts none of the product's invariants."""

import re
from collections import Counter

import sqlalchemy as sa

from app.store import load
from app.views.look import Look
from app.web.live.audience import Audience
from app.web.live.drawing import draw


def _rows(world, query):
    with world.app.state.tables.store.database.reading() as connection:
        return connection.execute(sa.text(query), {"code": world.code}).all()


def the_books_balance(world):
    summed = Counter()
    for source, target, amount in _rows(world, "SELECT source, target, amount FROM transfers WHERE table_code = :code"):
        assert amount > 0
        summed[source] -= amount
        summed[target] += amount
    balances = dict(_rows(world, "SELECT account, amount FROM balances WHERE table_code = :code"))
    assert balances == {account: amount for account, amount in summed.items() if amount and account != "#"}
    assert all(amount > 0 for account, amount in balances.items() if account != "bank")


def what_is_stored_is_in_memory(world):
    with world.app.state.tables.store.database.reading() as connection:
        stored = load.load(connection, world.code)
    assert stored == world.table.state
    assert [list(stored.records[kind]) for kind in stored.records] == [
        list(world.table.state.records[kind]) for kind in stored.records
    ]


def no_screen_is_stale(world):
    """Each region that was left alone, as unaffected, is just what drawing it afresh would give."""
    table, audience = world.table, Audience.of(world.table)
    # Who is present changes on a timer, whose push may be a turn of the loop away.
    audience._push()
    for drawing in audience._screens._drawings:
        fresh = draw(drawing.region, Look(table.state, drawing.viewer, table.presence.seats))
        assert drawing.view == fresh.view, drawing.region.id


def let_the_screens_rest(world):
    audience = Audience.of(world.table)
    audience._push()
    audience._screens.rest()


async def no_page_leaks(world):
    """Every request is checked for secrets, so it is enough to make them."""
    for viewer in world.viewers:
        screen = (await world.request(viewer, "GET", f"/t/{world.code}")).text
        for path in (*re.findall(r'data-fetch="([^"?]+)', screen), f"/t/{world.code}/history", f"/t/{world.code}/log"):
            assert (await world.request(viewer, "GET", path)).status_code == 200
        assert (await world.request(viewer, "GET", "/log")).status_code == 200
        assert (await world.request(viewer, "GET")).json() == world.view(viewer)
    await no_record_of_play_leaks(world)


async def no_record_of_play_leaks(world):
    """A recap is made to be shared, so even the GM's may hold only what the TV may see."""
    sessions = [number for (number,) in _rows(world, "SELECT number FROM game_sessions WHERE table_code = :code")]
    shared = [f"recaps/{number}" for number in sorted(sessions)[-2:]]
    for viewer in world.viewers:
        for path in ("journal", "ledger.csv", "xp.csv", *shared):
            response = await world.request(viewer, "GET", f"/t/{world.code}/{path}")
            assert response.status_code == 200, response.text
            if path in shared:
                world.check_secrets("tv", response.text)
        for path in ("/journal", "/messages"):
            assert (await world.request(viewer, "GET", path)).status_code == 200
