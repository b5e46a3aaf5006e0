"""A file's long lists are set aside on disk, so that they can be read in our order, whatever the file's."""

import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import IO, Any

from app.giving_way import giving_way
from app.rules.refusal import Malformed
from app.store.table_file.layout import FORMAT, PACK_FORMAT, VERSION, TableFile, damaged
from app.store.table_file.scanning import Scanner, too_many_parts

_MOST_ITEMS = 750_000
"""Records and log entries together: more than the largest true file has room for."""
_MOST_NAMES = 200


@dataclass(frozen=True)
class Pile:
    """A list that was set aside, an item to a line. Read one pile at a time."""

    file: IO[bytes]
    start: int
    count: int

    def __iter__(self) -> Iterator[dict[str, Any]]:
        self.file.seek(self.start)
        return (json.loads(self.file.readline()) for _ in giving_way(range(self.count)))


@dataclass(frozen=True)
class Unpacked:
    outline: dict[str, Any]
    """The document, with each long list cut down to what shows its shape."""
    records: Mapping[str, Pile]
    log: Pile


def unpack(file: IO[bytes], aside: IO[bytes]) -> Unpacked:
    """Closes `file`."""
    file.seek(0)
    opening = file.read(200)
    file.seek(0)
    with io.TextIOWrapper(file, json.detect_encoding(opening), "surrogatepass", newline="") as text:
        try:
            return _Unpacker(Scanner(text), aside).document()
        except (ValueError, RecursionError):
            if FORMAT.encode() not in opening:
                raise _not_an_export() from None
            raise damaged("it is cut off, or is no longer valid JSON") from None


class _Unpacker:
    def __init__(self, scanner: Scanner, aside: IO[bytes]) -> None:
        self._scanner = scanner
        self._aside = aside
        self._names = self._items = 0

    def document(self) -> Unpacked:
        scanner = self._scanner
        if scanner.peek() != "{":
            raise _not_an_export()
        outline: dict[str, Any] = {}
        records: dict[str, Pile] = {}
        log = Pile(self._aside, 0, 0)
        for name in self._counted_names():
            if name == "log":
                log = self._pile("log")
                outline[name] = [{}] if log.count else []
            elif name == "records" and scanner.peek() == "{":
                records = {kind: self._pile(kind) for kind in self._counted_names()}
                outline[name] = {kind: [] for kind in records}
            else:
                value, _ = scanner.value()
                outline[name] = value if name in TableFile.model_fields else None
            # As soon as can be, since a newer format may hold anything.
            if outline.keys() >= {"format", "version"}:
                _check_format(outline)
        if scanner.peek():
            raise ValueError("there is more after the end")
        _check_format(outline)
        return Unpacked(outline, records, log)

    def _counted_names(self) -> Iterator[str]:
        for name in self._scanner.names():
            self._names += 1
            if self._names > _MOST_NAMES or len(name) > 1000:
                raise too_many_parts()
            yield name

    def _pile(self, name: str) -> Pile:
        if self._scanner.peek() not in ("[", ""):
            raise damaged(f"in the file, “{name[:40]}” must be a list")
        start, before = self._aside.tell(), self._items
        for item, spelt in self._scanner.items():
            if not isinstance(item, dict):
                raise damaged(f"in the file, “{name[:40]}” holds something that does not belong there")
            self._items += 1
            if self._items > _MOST_ITEMS:
                raise too_many_parts()
            self._aside.write(spelt.replace("\n", " ").encode(errors="surrogatepass") + b"\n")
        return Pile(self._aside, start, self._items - before)


def _not_an_export() -> Malformed:
    return Malformed("not_an_export", "That is not a Cooltable export. Choose a file saved from a table's GM screen.")


def _check_format(outline: Mapping[str, Any]) -> None:
    if outline.get("format") == PACK_FORMAT:
        raise Malformed("pack_not_export", "That is a pack, not a whole table. Open a table, and add it under Prep.")
    if outline.get("format") != FORMAT:
        raise _not_an_export()
    version = outline.get("version")
    if type(version) is not int or version < 1:
        raise damaged("it does not say which version of the format it is in")
    if version > VERSION:
        raise Malformed("newer_export", "That file is from a newer version of Cooltable. Upgrade this server first.")
