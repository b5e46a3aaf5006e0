"""Connections and transactions, alike for SQLite and Postgres."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from app.rules.refusal import StorageDown
from app.store.driver import Driver, HeldSqlite
from app.store.fair_lock import FairLock

if TYPE_CHECKING:
    from app.store.watchdog import Watchdog

log = logging.getLogger("cooltable.store")

# Without these, a Postgres that has gone silent would hold a request for many minutes.
_POSTGRES_PATIENCE = {
    "connect_timeout": 4,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
# A process that freezes halfway through a commit must not hold up the others for ever. These are set in each
# transaction, since a pooler would refuse them as options of the connection.
_NO_ENDLESS_LOCKS = "SET LOCAL lock_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '30s'"
# A connection for each of the store's threads, so that none is opened and closed again under load.
_ENGINE_OPTIONS = {"pool_size": 10, "max_overflow": 1, "pool_timeout": 5, "hide_parameters": True}


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever started the program."""


class Database:
    def __init__(self, address: str, *, scratch: bool = False) -> None:
        """`address` is a SQLite file's path or a URL.

        A `scratch` file is never synced, since the real one's commits would wait behind it for the disk.
        """
        url = _url(address)
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self.shown_as = str(self.file or url.set(drivername="postgresql", query={}).render_as_string())
        self._watchdog: Watchdog | None = None
        if self.file:
            self.engine = _sqlite_engine(url, "OFF" if scratch else "FULL")
        else:
            self.engine, self._watchdog = _postgres_engine(url)
        self._watching = self._watchdog.watching if self._watchdog else nullcontext
        self._held = HeldSqlite(self.engine) if self.file else None
        self.write_failed = False
        """Stays set until a trial shows that writing works again."""
        # SQLite's own lock is not fair, and before 3.51.3 two connections writing at once could corrupt the WAL.
        self._turn_to_write = FairLock() if self.file else nullcontext()

    @property
    def is_shared(self) -> bool:
        """Whether other servers may be using it too."""
        return self.file is None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent snapshot."""
        begin = "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
        with _refusing_when_down(), self._watching(), self.engine.connect() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, durable once the block ends."""
        with self._turn_to_write, self._noting_failure(), self._watching(), self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else _NO_ENDLESS_LOCKS)
            yield connection

    @contextmanager
    def committing(self) -> Iterator[Driver]:
        """Like `writing`, and quicker, for the one thread that commits every table's moves."""
        if self._held is None:
            with self.writing() as connection:
                yield connection
        else:
            with self._turn_to_write, self._noting_failure(), self._held.transaction() as driver:
                yield driver

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            with _refusing_when_down():
                yield
        except StorageDown:
            self.write_failed = True
            raise

    def close(self) -> None:
        if self._held:
            self._held.release()
        self.engine.dispose()
        if self._watchdog:
            self._watchdog.close()


def cause(error: BaseException) -> str:
    """The driver's own first line: SQLAlchemy's text would add the statement."""
    return (str(getattr(error, "orig", error)).strip() or type(error).__name__).splitlines()[0]


@contextmanager
def _refusing_when_down() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except (DBAPIError, sa.exc.TimeoutError) as error:
        log.warning("Storage is not working: %s", cause(error))
        raise StorageDown("storage_down", "The server cannot reach its storage. Try again in a moment.") from error


def _url(address: str) -> sa.URL:
    if "://" not in address:
        return sa.URL.create("sqlite", database=str(Path(address).expanduser().absolute()))
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError):
        raise CannotOpen("That database address is not a URL. Write postgresql://user@host/name.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return _url(url.database)
    raise CannotOpen("The database must be a SQLite file's path or a postgresql:// URL.")


def _sqlite_engine(url: sa.URL, syncing: str) -> sa.Engine:
    # With no isolation level the driver leaves BEGIN to us; its own comes too late, and loses updates.
    engine = sa.create_engine(url, connect_args={"isolation_level": None, "timeout": 5}, **_ENGINE_OPTIONS)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute(f"PRAGMA synchronous={syncing}")
        # On macOS a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _postgres_engine(url: sa.URL) -> tuple[sa.Engine, "Watchdog"]:
    patience = {name: value for name, value in _POSTGRES_PATIENCE.items() if name not in url.query}
    try:
        from app.store.watchdog import Watchdog  # It needs the driver, which is optional.

        # No prepared statements: a pooler in transaction mode may not keep them.
        arguments = {**patience, "prepare_threshold": None, "client_encoding": "utf8"}
        engine = sa.create_engine(url, connect_args=arguments, pool_pre_ping=True, **_ENGINE_OPTIONS)
        return engine, Watchdog(engine, arguments)
    except ImportError:
        raise CannotOpen('Postgres needs its driver. Install Cooltable with the extra: ".[postgres]".') from None
