"""Jottings to text that reads back as the same jottings."""

from collections.abc import Sequence

from app.rules.scene.notes.note_line import RATINGS, Jotting
from app.rules.scene.notes.reader import read_line

MARKS = {"title": "#", "location": "::", "note": ":", "event": ">"}
RATING_MARKS = {rating: mark for mark, rating in RATINGS.items()}


def write_notes(jottings: Sequence[Jotting]) -> str:
    lines: list[str] = []
    for jotting in jottings:
        if lines and jotting.kind in ("location", "character"):
            lines.append("")
        lines.append(write_line(jotting))
    if lines and jottings[0].kind == "character" and lines[0].startswith("#"):
        lines[0] = f"1 {lines[0]}"  # or it would be taken for the title
    return "".join(f"{line}\n" for line in lines)


def write_line(jotting: Jotting) -> str:
    named = f"{jotting.text}, {jotting.detail}" if jotting.detail else jotting.text
    conditions = [f"({condition})" for condition in jotting.conditions]
    if jotting.kind == "character":
        return _character(jotting, named, conditions)
    if jotting.kind == "equipment":
        return "|" + _words(named, _uses(jotting), *conditions)
    mark = RATING_MARKS[jotting.rating] if jotting.rating else MARKS.get(jotting.kind, "")
    return _words(mark, named, *conditions)


def _character(jotting: Jotting, named: str, conditions: list[str]) -> str:
    line = _words(named, "" if jotting.resilience is None else f"[{jotting.resilience}]", *conditions)
    # The number is spelled out wherever the name alone would read as something else, as "12 Angry Men" would.
    spellings = (line, f"{jotting.count} {line}", f"{jotting.count} x {line}")
    return next((each for each in spellings if read_line(each) == jotting), spellings[jotting.count > 1])


def _uses(jotting: Jotting) -> str:
    left = "" if jotting.left is None else str(jotting.left)
    return left if jotting.most is None else f"{left}/{jotting.most}"


def _words(*parts: str) -> str:
    return " ".join(part for part in parts if part)
