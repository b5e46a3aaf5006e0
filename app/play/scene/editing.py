"""What the editor asks of notes that have not been saved."""

import re
from dataclasses import replace
from typing import Literal

from app.play.scene.converting import Asked, Converted
from app.play.scene.from_markdown import is_markdown
from app.rules.scene.notes.note_line import Kind, Rating
from app.rules.scene.notes.reader import read_notes, tidy
from app.rules.scene.notes.retyping import with_kind
from app.rules.scene.notes.writer import write_line

Choice = Kind | Rating | Literal["stats"]

# Not enough to convert a text unasked, but enough to offer it.
_HINT_OF_MARKDOWN = re.compile(r"\n#{1,6} |^#{2,6} |\*\*\w")


def retyped(text: str, index: int, choice: Choice) -> str:
    """As `with_kind`, but a line can also be given its rating, or be made a stat line."""
    match choice:
        case "stats":
            marked, stats, rating = with_kind(text, index, "note"), True, None
        case "very_high" | "high" | "standard" | "low" | "very_low":
            marked, stats, rating = with_kind(text, index, "rated"), False, choice
        case _:
            return with_kind(text, index, choice)
    note_lines, lines = read_notes(marked), marked.splitlines()
    # Counted from the end, since a title may have been put in at the top.
    index -= len(read_notes(text))
    place = [place for place, line in enumerate(lines) if tidy(line)][index]
    lines[place] = write_line(replace(note_lines[index], stats=stats, rating=rating))
    return "".join(f"{line}\n" for line in lines)


def is_prose(converted: Converted) -> bool:
    """Whether a text was left as it is for want of any marks, and not because it has the shorthand's."""
    return converted.format == "shorthand" and is_markdown(f"## Any heading\n{converted.text}")


def other_formats(converted: Converted, file_name: str | None, *, has_html: bool) -> tuple[Asked, ...]:
    """The other ways of reading it that are worth offering."""
    if converted.format != "shorthand":
        return () if converted.format == "docx" else ("shorthand",)
    prose = is_prose(converted)
    hinted = (file_name or "").lower().endswith(".md") or (prose and _HINT_OF_MARKDOWN.search(converted.text))
    offers: dict[Asked, object] = {"markdown": hinted or is_markdown(converted.text), "html": has_html and prose}
    return tuple(format for format, offered in offers.items() if offered)
