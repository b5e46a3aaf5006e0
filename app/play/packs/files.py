"""A pack to its file and back. Anyone can write a file, so nothing in it is taken on trust."""

import hashlib
import io
import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import IO, Any

from pydantic import ValidationError

from app.giving_way import giving_way
from app.play.scene.backdrop import MOST_BYTES_KEPT, make_backdrop
from app.play.scene.picture_files import open_picture
from app.rules.complaints import complaint
from app.rules.handouts.handout import LONGEST_SIDE
from app.rules.packs.adding import read_notes_in
from app.rules.packs.pack import FORMAT, LISTS, VERSION, Pack
from app.rules.record import MOST_OF_A_KIND
from app.rules.refusal import Malformed, Refusal, TooLarge
from app.rules.scene import importing, pictures
from app.store.table_file import layout
from app.store.table_file.scanning import Scanner

LARGEST_PACK = 100_000_000
_MOST_PARTS = 2_000_000
"""Each costs far more memory to hold than its few bytes."""
_MOST_ERRORS = 1000
"""Listing more would take too much memory."""

Document = dict[str, Any]


def pack_file(pack: Pack) -> bytes:
    document = pack.but(checksum=None).model_dump(mode="json", exclude_defaults=True)
    # Pictures come last, so that the rest can be read in an editor.
    document = {"format": FORMAT, "version": VERSION, "checksum": _checksum(document), **document}
    file = io.BytesIO()
    for part in giving_way(json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(document)):
        file.write(part.encode())
    return file.getvalue() + b"\n"


def read_pack(file: IO[bytes]) -> Pack:
    """Closes `file`."""
    document = _document(file)
    try:
        pack = Pack.model_validate(document)
    except ValidationError as error:
        raise _damaged(_fault(error)) from None
    if pack.is_empty:
        raise Malformed("empty_pack", "There is nothing in that pack. Choose another file.")
    pack = pack.but(pictures={id: pack.pictures[id] for id in pack.pictures_used})
    _check_size(pack)
    read_notes_in(pack)
    shown = {id: _checked_picture(id, jpeg) for id, jpeg in pack.pictures.items()}
    # Last, as any other fault says more.
    if pack.checksum is not None and pack.checksum != _checksum(document):
        raise Malformed(
            "damaged_pack",
            "That pack has been edited since it was made. Download it again, "
            "or if you edited it on purpose, delete its “checksum” line.",
        )
    return pack.but(pictures=shown)


def _checksum(document: Mapping[str, Any]) -> str:
    """Spacing and the order of fields do not count."""
    digest = hashlib.sha256()
    counted = {name: value for name, value in document.items() if name != "checksum"}
    for part in giving_way(json.JSONEncoder(sort_keys=True).iterencode(counted)):
        digest.update(part.encode())
    return digest.hexdigest()


def _document(file: IO[bytes]) -> Document:
    file.seek(0)
    encoding = json.detect_encoding(opening := file.read(200))
    file.seek(0)
    with io.TextIOWrapper(file, encoding, newline="") as text:
        reading = _Reading(Scanner(text))
        try:
            return reading.whole()
        except TooLarge:
            raise _too_many_parts() from None
        except (ValueError, RecursionError) as error:
            if "format" not in reading.document and FORMAT not in opening.decode(encoding, "ignore"):
                raise _not_a_pack() from None
            if isinstance(error, UnicodeError):
                raise _damaged("it is cut off, or was not saved as UTF-8") from None
            raise _damaged(f"it is cut off, or is not valid JSON{reading.where}") from None


class _Reading:
    """A thing at a time, so that play goes on meanwhile and a flood of tiny things is stopped early."""

    def __init__(self, scanner: Scanner) -> None:
        self.document: Document = {}
        self.where = ""
        self._scanner = scanner
        self._parts = 0

    def whole(self) -> Document:
        for name in self._names(self.document):
            self.where = f", in or just after “{name[:40]}”"
            self.document[name] = self._member(name)
            # As soon as can be, since an export or a newer pack may hold anything.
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
                raise _damaged(f"it has “{name[:40]}” twice")
            if len(seen) >= MOST_OF_A_KIND:
                raise _too_many_parts()
            yield name

    def _counted(self, value: object, spelt: str) -> object:
        self._parts += 100 + (0 if isinstance(value, str) else sum(map(spelt.count, ",[{")))
        if self._parts > _MOST_PARTS:
            raise _too_many_parts()
        return value


