"""A table that is being stored or deleted in many transactions. Meanwhile a mark stands in place of its tag."""

import sqlalchemy as sa

from app.store import schema

_tables = schema.tables
_MARK = "!"
_GIVEN_UP = f"{_MARK}0"
_ROWS_AT_ONCE = 500

IS_WHOLE = sa.not_(_tables.c.tag.startswith(_MARK))


def _mark(began: float) -> str:
    return f"{_MARK}{int(began)}"


def begin(connection: sa.Connection, code: str, now: float) -> None:
    """Raises `IntegrityError` if the code is taken."""
    connection.execute(_tables.insert(), {"code": code, "tag": _mark(now), "demo": False})


def finish(connection: sa.Connection, code: str, began: float, tag: str) -> bool:
    """False if it has been given up meanwhile."""
    mine = _tables.update().where(_tables.c.code == code, _tables.c.tag == _mark(began))
    return connection.execute(mine.values(tag=tag)).rowcount > 0


def give_up(connection: sa.Connection, code: str) -> bool:
    """Hides a whole table for good, leaving its rows to be discarded. False if there is none."""
    whole = _tables.update().where(_tables.c.code == code, IS_WHOLE)
    return connection.execute(whole.values(tag=_GIVEN_UP, demo=False)).rowcount > 0


def begun_before(connection: sa.Connection, time: float) -> list[str]:
    found = connection.execute(sa.select(_tables.c.code, _tables.c.tag).where(~IS_WHOLE))
    return [code for code, mark in found if int(mark.removeprefix(_MARK)) < time]


def discard_some(connection: sa.Connection, code: str) -> bool:
    """Whether there is more to discard. A table that is whole is left alone."""
    if not connection.execute(_tables.update().where(_tables.c.code == code, ~IS_WHOLE).values(tag=_GIVEN_UP)).rowcount:
        return False
    for table in (schema.log_entries, schema.transfers, *schema.RECORD_TABLES.values()):
        key = table.c.id if "id" in table.c else table.c.revision
        holds_pictures = any(isinstance(column.type, sa.LargeBinary) for column in table.columns)
        some = sa.select(key).where(table.c.table_code == code).limit(1 if holds_pictures else _ROWS_AT_ONCE)
        if connection.execute(table.delete().where(table.c.table_code == code, key.in_(some))).rowcount:
            return True
    connection.execute(_tables.delete().where(_tables.c.code == code))
    return False
