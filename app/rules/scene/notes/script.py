"""Notes made ready for play: in sections, and each line with a key that outlasts edits."""

import re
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
    line_keys: str | None
    """The keys in order, with spaces between. None where each is the one that its line's words give."""
    stat_lines: bool
    """False for notes stored by 0.1.0, which had no such mark. Reading one there would change its neighbours' keys."""
    title: str
    pieces: Mapping[str, Piece]
    """By key, in the order written."""
    sections: Mapping[str, tuple[Piece, ...]]

    @property
    def headings(self) -> list[Piece]:
        return [pieces[0] for key, pieces in self.sections.items() if key != OPENING]


_IN_USE: WeakValueDictionary[tuple[str, str | None, bool], Script] = WeakValueDictionary()
_KEY = re.compile("[0-9a-f]{12}")


def script_of(text: str, line_keys: str | None = None, stat_lines: bool = True) -> Script:
    """Notes are read once for as long as anything holds their script, however often their table is reloaded."""
    notes = text, line_keys, stat_lines
    script = _IN_USE[notes] = _IN_USE.get(notes) or _read(*notes)
    return script


def _read(text: str, line_keys: str | None, stat_lines: bool) -> Script:
    note_lines = read_notes(text, stat_lines)
    given = [] if line_keys is None else line_keys.split()
    if line_keys is not None and not (len(note_lines) == len(given) == len(set(filter(_KEY.fullmatch, given)))):
        raise ValueError("must have a different key for each of its lines")
    pieces: list[Piece] = []
    sections: dict[str, list[Piece]] = {OPENING: []}
    keys = LineKeys()
    section = OPENING
    for note_line, owner in zip(note_lines, owners(note_lines), strict=True):
        if given:
            key = given[len(pieces)]
        elif note_line.kind == "location":
            key = keys.of_heading(note_line)
        else:
            key = keys.of_line(note_line, section, None if owner is None else note_lines[owner])
        if note_line.kind == "location":
            section = key
        pieces.append(Piece(key, note_line, section, None if owner is None else pieces[owner].key))
        sections.setdefault(section, []).append(pieces[-1])
    title = note_lines[0].text if note_lines and note_lines[0].kind == "title" else ""
    by_key = {each.key: each for each in pieces}
    return Script(text, line_keys, stat_lines, title, by_key, {key: tuple(each) for key, each in sections.items()})
