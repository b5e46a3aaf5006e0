"""The tables that a browser holds keys to."""

from typing import NamedTuple

from fastapi import Request

from app.web import cookies
from app.web.access import Access, tables_of
from app.web.addresses import prefix_of

MOST_KEYS = 30
"""Only a browser's newest keys are tried, since each may mean opening a table."""


class HeldTables(NamedTuple):
    seats: list[Access]
    """One for each key that works, oldest first."""
    gone: list[tuple[str, str]]
    """The code and holder of each key whose table is no more. Telling the browser of one counts as a guess."""


async def held_tables(request: Request) -> HeldTables:
    held = HeldTables([], [])
    for code, holder, key in list(cookies.held(request))[-MOST_KEYS:]:
        table = await tables_of(request).find(code)
        if table:
            await table.refresh()
        if table is None or table.gone:
            held.gone.append((code, holder))
        elif viewer := table.viewer(key):
            held.seats.append(Access(table, viewer, key, prefix_of(request)))
    return held
