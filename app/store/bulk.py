"""Many rows in one statement.

The driver lets go of Python's lock for each statement that it runs, and has to queue to get it back. So on a busy
server a statement for each row costs more than storing the rows does.
"""

import json
from collections.abc import Sequence
from functools import cache

import sqlalchemy as sa

from app.store.driver import Driver
from app.store.rows import Row

_MOST_VALUES = 999
"""In one statement, on an old SQLite."""


def insert_rows(connection: Driver, table: sa.Table, rows: Sequence[Row], *, replacing: bool = False) -> None:
    """With `replacing`, a row takes the place of any stored one with its key. No two of `rows` may share a key."""
    insert_values(connection, table, [value for row in rows for value in values_of(table, row)], replacing=replacing)


def values_of(table: sa.Table, row: Row) -> list[object]:
    """As the driver takes them."""
    return [
        json.dumps(row[name]) if is_json and row[name] is not None else row[name] for name, is_json in _columns(table)
    ]


def insert_values(connection: Driver, table: sa.Table, values: Sequence[object], *, replacing: bool = False) -> None:
    """`values` has those of one row after another."""
    width, done = len(_columns(table)), 0
    while done < len(values):
        # Powers of two, so that the driver has few different statements to prepare.
        count = 1 << ((min(len(values) - done, _MOST_VALUES) // width).bit_length() - 1)
        some = tuple(values[done : done + count * width])
        connection.exec_driver_sql(_statement(table, count, placeholder(connection), replacing), some)
        done += len(some)


@cache
def _columns(table: sa.Table) -> tuple[tuple[str, bool], ...]:
    return tuple((column.name, isinstance(column.type, sa.JSON)) for column in table.columns)


@cache
def _statement(table: sa.Table, count: int, mark: str, replacing: bool) -> str:
    names = [f'"{column.name}"' for column in table.columns]
    row = f"({', '.join([mark] * len(names))})"
    insert = f'INSERT INTO "{table.name}" ({", ".join(names)}) VALUES {", ".join([row] * count)}'
    if not replacing:
        return insert
    key = [f'"{column.name}"' for column in table.primary_key]
    updates = ", ".join(f"{name} = excluded.{name}" for name in names if name not in key)
    return f"{insert} ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}"


def placeholder(connection: Driver) -> str:
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"
