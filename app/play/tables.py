"""All the tables of one server: making them, opening them on demand, and dropping the idle ones."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.exc import IntegrityError

from app.play import randomness
from app.play.open_table import OpenTable
from app.play.quota import Quota
from app.rules.chance import Dice
from app.rules.refusal import StorageDown
from app.rules.seat import gm_of
from app.rules.seats.keys import grant
from app.rules.setup import Edition, set_up
from app.rules.state import State
from app.rules.table import Table
from app.rules.viewer import TV_HOLDER
from app.store import load, save, table_list, unfinished
from app.store.log_size import LogSize, measure
from app.store.store import Store

MOST_IMPORTS = 3
"""Arriving, waiting or being checked. Each has its file on disk."""
IDLE_SECONDS = 600
DEMO_SECONDS = 24 * 3600
"""A demo table is deleted this long after its last move."""


@dataclass(frozen=True, slots=True)
class NewTable:
    code: str
    seat: str
    """The GM's."""
    key: str
    screen_key: str
    """The TV's."""
    recovery_key: str
    """Ends the GM's recovery link, `/t/{code}/link#{recovery_key}`."""


def first_keys(table: Table, code: str) -> NewTable:
    """Give a table that has no keys its first ones."""
    made = NewTable(code, gm_of(table).id, randomness.new_key(), randomness.new_key(), randomness.new_key())
    grant(table, made.seat, randomness.digest(made.key))
    grant(table, TV_HOLDER, randomness.digest(made.screen_key))
    grant(table, made.seat, randomness.digest(made.recovery_key), "recovery")
    return made


class Tables:
    def __init__(
        self, store: Store, dice: Dice | None = None, clock: Callable[[], float] = time.time, log_quota_mb: float = 0
    ) -> None:
        self.store = store
        self.dice = dice or randomness.SystemDice()
        self.clock = clock
        self.log_quota_mb = log_quota_mb
        self.open: dict[str, OpenTable] = {}
        self.importing = asyncio.Lock()
        self.import_places = asyncio.Semaphore(MOST_IMPORTS)

    async def create(self, name: str, dice: Edition, *, demo: bool = False) -> NewTable:
        while True:
            code = randomness.new_code()
            table = Table(State(code, randomness.new_tag()), self.dice, self.clock())
            line = set_up(table, name, dice)
            made = first_keys(table, code)
            try:
                await self.store.write(save.create, table.finish(line), demo=demo)
            except IntegrityError:
                continue
            return made

    async def find(self, typed_code: str) -> OpenTable | None:
        """The table as this process last knew it. `refresh` it before showing it to anyone."""
        code = typed_code if typed_code in self.open else randomness.read_code(typed_code)
        if code is None:
            return None
        table = self.open.get(code)
        if table is None or table.gone:
            return await self._load(code)
        table.used_at = time.monotonic()
        return table

    async def _load(self, code: str) -> OpenTable | None:
        state = await self.store.read(load.load, code)
        quota = Quota(self.log_quota_mb)
        if state and quota.megabytes:
            quota.used = (await self.store.read(measure, {code: LogSize()}))[code]
        table = self.open.get(code)
        if table and not table.gone:
            return table  # Another request opened it meanwhile.
        if state is None:
            return None
        table = self.open[code] = OpenTable(state, self.store, self.dice, self.clock)
        table.quota = quota
        return table

    async def measure_logs(self) -> None:
        """Of the tables that have changed since they were last measured."""
        grown = {
            code: table.quota
            for code, table in self.open.items()
            if table.quota.megabytes and table.state.revision > table.quota.used.revision
        }
        if grown:
            sizes = await self.store.read(measure, {code: quota.used for code, quota in grown.items()})
            for code, size in sizes.items():
                grown[code].used = size

    async def delete(self, code: str) -> bool:
        """Whether there was such a table. Its screens are turned away at once."""
        found = await self.store.write(table_list.delete, code)
        if table := self.open.get(code):
            await table.refresh()
        if found:
            with suppress(StorageDown):  # Upkeep clears whatever is left.
                await self.discard(code)
        return found

    async def discard(self, code: str) -> None:
        """Clear the rows of a table that is not whole, in short transactions between which other tables play."""
        while await self.store.write(unfinished.discard_some, code):
            pass

    def drop_idle(self) -> None:
        now = time.monotonic()
        for code, table in list(self.open.items()):
            if table.gone or (not table.is_busy and now - table.used_at > IDLE_SECONDS):
                del self.open[code]
