"""A file's contents to a new stored table.

SQLite has one writer, so every other table waits for each transaction. The rows are made ready beforehand, and go in
a few at a time, many to a statement.
"""

import pickle
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

import sqlalchemy as sa

from app.store import bulk, schema
from app.store.rows import Row

_BYTES_AT_ONCE = 200_000


class Batch(NamedTuple):
    table: str
    values: list[object]
    """Row after row, as the driver takes them."""


class Rows:
    """Puts rows in a scratch database, and keeps a copy on disk for the real one."""

    def __init__(self, scratch: sa.Connection, copy: IO[bytes]) -> None:
        self._scratch = scratch
        self._copy = copy
        self._waiting: dict[sa.Table, list[object]] = {}
        self._size = 0

    def add(self, table: sa.Table, rows: Iterable[Row]) -> None:
        for row in rows:
            values = bulk.values_of(table, row)
            self._waiting.setdefault(table, []).extend(values)
            self._size += sum(len(value) if isinstance(value, str | bytes) else 8 for value in values)
            if self._size > _BYTES_AT_ONCE:
                self.flush()

    def flush(self) -> None:
        batches = [Batch(table.name, values) for table, values in self._waiting.items()]
        self._waiting, self._size = {}, 0
        insert(self._scratch, batches)
        pickle.dump(batches, self._copy)


def copied(copy: IO[bytes]) -> Iterator[list[Batch]]:
    """What `Rows` kept, a transaction's worth at a time."""
    end = copy.tell()
    copy.seek(0)
    while copy.tell() < end:
        yield pickle.load(copy)


def insert(connection: sa.Connection, batches: Iterable[Batch]) -> None:
    for name, values in batches:
        bulk.insert_values(connection, schema.metadata.tables[name], values)
