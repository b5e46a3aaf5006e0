"""A stored table to its file."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import IO, Any

import sqlalchemy as sa

from app.giving_way import giving_way
from app.rules.action import Recall
from app.rules.catalogue import KINDS
from app.rules.entry import Trace
from app.rules.exporting import export_refusal
from app.rules.line import dump_line
from app.rules.reader import Reader, kind_of_mark
from app.rules.refusal import NotFound
from app.store import history, load
from app.store.table_file.layout import EXPORTED, FORMAT, VERSION, Checksum

_KEPT_BACK = KINDS.keys() - EXPORTED.keys()


def export(connection: sa.Connection, code: str, file: IO[bytes]) -> None:
    """JSON with a line for each record and log entry, so that it can be read, searched and compared.

    Closing the file stops it.
    """
    state = load.load(connection, code)
    if state is None:
        raise NotFound("no_table", "No table has that code. Check it and try again.")
    if refusal := export_refusal(Reader(state.records, state.balances)):
        raise refusal
    checksum = Checksum(state.tag, state.balances)

    def write(text: str) -> None:
        file.write(text.encode())

    def write_list(name: str, items: Iterable[object]) -> None:
        write(f"{_plain(name)}:[\n")
        for number, item in enumerate(giving_way(items)):
            checksum.add(item)
            write(f",\n{_plain(item)}" if number else _plain(item))
        write("\n]")

    write(f'{{\n"format":{_plain(FORMAT)},\n"version":{VERSION},\n"tag":{_plain(state.tag)},\n"records":{{')
    between = "\n"
    for name, kind in sorted(EXPORTED.items()):
        records = history.each_record(connection, code, kind)
        if first := next(records, None):
            checksum.add(name)
            write(between)
            write_list(name, (record.model_dump(mode="json") for record in chain([first], records)))
            between = ",\n"
    balances = ",\n".join(f"{_plain(account)}:{amount}" for account, amount in sorted(state.balances.items()))
    write(f'\n}},\n"balances":{{\n{balances}\n}},\n')
    pages = (Recall(start, start + history.PAGE - 1) for start in range(1, state.revision + 1, history.PAGE))
    write_list("log", (_filed(trace) for page in pages for trace in history.traces(connection, code, page)))
    write(f',\n"checksum":{_plain(checksum.text())}\n}}\n')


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


def _plain(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
