"""Records and log entries to rows, and back."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from app.rules.catalogue import KINDS
from app.rules.entry import Entry, Trace, Write
from app.rules.ledger import Transfer
from app.rules.line import dump_line, load_line
from app.rules.reader import R
from app.rules.record import Record, Value

Row = dict[str, Any]
V = TypeVar("V", bound=Value)


class Receipt(NamedTuple):
    """Who sent an action, under which id, and a digest of what it said."""

    sender: str
    action_id: str
    action_digest: str


_NO_RECEIPT = dict.fromkeys(Receipt._fields)


def record_row(code: str, record: Record) -> Row:
    raw = {name: value for name, value in record.__dict__.items() if isinstance(value, bytes)}
    return {"table_code": code, **record.model_dump(mode="json", exclude=set(raw)), **raw}


def read_record(kind: type[R], row: Mapping[Any, Any]) -> R:
    return _slimmed(kind.model_validate({name: row[name] for name in kind.model_fields}))


@cache
def _names_of(kind: type[Value]) -> set[str]:
    return set(kind.model_fields)


def _slimmed(value: V) -> V:
    """Each value's own set of the fields that it was given is half its size, and only actions use theirs."""
    object.__setattr__(value, "__pydantic_fields_set__", _names_of(type(value)))
    return value


def entry_row(code: str, trace: Trace, created: str | None = None, receipt: Receipt | None = None) -> Row:
    entry = trace.entry
    before = [[kind, id, record and record.model_dump(mode="json")] for kind, id, record in trace.before]
    return {
        "table_code": code,
        "revision": entry.revision,
        "at": entry.at,
        "line": dump_line(entry.line),
        "audience": entry.line.audience,
        "actor": entry.actor,
        "stand_in": entry.stand_in,
        "revealed": entry.revealed,
        "undone_by": entry.undone_by,
        "trace": {"before": before, "read": sorted(trace.read), "wrote": sorted(trace.wrote)},
        "created": created,
        **(receipt._asdict() if receipt else _NO_RECEIPT),
    }


def read_entry(row: Mapping[Any, Any]) -> Entry:
    line = _slimmed(load_line(row["line"]))
    return Entry(row["revision"], row["at"], line, row["actor"], row["stand_in"], row["revealed"], row["undone_by"])


def read_trace(row: Mapping[Any, Any], transfers: Sequence[Transfer]) -> Trace:
    trace = row["trace"]
    before = tuple(Write(kind, id, old and KINDS[kind].model_validate(old)) for kind, id, old in trace["before"])
    return Trace(read_entry(row), tuple(transfers), before, frozenset(trace["read"]), frozenset(trace["wrote"]))


def transfer_rows(code: str, trace: Trace) -> list[Row]:
    revision = trace.entry.revision
    return [
        {"table_code": code, "revision": revision, "number": number, **transfer._asdict()}
        for number, transfer in enumerate(trace.transfers)
    ]
