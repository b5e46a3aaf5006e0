"""A backup is one SQLite file, whichever database it came from, and restores to either."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import gettempdir

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from app.rules.refusal import StorageDown
from app.store import schema
from app.store.database import CannotOpen, Database, cause
from app.store.migrate import open_as_it_is, open_database
from app.store.private_files import draft_in

_ROWS_AT_ONCE = 200


def back_up(address: str, file: Path) -> int:
    """From one snapshot, while play goes on. Gives the number of tables. The file appears only once it is whole."""
    if file.exists():
        raise CannotOpen(f"{file} is already there, and was left as it is. Choose another name.")
    with _explaining(f"Could not write {file}"), draft_in(file.parent) as draft:
        with closing(open_as_it_is(address, any_schema=True)) as source:
            if source.file:
                with closing(sqlite3.connect(source.file)) as connection:
                    connection.execute("VACUUM INTO ?", [str(draft)])
            else:
                with closing(open_as_it_is(address)), closing(open_database(str(draft))) as target:
                    _copy(source, target)
        tables = _settle(draft)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.chmod(0o600)
        draft.rename(file)
    return tables


def restore(file: Path, address: str) -> int:
    """Into a database with no tables, in one transaction. Gives the number of tables."""
    with _explaining(f"Could not restore {file}"), draft_in(Path(gettempdir())) as draft:
        # A copy, because a backup from an earlier release has to be migrated.
        shutil.copyfile(file, draft)
        if (journal := file.with_name(f"{file.name}-wal")).exists():
            shutil.copyfile(journal, f"{draft}-wal")
        tables = _settle(draft)
        try:
            source = open_database(str(draft))
        except CannotOpen as error:
            raise CannotOpen(str(error).replace(str(draft), str(file))) from None
        with closing(source), closing(open_database(address)) as target:
            _copy(source, target)
    return tables


def _settle(file: Path) -> int:
    """Check that it is whole, and leave it as one file with no journal beside it."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "tables", "log_entries"} <= names:
            raise sqlite3.DatabaseError("it is not a Cooltable database")
        return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


def _copy(source: Database, target: Database) -> None:
    with source.reading() as reading, target.writing() as writing:
        if writing.execute(schema.tables.select().limit(1)).first():
            raise CannotOpen(f"{target.shown_as} has tables, and was left as it is. Restore to a new --database.")
        for table in schema.metadata.sorted_tables:
            if table is not schema.presence:
                rows = reading.execute(sa.select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
                for some in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in some])


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotOpen(f"{failure}: {error.strerror}.") from None
    except (sqlite3.Error, IntegrityError) as error:
        raise CannotOpen(f"{failure}: {cause(error)}.") from None
    except StorageDown as error:
        raise CannotOpen(f"{failure}: {cause(error.__cause__ or error)}.") from None
