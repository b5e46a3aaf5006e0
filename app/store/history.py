"""Reading the past: log entries, first replies, and records no longer in play."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from app.giving_way import giving_way
from app.rules.action import Recall
from app.rules.entry import Entry, Trace
from app.rules.ledger import Transfer
from app.rules.reader import R
from app.rules.record import Record
from app.store import schema
from app.store.rows import Receipt, read_entry, read_record, read_trace

PAGE = 200
"""How many entries a long read takes at a time."""

Filter = sa.ColumnElement[bool]

_log, _transfers = schema.log_entries, schema.transfers
ENTRY_COLUMNS = _log.c["revision", "at", "line", "actor", "stand_in", "revealed", "undone_by"]


class FirstReply(NamedTuple):
    revision: int
    created: str | None
    action_digest: str


def first_reply(connection: sa.Connection, code: str, receipt: Receipt) -> FirstReply | None:
    query = sa.select(*_log.c["revision", "created", "action_digest"]).where(
        _log.c.table_code == code, _log.c.sender == receipt.sender, _log.c.action_id == receipt.action_id
    )
    row = connection.execute(query).first()
    return FirstReply(*row) if row else None


def entries(connection: sa.Connection, code: str, before: int, limit: int) -> list[Entry]:
    """Newest first."""
    query = sa.select(*ENTRY_COLUMNS).where(_log.c.table_code == code, _log.c.revision < before)
    rows = connection.execute(query.order_by(_log.c.revision.desc()).limit(limit)).mappings()
    return [read_entry(row) for row in giving_way(rows)]


def entries_in(connection: sa.Connection, code: str, revisions: range) -> list[Entry]:
    """Oldest first."""
    within = _log.c.revision.between(revisions.start, revisions.stop - 1)
    query = sa.select(*ENTRY_COLUMNS).where(_log.c.table_code == code, within).order_by(_log.c.revision)
    return [read_entry(row) for row in giving_way(connection.execute(query).mappings())]


def transfers(connection: sa.Connection, code: str, revisions: Iterable[int]) -> dict[int, list[Transfer]]:
    """Those of each revision, in the order that they were made."""
    moved: dict[int, list[Transfer]] = {revision: [] for revision in revisions}
    query = _transfers.select().where(_transfers.c.table_code == code, _transfers.c.revision.in_(moved))
    for each in connection.execute(query.order_by(_transfers.c.revision, _transfers.c.number)):
        moved[each.revision].append(Transfer(each.source, each.target, each.amount))
    return moved


def traces(connection: sa.Connection, code: str, recall: Recall) -> list[Trace]:
    """Oldest first."""
    found: list[Trace] = []
    # A long log repeats a few sets of marks endlessly, and they are most of a trace's weight.
    marks: dict[frozenset[str], frozenset[str]] = {}
    while page := trace_page(connection, code, recall):
        for each in page:
            read, wrote = marks.setdefault(each.read, each.read), marks.setdefault(each.wrote, each.wrote)
            found.append(Trace(each.entry, each.transfers, each.before, read, wrote))
        if len(page) < PAGE:
            break
        recall = recall._replace(first=page[-1].entry.revision + 1)
    return found


def trace_page(connection: sa.Connection, code: str, recall: Recall, only: Filter | None = None) -> list[Trace]:
    """The oldest `PAGE` of them."""
    query = _log.select().where(_log.c.table_code == code, _log.c.revision >= recall.first)
    if recall.last is not None:
        query = query.where(_log.c.revision <= recall.last)
    if only is not None:
        query = query.where(only)
    rows = connection.execute(query.order_by(_log.c.revision).limit(PAGE)).mappings().all()
    moved = transfers(connection, code, (row["revision"] for row in rows))
    return [read_trace(row, moved[row["revision"]]) for row in giving_way(rows)]


def moving(prefix: str = "") -> Filter:
    """Entries with a transfer to or from an account that starts so."""
    ends = (end.startswith(prefix, autoescape=True) for end in _transfers.c["source", "target"])
    return sa.exists().where(
        _transfers.c.table_code == _log.c.table_code, _transfers.c.revision == _log.c.revision, sa.or_(*ends)
    )


def changing(kinds: Iterable[type[Record]]) -> Filter:
    """Entries that changed a record of these kinds, and perhaps a few more."""
    trace = sa.cast(_log.c.trace, sa.Text)
    return sa.or_(*(trace.contains(f'["{kind.stored_as}",', autoescape=True) for kind in kinds))


def each_record(connection: sa.Connection, code: str, kind: type[R]) -> Iterator[R]:
    """Like `records`, with only a few in memory at a time."""
    table = schema.RECORD_TABLES[kind.stored_as]
    query = table.select().where(table.c.table_code == code).order_by(table.c.serial)
    # A kind that is never in play, such as pictures, is too large to be.
    few = {"yield_per": 1 if kind.latest == 0 else PAGE}
    with connection.execute(query, execution_options=few) as rows:
        for row in rows.mappings():
            yield read_record(kind, row)


def records(connection: sa.Connection, code: str, kind: type[R], /, **where: object) -> list[R]:
    """Every stored record of a kind whose fields match, oldest first. A `range` matches any number within it."""
    table = schema.RECORD_TABLES[kind.stored_as]
    query = table.select().where(table.c.table_code == code).order_by(table.c.serial)
    for name, value in where.items():
        column = table.c[name]
        query = query.where(
            column.between(value.start, value.stop - 1) if isinstance(value, range) else column == value
        )
    return [read_record(kind, row) for row in giving_way(connection.execute(query).mappings())]


def newest_records(
    connection: sa.Connection, code: str, kind: type[R], most: int, before: int | None = None, /, **where: object
) -> list[R]:
    """The `most` newest that match and have a serial below `before`, oldest first. A list matches any of its items."""
    table = schema.RECORD_TABLES[kind.stored_as]
    query = table.select().where(table.c.table_code == code).order_by(table.c.serial.desc()).limit(most)
    if before is not None:
        query = query.where(table.c.serial < before)
    for name, value in where.items():
        query = query.where(table.c[name].in_(value) if isinstance(value, list) else table.c[name] == value)
    return [read_record(kind, row) for row in giving_way(connection.execute(query).mappings())][::-1]
