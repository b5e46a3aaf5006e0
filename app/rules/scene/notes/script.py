"""Notes made ready for play: in sections, and each line with a key that outlasts edits to the other lines."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakValueDictionary

from app.rules.scene.notes.note_line import Jotting, owners
from app.rules.scene.notes.reader import read_notes

OPENING = "opening"
"""The section of whatever comes before the first location."""


@dataclass(frozen=True, slots=True)
class Piece:
    key: str
    jotting: Jotting
    section: str
    """The key of the location's own line, or `OPENING`."""
    owner: str | None
    """The key of the character that it describes."""


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Script:
    text: str
    title: str
    pieces: Mapping[str, Piece]
    """By key, in the order written."""
    sections: Mapping[str, tuple[Piece, ...]]

    @property
    def headings(self) -> list[Piece]:
        return [pieces[0] for key, pieces in self.sections.items() if key != OPENING]


_IN_USE: WeakValueDictionary[str, Script] = WeakValueDictionary()


def script_of(text: str) -> Script:
    """Notes are read once for as long as anything holds their script, however often their table is reloaded."""
    script = _IN_USE[text] = _IN_USE.get(text) or _read(text)
    return script


def _read(text: str) -> Script:
    jottings = read_notes(text)
    pieces: list[Piece] = []
    sections: dict[str, list[Piece]] = {OPENING: []}
    seen: Counter[str] = Counter()
    section = OPENING
    for jotting, owner in zip(jottings, owners(jottings), strict=True):
        # A location is known by its name. Any other line that is reworded is a new line, and so a secret again.
        if jotting.kind == "location":
            key = section = _key(jotting.text.casefold(), seen)
        else:
            key = _key(f"{section}\n{'' if owner is None else jottings[owner].text}\n{jotting!r}", seen)
        pieces.append(Piece(key, jotting, section, None if owner is None else pieces[owner].key))
        sections.setdefault(section, []).append(pieces[-1])
    title = jottings[0].text if jottings and jottings[0].kind == "title" else ""
    return Script(
        text, title, {each.key: each for each in pieces}, {key: tuple(each) for key, each in sections.items()}
    )


def _key(identity: str, seen: Counter[str]) -> str:
    seen[identity] += 1
    return hashlib.blake2s(f"{seen[identity]}\n{identity}".encode(), digest_size=6).hexdigest()
