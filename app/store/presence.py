"""When each seat was last heard from, for processes that share a database."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from app.store import schema
from app.store.bulk import insert_rows

Heard = tuple[str, str, float]
"""A table's code, a seat, and when."""


def swap_presence(connection: sa.Connection, heard: Sequence[Heard], codes: Collection[str]) -> list[Heard]:
    """Store what this process has heard, and give what any has heard at these tables."""
    table = schema.presence
    if heard:
        # Nobody will miss this after a crash, so it need not wait for the disk.
        connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
        rows = [{"table_code": code, "seat": seat, "heard_at": at} for code, seat, at in sorted(heard)]
        insert_rows(connection, table, rows, replacing=True)
    found = connection.execute(table.select().where(table.c.table_code.in_(codes)))
    return [(row.table_code, row.seat, row.heard_at) for row in found]
