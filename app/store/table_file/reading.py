"""A file to records and log entries. Anyone can write a file, so nothing in it is taken on trust."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from app.rules.complaints import complaint
from app.rules.entry import Entry, Trace, Write
from app.rules.fields import storable
from app.rules.ledger import Transfer
from app.rules.line import load_line
from app.rules.record import ONLY, Record, Single
from app.rules.refusal import BadValue, Malformed, Refusal, TooLarge
from app.store.table_file.layout import (
    EXPORTED,
    FORMAT,
    LATEST_TIME,
    SAFE_NAME,
    VERSION,
    FiledEntry,
    TableFile,
    checksum,
    damaged,
)

LARGEST_FILE = 100_000_000
LARGEST_NUMBER = 2**53
"""Sums of such numbers still fit a database's columns."""
_MOST_BRACKETS = 6_000_000
"""About twice what the largest true file has. Each costs far more memory to parse than its one byte."""
_SAFE_NAME = re.compile(SAFE_NAME)


@dataclass(frozen=True)
class Contents:
    tag: str
    records: Mapping[str, list[Record]]
    balances: Mapping[str, int]
    traces: list[Trace]
    untouched: bool
    """Whether the checksum holds. It is reported last, as any other fault says more."""


def read(data: bytes) -> Contents:
    document = _parse(data)
    _check_version(document)
    with _reading("the file"):
        file = TableFile.model_validate(document, strict=True)
        _check_values(file.balances)
        untouched = checksum(document) == file.checksum
    records = {name: _records(name, filed) for name, filed in file.records.items()}
    # Each entry is let go as it is read, or a long log would be in memory twice over.
    del document
    file.log.reverse()
    traces = [_trace(number, file.log.pop()) for number in range(1, len(file.log) + 1)]
    return Contents(file.tag, records, file.balances, traces, untouched)


def _parse(data: bytes) -> dict[str, Any]:
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise TooLarge("too_large", "That file has too many parts to be a table. Choose an exported one.")
    try:
        document = json.loads(data, object_hook=_sharing_marks)
    except (ValueError, RecursionError):
        if FORMAT.encode() not in data[:200]:
            raise _not_an_export() from None
        raise damaged("it is cut off, or is no longer valid JSON") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_an_export()
    return document


def _sharing_marks(fields: dict[str, Any]) -> dict[str, Any]:
    """A log repeats a few marks endlessly. Being in Python, this also gives other threads a turn in a long parse."""
    for name in ("read", "wrote"):
        if type(marks := fields.get(name)) is list:
            fields[name] = [sys.intern(mark) if type(mark) is str else mark for mark in marks]
    return fields


def _not_an_export() -> Malformed:
    return Malformed("not_an_export", "That is not a Cooltable export. Choose a file saved from a table's GM screen.")


def _check_version(document: Mapping[str, Any]) -> None:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise damaged("it does not say which version of the format it is in")
    if version > VERSION:
        raise Malformed("newer_export", "That file is from a newer version of Cooltable. Upgrade this server first.")


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise damaged(f"in {where}, {complaint(error, advise=False).message}") from None
    except RecursionError:
        raise damaged(f"{where} is nested too deeply") from None
    except Refusal as refusal:
        raise damaged(f"in {where}: {refusal.message}") from None
    except ValueError as error:
        raise damaged(f"{where} {error.fault if isinstance(error, BadValue) else error}") from None
    except Exception:
        # A class's own validators expect what play can make, and may fail in any way on other things.
        raise damaged(f"{where} makes no sense") from None


def _records(name: str, filed: list[dict[str, Any]]) -> list[Record]:
    with _reading(f"the list of {name[:40].replace('_', ' ')}"):
        if name not in EXPORTED:
            raise ValueError("is not one that this version knows")
        records = [_record(name, fields) for fields in filed]
        if len({record.id for record in records}) < len(records):
            raise ValueError("has the same id twice")
        if len({record.serial for record in records}) < len(records):
            raise ValueError("has the same serial number twice")
    return records


def _record(kind: str, fields: dict[str, Any]) -> Record:
    record = EXPORTED[kind].model_validate(fields)
    _check_values(record.model_dump())
    if not _SAFE_NAME.fullmatch(record.id) or (isinstance(record, Single) and record.id != ONLY):
        raise ValueError("holds an id that Cooltable never makes")
    return record


def _trace(number: int, fields: dict[str, Any]) -> Trace:
    with _reading(f"line {number} of the log"):
        filed = FiledEntry.model_validate(fields)
        if filed.revision != number:
            raise ValueError("is missing or out of order")
        line = load_line(filed.line)
        _check_values([line.model_dump(), filed.read, filed.wrote])
        before = tuple(_earlier_value(*each) for each in filed.before)
    entry = Entry(number, filed.at, line, filed.actor, filed.stand_in, filed.revealed, filed.undone_by)
    transfers = tuple(Transfer(*each) for each in filed.transfers)
    return Trace(entry, transfers, before, frozenset(filed.read), frozenset(filed.wrote))


def _earlier_value(kind: str, id: str, fields: dict[str, Any] | None) -> Write:
    if kind not in EXPORTED:
        raise ValueError("changes a kind of thing that this version does not know")
    record = None if fields is None else _record(kind, fields)
    if record and record.id != id:
        raise ValueError("keeps one thing under the id of another")
    return Write(kind, id, record)


def _check_values(value: object) -> None:
    """Holds every field, however its class declares it, to what both databases can store and any page can show."""
    if isinstance(value, str):
        if "\0" in value or not value.isascii():
            storable(value)
    elif isinstance(value, int):
        if abs(value) > LARGEST_NUMBER:
            raise ValueError("holds a number that is far too large")
    elif isinstance(value, float):
        if not -(10**9) <= value <= LATEST_TIME:
            raise ValueError("holds an impossible time")
    elif isinstance(value, dict):
        _check_values([*value, *value.values()])
    elif isinstance(value, list | tuple | set | frozenset):
        for each in value:
            _check_values(each)
