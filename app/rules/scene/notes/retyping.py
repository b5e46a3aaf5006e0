"""Changing what kind of line one line of the shorthand is."""

from app.rules.refusal import Malformed
from app.rules.scene.notes.note_line import Kind, NoteLine
from app.rules.scene.notes.reader import DIVIDER, read_line, read_notes, tidy
from app.rules.scene.notes.stat_line import find_health

_MARKS = {"title": "# ", "location": ":: ", "note": ": ", "event": "> ", "rated": "* ", "equipment": "|"}


def with_kind(text: str, index: int, kind: Kind) -> str:
    """The text with the `index`-th line that `read_notes` gives rewritten as `kind`, and every word kept.

    A rated line starts as Standard. A line made the title moves to the top, and the old title becomes a note.
    """
    note_lines = read_notes(text)
    if not 0 <= index < len(note_lines):
        raise Malformed("no_such_line", "There is no such line in those notes. Check the preview and try again.")
    if note_lines[index].kind == kind and not note_lines[index].stats:
        return text
    lines = text.splitlines()
    places = [place for place, line in enumerate(lines) if tidy(line)]
    lines[places[index]] = _marked(_words(tidy(lines[places[index]]), note_lines[index]), kind)
    if kind == "title" and index:
        if note_lines[0].kind == "title":
            lines[places[0]] = _marked(note_lines[0].text, "note")
        lines.insert(0, lines.pop(places[index]))
    elif (kind if index == 0 else note_lines[0].kind) != "title" and read_notes("\n".join(lines))[0].kind == "title":
        lines.insert(0, "#")  # An empty title, or a bare name at the top would be taken for one.
    return "".join(f"{line}\n" for line in lines)


def _words(line: str, note_line: NoteLine) -> str:
    """All of the line but its mark."""
    if note_line.kind in ("title", "note", "event"):
        return note_line.text
    if note_line.kind == "condition":
        return ", ".join(note_line.conditions)
    return line if note_line.kind == "character" else line[2 if note_line.kind == "location" else 1 :].strip()


def _marked(words: str, kind: Kind) -> str:
    if kind in _MARKS:
        return f"{_MARKS[kind]}{words}".strip()
    words = words or "…"
    if kind == "condition":
        whole = read_line(f"({words})").kind == "condition"
        return f"({words})" if whole else f"({words.replace('(', '[').replace(')', ']')})"
    # A count in front keeps a leading mark from being read as one.
    line = words if read_line(words).kind == "character" and not DIVIDER.fullmatch(words) else f"1 {words}"
    health = find_health(words)
    return f"{line} [{health.points}]" if health and read_line(line).resilience is None else line
