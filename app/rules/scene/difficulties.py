"""Difficulties written in a line, such as `DC 12`."""

import re
from typing import NamedTuple

from app.rules.scene.line_rolls import LONGEST_SEARCHED, MOST_ROLLS

_DIFFICULTY = re.compile(r"\bDC:? ?([1-9]\d?)(?!\w|\.\d)")
# Only the name of the test goes to the players. The rest of the sentence may tell what it would find.
_WORD = r"\(?[A-Z][A-Za-z]{1,19}(?: of [A-Z][a-z]{1,19})?\)?"
_KIND = r"(?:check|save|saving throw|test|roll)\b"
_TEST_AFTER = re.compile(rf" ({_WORD}(?: {_WORD}){{0,2}}(?: {_KIND})?)")
_TEST_BEFORE = re.compile(rf"({_WORD}(?: \([A-Za-z ]{{1,20}}\))? {_KIND}),? \(?$")


class WrittenDifficulty(NamedTuple):
    start: int
    end: int
    goal: int
    test: str
    """Such as `Dexterity save`, where it is named beside the number."""


def difficulties_in(text: str) -> list[WrittenDifficulty]:
    found: list[WrittenDifficulty] = []
    for each in _DIFFICULTY.finditer(text):
        if each.end() > LONGEST_SEARCHED or len(found) == MOST_ROLLS:
            break
        start, end = each.span()
        test = _TEST_AFTER.match(text, end) or _TEST_BEFORE.search(text, max(0, start - 80), start)
        found.append(WrittenDifficulty(start, end, int(each[1]), test[1] if test else ""))
    return found
