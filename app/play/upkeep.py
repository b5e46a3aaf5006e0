"""Keeps the open tables current while nobody here is acting on them."""

import asyncio
import logging
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy.exc import IntegrityError

from app.play.importing import clear_abandoned_imports
from app.play.tables import DEMO_SECONDS, Tables
from app.rules.refusal import StorageDown
from app.store import load, table_list
from app.store.listener import Listener
from app.store.presence import swap_presence

log = logging.getLogger("cooltable.play")

ROUND_SECONDS = 2.0
CLEARING_SECONDS = 600


@contextmanager
def _carrying_on() -> Iterator[None]:
    """Each chore comes round again, so no failure may end the loop."""
    try:
        yield
    except StorageDown:
        pass
    except Exception:
        log.exception("A round of upkeep failed")


class Upkeep:
    """Compares revisions on a timer. That catches lost notifications, and commits whose outcome was never heard."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._nudged: set[str] = set()
        self._wake = asyncio.Event()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        database = self._tables.store.database

        def nudge(codes: list[str]) -> None:
            loop.call_soon_threadsafe(self._nudge, codes)

        listener = Listener(database, nudge) if database.is_shared else None
        try:
            await asyncio.gather(self._every_round(), self._when_nudged(), self._clear_abandoned())
        finally:
            if listener:
                listener.close()

    def _nudge(self, codes: list[str]) -> None:
        self._nudged.update(codes)
        self._wake.set()

    async def _when_nudged(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            codes, self._nudged = self._nudged, set()
            await self._catch_up(codes)

    async def _every_round(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self._tables.drop_idle()
            await self._catch_up(self._tables.open)
            with _carrying_on():
                await self._settle_presence()
            with _carrying_on():
                await self._tables.measure_logs()

    async def _clear_abandoned(self) -> None:
        tables = self._tables
        while True:
            with _carrying_on():
                for code in await tables.store.read(table_list.abandoned_demos, tables.clock() - DEMO_SECONDS):
                    await tables.delete(code)
                await clear_abandoned_imports(tables)
            await asyncio.sleep(CLEARING_SECONDS)

    async def _catch_up(self, codes: Collection[str]) -> None:
        watched = [table for code in codes if (table := self._tables.open.get(code)) and table.followers]
        if not watched:
            return
        with _carrying_on():
            stored = await self._tables.store.read(load.revisions, [table.code for table in watched])
            behind = [table for table in watched if stored.get(table.code, 2**63) > table.state.revision]
            await asyncio.gather(*(table.refresh() for table in behind))
            for table in watched:
                table.checked_at = time.monotonic()

    async def _settle_presence(self) -> None:
        tables = dict(self._tables.open)
        store = self._tables.store
        if store.database.is_shared and tables:
            heard = [(code, *each) for code, table in tables.items() for each in table.presence.untold().items()]
            # A table may have been deleted meanwhile. Seats are heard from often, so nothing is worth a retry.
            with suppress(StorageDown, IntegrityError):
                for code, seat, at in await store.write(swap_presence, heard, list(tables)):
                    tables[code].presence.hear_of(seat, at)
        for table in tables.values():
            if table.presence.settle(self._tables.clock()):
                table.followers.presence_changed()
