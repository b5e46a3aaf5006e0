"""Notes made ready for play: in sections, and each line with a key that outlasts edits to the other lines."""

from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakValueDictionary

from app.rules.scene.notes.line_keys import LineKeys
from app.rules.scene.notes.note_line import NoteLine, owners
from app.rules.scene.notes.reader import read_notes

OPENING = "opening"
"""The section of whatever comes before the first location."""


@dataclass(frozen=True, slots=True)
class Piece:
    key: str
    note_line: NoteLine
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
    note_lines = read_notes(text)
    pieces: list[Piece] = []
    sections: dict[str, list[Piece]] = {OPENING: []}
    keys = LineKeys()
    section = OPENING
    for note_line, owner in zip(note_lines, owners(note_lines), strict=True):
        if note_line.kind == "location":
            key = section = keys.of_heading(note_line)
        else:
            key = keys.of_line(note_line, section, None if owner is None else note_lines[owner])
        pieces.append(Piece(key, note_line, section, None if owner is None else pieces[owner].key))
        sections.setdefault(section, []).append(pieces[-1])
    title = note_lines[0].text if note_lines and note_lines[0].kind == "title" else ""
    return Script(
        text, title, {each.key: each for each in pieces}, {key: tuple(each) for key, each in sections.items()}
    )
