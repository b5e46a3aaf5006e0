"""Reading what is in play. None of it costs more as a table's history grows."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from app.rules.action import Recall
from app.rules.catalogue import KINDS
from app.rules.entry import Entry, Trace
from app.rules.line import Audience
from app.rules.record import Record
from app.rules.state import KEPT, State, in_play
from app.rules.undo import Undone
from app.store import history, schema
from app.store.rows import read_entry, read_record
from app.store.unfinished import IS_WHOLE

MOST_TO_CATCH_UP = 50

_CODE = sa.bindparam("code", type_=sa.Text)
_log = schema.log_entries
_REVISION = sa.select(sa.func.max(_log.c.revision)).where(_log.c.table_code == schema.tables.c.code).scalar_subquery()
_HEAD = sa.select(schema.tables.c.tag, _REVISION).where(schema.tables.c.code == _CODE, IS_WHOLE)
_BALANCES = sa.select(schema.balances.c.account, schema.balances.c.amount).where(schema.balances.c.table_code == _CODE)
_RECENT = (
    sa.select(*history.ENTRY_COLUMNS)
    .where(_log.c.table_code == _CODE, _log.c.audience == sa.bindparam("audience"))
    .order_by(_log.c.revision.desc())
    .limit(sa.bindparam("most"))
)


class CaughtUp(NamedTuple):
    state: State
    traces: list[Trace] | None
    """What happened in between; `None` if the table was simply read afresh."""


def revisions(connection: sa.Connection, codes: Collection[str]) -> dict[str, int]:
    """A table that is gone is left out."""
    query = sa.select(schema.tables.c.code, _REVISION).where(schema.tables.c.code.in_(codes), IS_WHOLE)
    return dict(connection.execute(query).all())


def load(connection: sa.Connection, code: str) -> State | None:
    head = connection.execute(_HEAD, {"code": code}).first()
    return _read(connection, State(code, head[0]), head[1], KINDS, KEPT) if head else None


def catch_up(connection: sa.Connection, state: State) -> CaughtUp | None:
    """The stored table, reading again only the kinds that changed. `None` if it is gone."""
    head = connection.execute(_HEAD, {"code": state.code}).first()
    if head is None:
        return None
    tag, revision = head
    if not 0 <= revision - state.revision <= MOST_TO_CATCH_UP or tag != state.tag:
        return CaughtUp(_read(connection, State(state.code, tag), revision, KINDS, KEPT), None)
    if revision == state.revision:
        return CaughtUp(state, [])
    traces = history.traces(connection, state.code, Recall(state.revision + 1))
    kinds = {mark for trace in traces for mark in trace.wrote if mark in KINDS}
    lines = [trace.entry.line for trace in traces]
    # An undo strikes out earlier lines, which can be for any audience.
    audiences = KEPT if any(isinstance(line, Undone) for line in lines) else {line.audience for line in lines}
    return CaughtUp(_read(connection, state, revision, kinds, audiences), traces)


def _read(
    connection: sa.Connection, old: State, revision: int, kinds: Iterable[str], audiences: Iterable[Audience]
) -> State:
    code = old.code
    records = {**old.records, **{name: _in_play(connection, code, KINDS[name]) for name in kinds}}
    return State(
        code,
        old.tag,
        revision,
        {name: of_kind for name, of_kind in records.items() if of_kind},
        dict(connection.execute(_BALANCES, {"code": code}).all()),
        {**old.recent, **{audience: _recent(connection, code, audience) for audience in audiences}},
    )


@cache
def _select_in_play(name: str) -> sa.Executable:
    table = schema.RECORD_TABLES[name]
    return table.select().where(table.c.table_code == _CODE).order_by(table.c.serial.desc()).limit(KINDS[name].latest)


def _in_play(connection: sa.Connection, code: str, kind: type[Record]) -> dict[str, Record]:
    if kind.latest == 0:
        return {}
    rows = connection.execute(_select_in_play(kind.stored_as), {"code": code}).mappings()
    return in_play(kind, (read_record(kind, row) for row in rows))


def _recent(connection: sa.Connection, code: str, audience: Audience) -> tuple[Entry, ...]:
    rows = connection.execute(_RECENT, {"code": code, "audience": audience, "most": KEPT[audience]})
    return tuple(map(read_entry, rows.mappings()))
