"""Text to note lines. Any text can be read, and every line that is not blank becomes exactly one note line."""

import re
import unicodedata
from itertools import takewhile

from app.rules.scene.notes.note_line import RATINGS, NoteLine

# What word processors make of a mark. The private-use characters are Word's own list bullets.
MEANT = {
    **dict.fromkeys("‐‑‒–—―−⁃\uf02d", "-"),
    **dict.fromkeys("•●◦○▪■·∙‣\uf0b7\uf0a7", "*"),
    **dict.fromkeys("➢➤\uf0d8", ">"),
}
FRACTIONS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}

INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
SURROGATE = re.compile("[\ud800-\udfff]")
SECOND_LEVEL_BULLET = re.compile(r"^\s*o\t")
DIVIDER = re.compile(r"[-*_=~–—]{3,}")
GROUP = re.compile(r"([1-9][0-9]{0,2},[0-9]{3}|[1-9][0-9]{0,5})(?: ?[x×])? (?=[^,])")
RESILIENCE = re.compile(r" ?\[ ?([0-9]{1,6}) ?\]")
USES = re.compile(r" (?:([0-9]{1,6})(?: ?/ ?([0-9]{1,6})?)?|/ ?([0-9]{1,6}))$")


def read_notes(text: str, stat_lines: bool = True) -> tuple[NoteLine, ...]:
    lines = [line for line in map(tidy, text.splitlines()) if line]
    note_lines = [read_line(line, stat_lines) for line in lines]
    if lines and _opens_with_title(lines[0], note_lines):
        note_lines[0] = NoteLine("title", lines[0].lstrip("#").strip())
    return tuple(note_lines)


def tidy(line: str) -> str:
    """The line with plain single spaces, and nothing that cannot be seen or stored."""
    line = SECOND_LEVEL_BULLET.sub("* ", INVISIBLE.sub("", line))
    line = SURROGATE.sub("\ufffd", CONTROL.sub(" ", line))
    return unicodedata.normalize("NFC", " ".join(line.split()))


def read_line(line: str, stat_lines: bool = True) -> NoteLine:
    """Read a tidy line that is not blank, and not the title."""
    mark, rest = MEANT.get(line[0], line[0]), line[1:].strip()
    if DIVIDER.fullmatch(line):
        return NoteLine("note", line)
    if line.startswith("::"):
        return _location(line[2:].strip())
    if stat_lines and line.startswith(":= "):
        return NoteLine("note", line[3:], stats=True)
    if mark in ":>":
        return NoteLine("note" if mark == ":" else "event", rest)
    if mark == "|":
        return _equipment(rest)
    if mark in RATINGS:
        text, conditions = _peel_conditions(rest)
        return NoteLine("rated", text, rating=RATINGS[mark], conditions=conditions)
    text, conditions = _peel_conditions(line)
    return _character(text, conditions) if text else NoteLine("condition", conditions=conditions)


def _opens_with_title(line: str, note_lines: list[NoteLine]) -> bool:
    if line.startswith("#"):
        return True
    under = takewhile(lambda note_line: note_line.is_detail, note_lines[1:])
    first = note_lines[0]
    described = any(each.kind == "rated" or each.stats for each in under)
    return first.kind == "character" and first.resilience is None and not described


def _location(text: str) -> NoteLine:
    text, conditions = _peel_conditions(text)
    name, description = _split_at_comma(text)
    return NoteLine("location", name, description, conditions=conditions)


def _character(text: str, conditions: tuple[str, ...]) -> NoteLine:
    count, resilience = 1, None
    if brackets := list(RESILIENCE.finditer(text)):
        last = brackets[-1]
        resilience = int(last[1])
        text, before = _peel_conditions(tidy(text[: last.start()] + _spaced(text[last.end() :])))
        conditions = before + conditions
    if group := GROUP.match(text):
        count, text = int(group[1].replace(",", "")), text[group.end() :]
    name, type_ = _split_at_comma(text)
    return NoteLine("character", name, type_, count=count, resilience=resilience, conditions=conditions)


def _spaced(rest: str) -> str:
    return rest if rest.startswith(",") else f" {rest}"


def _equipment(text: str) -> NoteLine:
    text, conditions = _peel_conditions(text)
    if text[-2:-1] == " " and text[-1] in FRACTIONS:
        text = text[:-1] + FRACTIONS[text[-1]]
    uses = USES.search(text)
    if not uses:
        return NoteLine("equipment", text, conditions=conditions)
    left, most = (int(digits) if digits else None for digits in (uses[1], uses[2] or uses[3]))
    return NoteLine("equipment", text[: uses.start()], left=left, most=most, conditions=conditions)


def _split_at_comma(text: str) -> tuple[str, str | None]:
    name, _, detail = text.partition(",")
    return (name.strip(), detail.strip()) if name.strip() and detail.strip() else (text, None)


def _peel_conditions(text: str) -> tuple[str, tuple[str, ...]]:
    """Take every `(condition)` off the end."""
    conditions = []
    end = len(text)
    while (start := _opening_bracket(text, end)) is not None and (inside := text[start + 1 : end - 1].strip()):
        conditions.append(inside)
        end = start - 1 if text[start - 1 : start] == " " else start
    return text[:end], tuple(reversed(conditions))


def _opening_bracket(text: str, end: int) -> int | None:
    """Where the round bracket that closes just before `end` was opened."""
    if text[end - 1 : end] != ")":
        return None
    depth = 0
    for position in range(end - 1, -1, -1):
        depth += {")": 1, "(": -1}.get(text[position], 0)
        if depth == 0:
            return position
    return None
