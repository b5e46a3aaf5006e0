"""A file as a pack. Anyone can write a file, so nothing in it is taken on trust."""

import io
import json
from collections.abc import Iterator
from typing import IO, Any

from pydantic import ValidationError

from app.giving_way import giving_way
from app.play.packs.pictures import checked_picture
from app.play.packs.refusals import damaged, first_fault, not_a_pack, too_many_parts
from app.play.packs.writing import checksum_of
from app.rules.packs.adding import read_notes_in
from app.rules.packs.lists import LISTS
from app.rules.packs.pack import FORMAT, VERSION, Pack
from app.rules.record import MOST_OF_A_KIND
from app.rules.refusal import Malformed, TooLarge
from app.rules.scene import importing, pictures
from app.store.table_file import layout
from app.store.table_file.scanning import Scanner

LARGEST_PACK = 100_000_000
_MOST_PARTS = 2_000_000
"""JSON values in one file. Once parsed, a value takes far more memory than the few bytes that spell it."""

Document = dict[str, Any]


def read_pack(file: IO[bytes]) -> Pack:
    """Closes `file`."""
    document = _document(file)
    try:
        pack = Pack.model_validate(document)
    except ValidationError as error:
        raise damaged(first_fault(error)) from None
    if pack.is_empty:
        raise Malformed("empty_pack", "There is nothing in that pack. Choose another file.")
    pack = pack.but(pictures={id: pack.pictures[id] for id in pack.pictures_used})
    _check_size(pack)
    read_notes_in(pack)
    shown = {id: checked_picture(id, jpeg) for id, jpeg in pack.pictures.items()}
    # The checksum is compared last, since any other refusal says more exactly what is wrong.
    if pack.checksum is not None and pack.checksum != checksum_of(document):
        raise Malformed(
            "damaged_pack",
            "That pack has been edited since it was made. Download it again, "
            "or if you edited it on purpose, delete its “checksum” line.",
        )
    return pack.but(pictures=shown)


def _document(file: IO[bytes]) -> Document:
    file.seek(0)
    encoding = json.detect_encoding(opening := file.read(200))
    file.seek(0)
    with io.TextIOWrapper(file, encoding, newline="") as text:
        reading = _Reading(Scanner(text))
        try:
            return reading.whole()
        except TooLarge:
            raise too_many_parts() from None
        except (ValueError, RecursionError) as error:
            if "format" not in reading.document and FORMAT not in opening.decode(encoding, "ignore"):
                raise not_a_pack() from None
            if isinstance(error, UnicodeError):
                raise damaged("it is cut off, or was not saved as UTF-8") from None
            raise damaged(f"it is cut off, or is not valid JSON{reading.where}") from None


class _Reading:
    """Parses one item at a time, so that play goes on meanwhile and a file of countless tiny items is refused early."""

    def __init__(self, scanner: Scanner) -> None:
        self.document: Document = {}
        self.where = ""
        self._scanner = scanner
        self._parts = 0

    def whole(self) -> Document:
        for name in self._names(self.document):
            self.where = f", in or just after “{name[:40]}”"
            self.document[name] = self._member(name)
            # The format is checked as soon as it is read, since the rest of an export or a newer pack may not parse.
            if "format" in self.document:
                _check_format(self.document, whole=False)
        if self._scanner.peek():
            raise ValueError("there is more after the end")
        _check_format(self.document, whole=True)
        return self.document

    def _member(self, name: str) -> object:
        if name in LISTS and self._scanner.peek() == "[":
            return [self._counted(*item) for item in self._scanner.items()]
        if name == "pictures" and self._scanner.peek() == "{":
            found: Document = {}
            for id in self._names(found):
                found[id] = self._counted(*self._scanner.value())
            return found
        return self._counted(*self._scanner.value())

    def _names(self, seen: Document) -> Iterator[str]:
        for name in self._scanner.names():
            if name in seen:
                raise damaged(f"it has “{name[:40]}” twice")
            if len(seen) >= MOST_OF_A_KIND:
                raise too_many_parts()
            yield name

    def _counted(self, value: object, spelt: str) -> object:
        self._parts += 100 + (0 if isinstance(value, str) else sum(map(spelt.count, ",[{")))
        if self._parts > _MOST_PARTS:
            raise too_many_parts()
        return value


def _check_format(document: Document, *, whole: bool) -> None:
    if document.get("format") == layout.FORMAT:
        raise Malformed(
            "export_not_pack", "That is a whole table’s export, not a pack. Import it on Cooltable’s home page."
        )
    if document.get("format") != FORMAT:
        raise not_a_pack()
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise Malformed("newer_pack", "That pack is from a newer version of Cooltable. Upgrade this server first.")
    if whole and (type(version) is not int or version < 1):
        raise damaged("its “version” is missing, or is not a plain whole number such as 1")


def _check_size(pack: Pack) -> None:
    """Refuses what no table could hold, before the slow work. The rules check that it fits at this one."""
    notes = [scenario.text for scenario in pack.scenarios]
    # Blank lines are cheap, and the rules do not count them.
    lines = (line for text in notes for line in giving_way(text.splitlines()) if line.strip())
    if sum(map(len, notes)) > importing.ROOM or sum(1 for _ in lines) > importing.ROOM_FOR_LINES:
        raise _too_much(f"{importing.ROOM // 10**6} MB or {importing.ROOM_FOR_LINES:,} lines of notes")
    if sum(map(len, pack.pictures.values())) > pictures.ROOM:
        raise _too_much(f"{pictures.ROOM // 10**6} MB of pictures")


def _too_much(room: str) -> TooLarge:
    return TooLarge("too_large", f"A table has room for {room}. Make a smaller pack.")
