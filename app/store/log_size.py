"""How much room a table's log takes."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from app.store import schema

_REST_OF_A_ROW = 300
"""About what an entry's other columns, its indexes and its transfers take."""


class LogSize(NamedTuple):
    revision: int = 0
    """How far it has been measured."""
    bytes: int = 0


def measure(connection: sa.Connection, known: Mapping[str, LogSize]) -> dict[str, LogSize]:
    """Brings each table's size up to date, reading only what has been added since."""
    log = schema.log_entries.c
    text = sa.cast(log.line, sa.Text) + sa.cast(log.trace, sa.Text)
    on_sqlite = connection.dialect.name == "sqlite"
    length = sa.func.length(sa.cast(text, sa.LargeBinary)) if on_sqlite else sa.func.octet_length(text)
    query = sa.select(sa.func.max(log.revision), sa.func.sum(length + _REST_OF_A_ROW))
    sizes = {}
    for code, size in known.items():
        revision, added = connection.execute(query.where(log.table_code == code, log.revision > size.revision)).one()
        sizes[code] = LogSize(revision, size.bytes + added) if revision else size
    return sizes
