"""Note lines to text that reads back as the same note lines."""

from collections.abc import Sequence

from app.rules.scene.notes.note_line import RATINGS, NoteLine
from app.rules.scene.notes.reader import read_line

MARKS = {"title": "#", "location": "::", "note": ":", "event": ">"}
RATING_MARKS = {rating: mark for mark, rating in RATINGS.items()}


def write_notes(note_lines: Sequence[NoteLine]) -> str:
    lines: list[str] = []
    for note_line in note_lines:
        if lines and note_line.kind in ("location", "character"):
            lines.append("")
        lines.append(write_line(note_line))
    if lines and note_lines[0].kind == "character" and lines[0].startswith("#"):
        lines[0] = f"1 {lines[0]}"  # or it would be taken for the title
    return "".join(f"{line}\n" for line in lines)


def write_line(note_line: NoteLine) -> str:
    named = f"{note_line.text}, {note_line.detail}" if note_line.detail else note_line.text
    conditions = [f"({condition})" for condition in note_line.conditions]
    if note_line.kind == "character":
        return _character(note_line, named, conditions)
    if note_line.kind == "equipment":
        return "|" + _words(named, _uses(note_line), *conditions)
    if note_line.stats:
        return _words(":=", named)
    mark = RATING_MARKS[note_line.rating] if note_line.rating else MARKS.get(note_line.kind, "")
    return _words(mark, named, *conditions)


def _character(note_line: NoteLine, named: str, conditions: list[str]) -> str:
    line = _words(named, "" if note_line.resilience is None else f"[{note_line.resilience}]", *conditions)
    # The number is spelled out wherever the name alone would read as something else, as "12 Angry Men" would.
    spellings = (line, f"{note_line.count} {line}", f"{note_line.count} x {line}")
    return next((each for each in spellings if read_line(each) == note_line), spellings[note_line.count > 1])


def _uses(note_line: NoteLine) -> str:
    left = "" if note_line.left is None else str(note_line.left)
    return left if note_line.most is None else f"{left}/{note_line.most}"


def _words(*parts: str) -> str:
    return " ".join(part for part in parts if part)
