"""A table from its exported file. It is tried out in a scratch database first, so a bad file stores nothing.

The file, its parts and its rows all wait on disk, so a large one takes little more memory than a small one.
"""

import asyncio
import logging
import shutil
from collections.abc import AsyncIterable, Awaitable, Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import IO

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from app.giving_way import giving_way
from app.play import randomness
from app.play.open_table import OpenTable
from app.play.scratch_file import scratch_file
from app.play.tables import NewTable, Tables, first_keys
from app.rules.entry import Entry
from app.rules.refusal import Malformed, Refusal, StorageDown
from app.rules.seats.keys import Key
from app.rules.table import Table
from app.store import history, schema, unfinished
from app.store.database import Database
from app.store.rows import entry_row, record_row, transfer_rows
from app.store.store import Store
from app.store.table_file import storing
from app.store.table_file.audit import Audit
from app.store.table_file.layout import damaged
from app.store.table_file.reading import Contents
from app.store.table_file.unpacking import unpack

log = logging.getLogger("cooltable.play")

ABANDONED_SECONDS = 3600
"""An import that began this long ago died with its process."""
_SCRATCH = "cooltable-import-"

TrialRender = Callable[[OpenTable, Iterable[Entry]], Awaitable[None]]
"""Shows a table and its log in every way that it can be shown, and raises if it cannot be."""


async def import_table(
    tables: Tables,
    chunks: AsyncIterable[bytes],
    render_all: TrialRender,
    sender_left: Callable[[], Awaitable[bool]] | None = None,
) -> NewTable:
    async def check_wanted() -> None:
        # Only the sender is given the new table's keys.
        if sender_left and await sender_left():
            raise Malformed("cut_off", "The request was cut off. Send it again.")

    try:
        async with scratch_file() as file, scratch_file() as aside:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
            async with tables.importing:
                await check_wanted()
                unpacked = await asyncio.to_thread(unpack, file, aside)
                while True:
                    async with scratch_file() as rows:
                        contents = await asyncio.to_thread(Contents, unpacked)
                        made = await asyncio.to_thread(_prepare, contents, rows, render_all)
                        await check_wanted()
                        if await _store(tables, made.code, contents.tag, rows):
                            return made
    except OSError as error:
        raise StorageDown("storage_down", "The server has no room to check that file. Try again later.") from error


def _prepare(contents: Contents, copy: IO[bytes], render_all: TrialRender) -> NewTable:
    with (
        TemporaryDirectory(prefix=_SCRATCH) as folder,
        closing(Database(str(Path(folder) / "trial.db"), scratch=True)) as scratch,
    ):
        try:
            with scratch.writing() as connection:
                made = _fill(connection, contents, copy)
        except (Refusal, OSError):
            raise
        except Exception as error:
            raise _unplayable(error) from None
        try:
            asyncio.run(_try_out(scratch, made.code, render_all))
        except (StorageDown, OSError):
            raise
        except Exception as error:
            raise _unplayable(error) from None
    if not contents.untouched:
        raise damaged("it has been edited since it was exported")
    return made


def _unplayable(error: Exception) -> Refusal:
    log.warning("An import was refused, as trying it out raised %s", type(error).__name__)
    return damaged("it describes a table that play could not have made, and that cannot be shown")


def _fill(scratch: sa.Connection, contents: Contents, copy: IO[bytes]) -> NewTable:
    code, audit, rows = randomness.new_code(), Audit(contents), storing.Rows(scratch, copy)
    for table in giving_way(schema.metadata.sorted_tables):
        table.create(scratch)
    scratch.execute(schema.tables.insert(), {"code": code, "tag": contents.tag, "demo": False})
    for name in contents.kinds:
        rows.add(schema.RECORD_TABLES[name], (record_row(code, record) for record in audit.records(name)))
    for trace in audit.traces():
        rows.add(schema.log_entries, [entry_row(code, trace)])
        rows.add(schema.transfers, transfer_rows(code, trace))
    rows.flush()
    state = audit.finish(partial(history.records, scratch, code))
    # The keys get no log line, so that the table exports again just as it came.
    draft = Table(replace(state, revision=0), randomness.SystemDice(), 0)
    made = first_keys(draft, code)
    rows.add(schema.RECORD_TABLES[Key.stored_as], (record_row(code, key) for key in draft.all(Key)))
    balances = ({"table_code": code, "account": name, "amount": amount} for name, amount in state.balances.items())
    rows.add(schema.balances, balances)
    rows.flush()
    return made


async def _try_out(scratch: Database, code: str, render_all: TrialRender) -> None:
    with closing(Store(scratch)) as store, scratch.reading() as connection:
        table = await Tables(store).find(code)
        assert table is not None
        await render_all(table, _every_entry(connection, code, table.state.revision))


def _every_entry(connection: sa.Connection, code: str, newest: int) -> Iterator[Entry]:
    for before in range(newest + 1, 1, -history.PAGE):
        yield from giving_way(history.entries(connection, code, before, history.PAGE))


async def _store(tables: Tables, code: str, tag: str, rows: IO[bytes]) -> bool:
    """False if the code is taken."""
    store, began, copied = tables.store, tables.clock(), storing.copied(rows)
    try:
        await store.write(unfinished.begin, code, began)
    except IntegrityError:
        return False
    try:
        while (batches := await asyncio.to_thread(next, copied, None)) is not None:
            await store.write(storing.insert, batches)
        if not await store.write(unfinished.finish, code, began, tag):
            raise StorageDown("storage_down", "Storing that table took too long. Try again later.")
    except Exception:
        with suppress(StorageDown):
            await tables.discard(code)
        raise
    return True


async def clear_abandoned_imports(tables: Tables) -> None:
    """And the rest of any table whose deletion was cut short."""
    long_ago = tables.clock() - ABANDONED_SECONDS
    for code in await tables.store.read(unfinished.begun_before, long_ago):
        await tables.discard(code)
    await asyncio.to_thread(_clear_scratch, long_ago)


def _clear_scratch(long_ago: float) -> None:
    for folder in Path(gettempdir()).glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if folder.stat().st_mtime < long_ago:
                shutil.rmtree(folder)
