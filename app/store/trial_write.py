"""Finds out whether a move could be stored, without making one."""

import sqlalchemy as sa

from app.store import schema

_NO_TABLE = "-"


def trial_write(connection: sa.Connection) -> None:
    """Writes wherever a toss does, and takes it all away again in the same transaction."""
    connection.execute(schema.tables.insert(), {"code": _NO_TABLE, "tag": "", "demo": False})
    entry = {"revision": 1, "at": 0, "line": {}, "audience": "", "stand_in": False, "revealed": False, "trace": {}}
    for table, row in (
        (schema.log_entries, entry),
        (schema.transfers, {"revision": 1, "number": 0, "source": "", "target": "", "amount": 0}),
        (schema.balances, {"account": "", "amount": 0}),
    ):
        connection.execute(table.insert(), {"table_code": _NO_TABLE, **row})
    connection.execute(schema.tables.delete().where(schema.tables.c.code == _NO_TABLE))
