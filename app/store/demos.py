"""Which tables are demos."""

from collections.abc import Collection

import sqlalchemy as sa

from app.store.schema import tables


def demos_among(connection: sa.Connection, codes: Collection[str]) -> set[str]:
    return set(connection.scalars(sa.select(tables.c.code).where(tables.c.demo, tables.c.code.in_(codes))))
