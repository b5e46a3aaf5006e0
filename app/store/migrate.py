"""Brings a database up to this release's schema."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from app.files import MIGRATIONS
from app.store import private_files
from app.store.database import CannotOpen, Database, cause

log = logging.getLogger("cooltable.store")

_MIGRATION_LOCK = 0xC001_7AB1E


def alembic_config(connection: sa.Connection | None = None, migrations: Path = MIGRATIONS) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    return config


def open_database(address: str, migrations: Path = MIGRATIONS) -> Database:
    database = Database(address)
    with _opening(database):
        if database.file:
            _mention_if_emptied(database.file)
            private_files.create(database.file)
        with _connect_or_create(database) as connection:
            _migrate(database, connection, migrations)
        if database.file:
            private_files.keep_private(database.file)
    return database


def _mention_if_emptied(file: Path) -> None:
    """SQLite takes an empty file for a new database, but it is also what a failed copy or sync leaves."""
    if not file.is_file() or file.stat().st_size:
        return
    journal = Path(f"{file.resolve()}-wal")
    if journal.exists() and journal.stat().st_size:
        # Opening it would delete the journal, which may be all that is left.
        raise CannotOpen(
            f"{file} is empty, but {journal.name} shows that it once held tables. "
            "Move both away, then restore a backup or start afresh."
        )
    log.warning("%s was an empty file, so it starts with no tables. If it should have some, restore a backup.", file)


def open_as_it_is(address: str, *, any_schema: bool = False) -> Database:
    """For commands that run beside a server, which must not find its database migrated under it."""
    database = Database(address)
    if database.file and not database.file.is_file():
        raise CannotOpen(f"There is no database at {database.shown_as}. Name yours with --database.")
    if database.file and not database.file.stat().st_size:
        raise CannotOpen(f"{database.shown_as} is an empty file. Name yours with --database, or restore a backup.")
    with _opening(database), database.engine.connect() as connection:
        current = set(MigrationContext.configure(connection).get_current_heads())
    if not current:
        raise CannotOpen(f"{database.shown_as} is not a Cooltable database. Name yours with --database.")
    if not any_schema and current != set(ScriptDirectory.from_config(alembic_config()).get_heads()):
        raise CannotOpen(f"{database.shown_as} is from another version of Cooltable. Use that one, or serve it first.")
    return database


@contextmanager
def _opening(database: Database) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else cause(error)
        raise CannotOpen(f"Cannot use {database.shown_as}: {why}. Fix that, or choose another --database.") from None
    finally:
        # The connection that migrated has its foreign keys off, and must not be used again.
        database.close()


def _connect_or_create(database: Database) -> sa.Connection:
    """Like a SQLite file, a Postgres database that is not there yet is made, if this user may."""
    url = database.engine.url
    try:
        return database.engine.connect()
    except DBAPIError as error:
        if database.file or f'database "{url.database}" does not exist' not in str(error):
            raise
    with suppress(DBAPIError), closing(Database(url.set(database="postgres").render_as_string(False))) as cluster:
        name = cluster.engine.dialect.identifier_preparer.quote_identifier(str(url.database))
        with cluster.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE template0")
    return database.engine.connect()


def _migrate(database: Database, connection: sa.Connection, migrations: Path) -> None:
    if database.file:
        # Alembic alters a SQLite table by copying it, which with foreign keys on would delete its children.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        if connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
            raise CannotOpen(f"{database.shown_as} cannot hold every alphabet. Use a database with the UTF8 encoding.")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = alembic_config(connection, migrations)
    scripts = ScriptDirectory.from_config(config)
    current = set(MigrationContext.configure(connection).get_current_heads())
    if current - {script.revision for script in scripts.walk_revisions()}:
        raise CannotOpen(f"{database.shown_as} is from a newer Cooltable, and was left as it is. Upgrade Cooltable.")
    if current != set(scripts.get_heads()):
        if current and database.file:
            _copy_aside(database.file, max(current))
        command.upgrade(config, "heads")
    connection.commit()
    if database.file and connection.exec_driver_sql("PRAGMA journal_mode=WAL").scalar() != "wal":
        log.warning(
            "SQLite cannot keep a write-ahead log for %s, so moves will be slow and may fail. Move it to a local disk.",
            database.file,
        )


def _copy_aside(file: Path, version: str) -> None:
    copy = file.with_name(f"{file.name}.schema-{version}.bak")
    private_files.create(copy)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
