"""SQL sent as plain text. For a toss on SQLite, SQLAlchemy's pool and bookkeeping take nearly as long as the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol, cast

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError


class Driver(Protocol):
    """The little of `sqlalchemy.Connection` that saving a change uses."""

    dialect: sa.Dialect

    def exec_driver_sql(self, statement: str, parameters: tuple[Any, ...], /) -> object: ...


class HeldSqlite:
    """One of the engine's connections, kept by a single thread."""

    def __init__(self, engine: sa.Engine) -> None:
        self.dialect = engine.dialect
        self._engine = engine
        self._held: sa.PoolProxiedConnection | None = None

    def exec_driver_sql(self, statement: str, parameters: tuple[Any, ...] = (), /) -> object:
        self._held = self._held or self._engine.raw_connection()
        return cast("sqlite3.Connection", self._held.driver_connection).execute(statement, parameters)

    @contextmanager
    def transaction(self) -> Iterator[Driver]:
        """It fails with SQLAlchemy's errors, as any other transaction does."""
        try:
            self.exec_driver_sql("BEGIN IMMEDIATE")
            yield self
            self.exec_driver_sql("COMMIT")
        except BaseException as error:
            self.release()
            if isinstance(error, sqlite3.Error):
                raise DBAPIError.instance(None, None, error, sqlite3.Error) from error
            raise

    def release(self) -> None:
        """The pool rolls back whatever is unfinished."""
        if self._held:
            self._held.close()
            self._held = None
