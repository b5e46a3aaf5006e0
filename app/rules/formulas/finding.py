"""Finds the dice written in prose, such as the `1d4+2` of "wait 1d4+2 hours"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.rules.formulas.formula import BadFormula, Formula
from app.rules.formulas.grammar import SIGNS, USUAL_SIDES, dice_parts, narrowed, pattern, scan, span
from app.rules.formulas.notation import parse

_LONGEST = 60
# A line of notes has a few rolls. One made of near misses would otherwise hold up every table.
_MOST_TRIES = 32
_MAY_FOLLOW_A_SPACE = (*SIGNS, "NUMBER", "DICE")
_ONLY_PROSE = ("NOTE", "COMMENT", "WORDS", "VS", "UNDER")
# Dice begin a word, perhaps behind a number that is added to them. A word has few digits, which keeps the search quick.
_START = re.compile(rf"(?<![\w#@\\])(?<![0-9][.,])(?![0-9]{{7}})(?:[0-9]+\+)?(?!\d+\s)({pattern('DICE').pattern})")
_RUNS_ON = re.compile(r"\w|[.,][0-9]|\.[a-z]")


class Found(NamedTuple):
    start: int
    end: int
    text: str
    """As written, which the `roll` action takes."""
    formula: Formula


def dice_in(text: str) -> list[Found]:
    """In order. Prose has no labels, and its `DC 15` is seldom the goal of the dice before it, so neither is read."""
    plain = narrowed(text)
    found: list[Found] = []
    tries = 0
    for dice in _START.finditer(plain):
        start = dice.start()
        if (found and start < found[-1].end) or not _likely(dice[1], plain[max(0, start - 1) : start]):
            continue
        if tries >= _MOST_TRIES:
            break
        tries += 1
        for end in sorted(_ends(plain, start), reverse=True):
            try:
                found.append(Found(start, end, text[start:end], parse(text[start:end])))
                break
            except BadFormula:
                tries += 1
    return found


def _likely(dice: str, before: str) -> bool:
    """Room `D4`, the address `/d20`, `2k3` and `3d 6h` are not dice."""
    count, letter, sides = dice_parts(dice)
    if len(dice.split()) > 1:
        return False
    if count:
        return letter in "dD" or sides in USUAL_SIDES - {"2", "3"}
    usual = sides in USUAL_SIDES - {"f"} if letter == "d" else letter in "DWд" and sides in ("20", "100", "%")
    return usual and before not in ("/", ".")


def _ends(text: str, start: int) -> Iterator[int]:
    """Where the formula that begins here might end."""
    line = text[start : start + _LONGEST].splitlines()[0]
    for token, whole in scan(line):
        first, last = span(token)
        spaced = first > 0 and line[first - 1].isspace()
        if token.type in _ONLY_PROSE or token == "—" or (spaced and token.type not in _MAY_FOLLOW_A_SPACE):
            return
        # A closing `!` is far more often an exclamation than an exploding die.
        if whole and not token.endswith("!") and not _RUNS_ON.match(text, start + last):
            yield start + last
