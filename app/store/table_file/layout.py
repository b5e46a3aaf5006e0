"""What the file holds. Records and lines are checked by their own classes."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from app.rules.catalogue import KINDS
from app.rules.record import Value
from app.rules.refusal import Malformed

FORMAT = "cooltable"
VERSION = 2
"""Raise it when a release writes what an earlier one cannot read, and teach `reading` to bring older files up."""
PACK_FORMAT = "cooltable-pack"
"""Known here only so that a pack given as an export is told where it belongs."""

EXPORTED = {name: kind for name, kind in KINDS.items() if kind.exported}

LATEST_TIME = 10**11
MOST_IN_A_TRANSFER = 10**9

# Ids and accounts reach pages inside attributes, so they hold nothing that could end one.
SAFE_NAME = r"^[^\s\x00-\x1f\"'<>&`\\]{1,300}$"
SafeName = Annotated[str, StringConstraints(pattern=SAFE_NAME)]


class FiledEntry(Value):
    revision: int
    at: Annotated[float, Field(ge=0, le=LATEST_TIME)]
    line: dict[str, Any]
    actor: SafeName | None
    stand_in: bool
    revealed: bool
    undone_by: int | None
    transfers: list[tuple[SafeName, SafeName, Annotated[int, Field(ge=1, le=MOST_IN_A_TRANSFER)]]]
    before: list[tuple[str, SafeName, dict[str, Any] | None]]
    read: list[str]
    wrote: list[str]


class TableFile(Value):
    format: str
    version: int
    tag: Annotated[str, StringConstraints(pattern=r"^[a-z]{4}$")]
    records: dict[str, list[dict[str, Any]]]
    balances: dict[SafeName, int]
    log: Annotated[list[dict[str, Any]], Field(min_length=1)]
    checksum: str


class Checksum:
    """Shows up an edit that leaves the table consistent. Spacing and the order of fields do not count.

    Add each kind's name and then its records, in order of name, and then the log's entries.
    """

    def __init__(self, tag: str, balances: Mapping[str, int]) -> None:
        self._digest = hashlib.sha256()
        self.add([tag, balances])

    def add(self, part: object) -> None:
        self._digest.update(json.dumps(part, sort_keys=True).encode())

    def text(self) -> str:
        return self._digest.hexdigest()


def checksum(document: Mapping[str, Any]) -> str:
    """Of a whole document."""
    total = Checksum(document["tag"], document["balances"])
    for name, records in sorted(document["records"].items()):
        for part in (name, *records):
            total.add(part)
    for entry in document["log"]:
        total.add(entry)
    return total.text()


def quotable(cause: str) -> str:
    """The cause of a refusal may quote the file, which can hold anything."""
    return cause[:300].replace("\0", "").encode(errors="replace").decode().rstrip(".")


def damaged(cause: str) -> Malformed:
    cause = quotable(cause)
    return Malformed("damaged_export", f"That file cannot be imported: {cause}. Export the table again, and use that.")
