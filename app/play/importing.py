"""A table from its exported file. It is tried out in a scratch database first, so a bad file stores nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import IntegrityError

from app.play import randomness
from app.play.open_table import OpenTable
from app.play.tables import NewTable, Tables, first_keys
from app.rules.entry import Entry
from app.rules.refusal import StorageDown
from app.rules.seats.keys import Key
from app.rules.state import State
from app.rules.table import Table
from app.store import schema
from app.store.database import Database
from app.store.store import Store
from app.store.table_file import audit, reading, storing
from app.store.table_file.layout import damaged

log = logging.getLogger("cooltable.play")

TrialRender = Callable[[OpenTable, Sequence[Entry]], Awaitable[None]]
"""Shows a table and its log in every way that it can be shown, and raises if it cannot be."""


async def import_table(tables: Tables, data: bytes, render_all: TrialRender) -> NewTable:
    # One at a time, since a large file takes many times its size in memory.
    async with tables.importing:
        while True:
            made, rows = await asyncio.to_thread(_prepare, data, render_all)
            try:
                await tables.store.write(storing.insert, rows)
            except IntegrityError:
                continue  # The code is taken: the trial has ruled out any other clash.
            return made


def _prepare(data: bytes, render_all: TrialRender) -> tuple[NewTable, list[storing.Batch]]:
    contents = reading.read(data)
    made, keys = _new_keys(audit.audit(contents))
    try:
        rows = storing.batches_of(made.code, contents, keys)
        with TemporaryDirectory(prefix="cooltable-") as folder:
            entries = [trace.entry for trace in contents.traces]
            asyncio.run(_try_out(Path(folder) / "trial.db", made.code, rows, entries, render_all))
    except StorageDown:
        raise
    except OSError as error:
        raise StorageDown("storage_down", "The server has no room to check that file. Try again later.") from error
    except Exception as error:
        log.warning("An import was refused, as showing it raised %s", type(error).__name__)
        raise damaged("it describes a table that play could not have made, and that cannot be shown") from None
    if not contents.untouched:
        raise damaged("it has been edited since it was exported")
    return made, rows


def _new_keys(state: State) -> tuple[NewTable, list[Key]]:
    """They get no log line, so that the table exports again just as it came."""
    draft = Table(replace(state, revision=0), randomness.SystemDice(), 0)
    return first_keys(draft, randomness.new_code()), draft.all(Key)


async def _try_out(
    file: Path, code: str, rows: list[storing.Batch], entries: Sequence[Entry], render_all: TrialRender
) -> None:
    store = Store(Database(str(file)))
    try:
        with store.database.writing() as connection:
            schema.metadata.create_all(connection, checkfirst=False)
            storing.insert(connection, rows)
        table = await Tables(store).find(code)
        assert table is not None
        await render_all(table, entries)
    finally:
        store.close()
