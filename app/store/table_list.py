"""Whole tables: listing them and deleting them."""

from typing import NamedTuple

import sqlalchemy as sa

from app.rules.seat import Seat
from app.rules.setup import Setup
from app.store import schema
from app.store.save import notify
from app.store.unfinished import IS_WHOLE, give_up

_tables, _log = schema.tables, schema.log_entries
_LAST_PLAYED = (
    sa.select(_log.c.at)
    .where(_log.c.table_code == _tables.c.code)
    .order_by(_log.c.revision.desc())
    .limit(1)
    .scalar_subquery()
)


class Listed(NamedTuple):
    code: str
    name: str
    seats: int
    last_played: float
    demo: bool


def listing(connection: sa.Connection) -> list[Listed]:
    """The most recently played first."""
    setups, seats = schema.RECORD_TABLES[Setup.stored_as], schema.RECORD_TABLES[Seat.stored_as]
    name = sa.select(setups.c.name).where(setups.c.table_code == _tables.c.code).scalar_subquery()
    seated = sa.select(sa.func.count()).where(seats.c.table_code == _tables.c.code).scalar_subquery()
    query = sa.select(_tables.c.code, sa.func.coalesce(name, Setup().name), seated, _LAST_PLAYED, _tables.c.demo)
    found = connection.execute(query.where(IS_WHOLE))
    return sorted((Listed(*row) for row in found), key=lambda table: -table.last_played)


def abandoned_demos(connection: sa.Connection, since: float) -> list[str]:
    return list(connection.scalars(sa.select(_tables.c.code).where(_tables.c.demo, since > _LAST_PLAYED)))


def delete(connection: sa.Connection, code: str) -> bool:
    """Whether there was such a table. It vanishes, and its rows are left for `unfinished.discard_some`."""
    found = give_up(connection, code)
    if connection.dialect.name == "postgresql":
        notify(connection, [code])
    return found
