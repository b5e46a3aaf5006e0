"""A stored table to its file."""

import json
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from app.rules.action import Recall
from app.rules.catalogue import KINDS
from app.rules.entry import Trace
from app.rules.exporting import export_refusal
from app.rules.line import dump_line
from app.rules.reader import Reader, kind_of_mark
from app.rules.refusal import NotFound
from app.store import history, load
from app.store.table_file.layout import EXPORTED, FORMAT, VERSION, checksum

_KEPT_BACK = KINDS.keys() - EXPORTED.keys()
_ENTRIES_AT_ONCE = 500


def export(connection: sa.Connection, code: str) -> bytes:
    state = load.load(connection, code)
    if state is None:
        raise NotFound("no_table", "No table has that code. Check it and try again.")
    if refusal := export_refusal(Reader(state.records, state.balances)):
        raise refusal
    records = {name: history.records(connection, code, kind) for name, kind in sorted(EXPORTED.items())}
    document = {
        "format": FORMAT,
        "version": VERSION,
        "tag": state.tag,
        "records": {name: [each.model_dump(mode="json") for each in found] for name, found in records.items() if found},
        "balances": dict(sorted(state.balances.items())),
        "log": [
            _filed(trace)
            for first in range(1, state.revision + 1, _ENTRIES_AT_ONCE)
            for trace in history.traces(connection, code, Recall(first, first + _ENTRIES_AT_ONCE - 1))
        ],
    }
    return _spelt({**document, "checksum": checksum(document)}, depth=2).encode() + b"\n"


def _filed(trace: Trace) -> dict[str, Any]:
    entry = trace.entry
    return {
        "revision": entry.revision,
        "at": entry.at,
        "line": dump_line(entry.line),
        "actor": entry.actor,
        "stand_in": entry.stand_in,
        "revealed": entry.revealed,
        "undone_by": entry.undone_by,
        "transfers": trace.transfers,
        "before": [
            [kind, id, record.model_dump(mode="json") if record and record.past_exported else None]
            for kind, id, record in trace.before
            if kind in EXPORTED
        ],
        "read": _without_keys(trace.read),
        "wrote": _without_keys(trace.wrote),
    }


def _without_keys(marks: Iterable[str]) -> list[str]:
    """The mark of a key holds its digest."""
    return sorted(mark for mark in marks if kind_of_mark(mark) not in _KEPT_BACK)


def _spelt(value: object, depth: int) -> str:
    """JSON with a line for each record and log entry, so that it can be read, searched and compared."""
    if depth and isinstance(value, dict):
        return "{\n" + ",\n".join(f"{_plain(name)}:{_spelt(each, depth - 1)}" for name, each in value.items()) + "\n}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(_plain, value)) + "\n]"
    return _plain(value)


def _plain(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
