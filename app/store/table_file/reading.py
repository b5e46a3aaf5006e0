"""A file to records and log entries. Anyone can write a file, so nothing in it is taken on trust."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from app.giving_way import give_way
from app.rules.complaints import complaint
from app.rules.entry import Entry, Trace, Write
from app.rules.fields import storable
from app.rules.ledger import Transfer
from app.rules.line import load_line
from app.rules.record import ONLY, Record, Single
from app.rules.refusal import BadValue, Refusal
from app.store.table_file.layout import (
    EXPORTED,
    LATEST_TIME,
    SAFE_NAME,
    Checksum,
    FiledEntry,
    TableFile,
    damaged,
)
from app.store.table_file.unpacking import Unpacked

LARGEST_FILE = 100_000_000
LARGEST_NUMBER = 2**53
"""Sums of such numbers still fit a database's columns."""
_MOST_ERRORS = 1000
"""Listing more would take too much memory."""
_SAFE_NAME = re.compile(SAFE_NAME)


class Contents:
    """Read each of `kinds` once, in order, and then the log."""

    def __init__(self, unpacked: Unpacked) -> None:
        with _reading("the file"):
            file = TableFile.model_validate(unpacked.outline, strict=True)
            _check_values(file.balances)
        self.tag = file.tag
        self.balances: Mapping[str, int] = file.balances
        self.revision = unpacked.log.count
        self.kinds = sorted(unpacked.records)
        for name in self.kinds:
            with _reading(_list_of(name)):
                if name not in EXPORTED:
                    raise ValueError("is not one that this version knows")
        self._unpacked = unpacked
        self._claimed = file.checksum
        self._checksum = Checksum(file.tag, file.balances)

    def records(self, name: str) -> Iterator[Record]:
        ids, serials = set[str](), set[int]()
        self._checksum.add(name)
        with _reading(_list_of(name)):
            for fields in self._unpacked.records[name]:
                self._checksum.add(fields)
                record = _record(name, fields)
                if record.id in ids:
                    raise ValueError("has the same id twice")
                if record.serial in serials:
                    raise ValueError("has the same serial number twice")
                ids.add(record.id)
                serials.add(record.serial)
                yield record

    def traces(self) -> Iterator[Trace]:
        for number, fields in enumerate(self._unpacked.log, 1):
            with _reading(f"line {number} of the log"):
                self._checksum.add(fields)
                trace = _trace(number, fields)
            yield trace

    @property
    def untouched(self) -> bool:
        """Whether the checksum holds. It is reported last, as any other fault says more."""
        return self._checksum.text() == self._claimed


def _list_of(name: str) -> str:
    return f"the list of {name[:40].replace('_', ' ')}"


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        if error.error_count() > _MOST_ERRORS:
            raise damaged(f"{where} makes no sense") from None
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


def _record(kind: str, fields: dict[str, Any]) -> Record:
    record = EXPORTED[kind].model_validate(fields)
    _check_values(record.model_dump())
    if not _SAFE_NAME.fullmatch(record.id) or (isinstance(record, Single) and record.id != ONLY):
        raise ValueError("holds an id that Cooltable never makes")
    return record


def _trace(number: int, fields: dict[str, Any]) -> Trace:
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
        give_way()
        for each in value:
            _check_values(each)