def _check_format(document: Document, *, whole: bool) -> None:
    if document.get("format") == layout.FORMAT:
        raise Malformed(
            "export_not_pack", "That is a whole table’s export, not a pack. Import it on Cooltable’s home page."
        )
    if document.get("format") != FORMAT:
        raise _not_a_pack()
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise Malformed("newer_pack", "That pack is from a newer version of Cooltable. Upgrade this server first.")
    if whole and (type(version) is not int or version < 1):
        raise _damaged("it does not say which version of the format it is in")


def _fault(error: ValidationError) -> str:
    if error.error_count() > _MOST_ERRORS:
        return "it makes no sense"
    match error.errors(include_url=False, include_input=False)[0]:
        case {"loc": ("pictures", id, *_)}:
            return f"the picture “{str(id)[:40]}” is not in base64"
        case {"loc": (str(things), int(at)), "type": "value_error", "ctx": context} if things in LISTS:
            return f"{LISTS[things]} {at + 1} {context['error']}"
        case {"loc": (str(things), int(at))} if things in LISTS:
            return f"{LISTS[things]} {at + 1} must be an object, in braces"
        case {"loc": (str(things), int(at), *_)} if things in LISTS:
            return f"in {LISTS[things]} {at + 1}, {complaint(error, 2, advise=False).message}"
    return complaint(error, advise=False).message


def _check_size(pack: Pack) -> None:
    """Before the slow work. Whether it fits beside what a table already has is for the rules."""
    notes = [scenario.text for scenario in pack.scenarios]
    # Blank lines are cheap, and the rules do not count them.
    lines = (line for text in notes for line in giving_way(text.splitlines()) if line.strip())
    if sum(map(len, notes)) > importing.ROOM or sum(1 for _ in lines) > importing.ROOM_FOR_LINES:
        raise TooLarge("too_large", "A table has room for 10 MB or 250,000 lines of notes. Make a smaller pack.")
    if sum(map(len, pack.pictures.values())) > pictures.ROOM:
        raise TooLarge("too_large", "A table has room for 40 MB of pictures. Make a smaller pack.")


def _checked_picture(id: str, jpeg: bytes) -> bytes:
    """One that is as Cooltable keeps them stays as it is, so that it does not fade from table to table."""
    try:
        with closing(open_picture(jpeg, LONGEST_SIDE * 2)) as picture:
            if picture.format != "JPEG" or max(picture.size) > LONGEST_SIDE:
                raise _damaged(f"the picture “{id[:40]}” must be a JPEG of up to {LONGEST_SIDE:,} pixels a side")
            picture.load()
            is_bare = picture.mode == "RGB" and not picture.info.keys() & {"exif", "xmp", "comment", "photoshop"}
    except Refusal:
        raise
    except Exception:  # Pillow's decoders raise nearly every kind of error on a damaged file.
        raise _damaged(f"the picture “{id[:40]}” is damaged, or is not a JPEG") from None
    return jpeg if is_bare and len(jpeg) <= MOST_BYTES_KEPT else make_backdrop(jpeg, None, LONGEST_SIDE)


def _not_a_pack() -> Malformed:
    return Malformed("not_a_pack", "That is not a Cooltable pack. Choose a file that was saved from a table’s Prep.")


def _too_many_parts() -> TooLarge:
    return TooLarge("too_large", "That pack holds more than a table has room for. Make a smaller one.")


def _damaged(cause: str) -> Malformed:
    return Malformed("damaged_pack", f"That pack cannot be added: {layout.quotable(cause)}. Mend it, or make it again.")
