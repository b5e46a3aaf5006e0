"""Tells a formula's labels from its notation. A label begins at a word where the grammar can go no further."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.rules.formulas.formula import BadFormula, Caution
from app.rules.formulas.grammar import (
    ADVANTAGE,
    GOAL_SIGNS,
    MASK,
    SIGNS,
    USUAL_SIDES,
    Node,
    Taken,
    dice_parts,
    narrowed,
    pattern,
    scan,
    span,
    spliced,
    tree_of,
)
from app.rules.formulas.refusing import unreadable

_NEXT_WORD = re.compile(r"\s+(?=[^\W\d_])")
_AND = re.compile(r"\s*(?:\band|&|,)\s*$", re.IGNORECASE)


class Labelled(NamedTuple):
    tree: Node
    """Its WORDS tokens say where the labels in words are."""
    warnings: list[Caution]


def labelled(typed: str) -> Labelled:
    text = narrowed(typed)
    warnings: list[Caution] = []
    while True:
        taken = list(scan(text))
        if taken and not text[span(taken[-1].token)[1] :].strip() and (tree := tree_of(text)):
            return Labelled(tree, warnings)
        start = _label_start(text, taken)
        end = None if start is None else _label_end(text, start, taken)
        if start is None or end is None or end == start:
            raise unreadable(typed, text, taken)
        _check_no_dice(typed, text, start, end)
        warnings += _left_out(typed, text, start, end)
        text = spliced(text, start, end, MASK * (end - start))


def _label_start(text: str, taken: list[Taken]) -> int | None:
    """The grammar may have taken a word's first letters, as in `d20 kill`. It gives those back, but never a number."""
    if taken and taken[-1].token.lower() in ("vs", "under") and not text[span(taken[-1].token)[1] :].strip():
        return None
    for token, whole in reversed(taken):
        if whole and token.type != "WORDS" and (word := _NEXT_WORD.match(text, span(token)[1])):
            return word.end()
        if token.type in ("WORDS", "NOTE") or any(each.isdigit() for each in token):
            break
    return None


def _places(text: str, start: int, end: int) -> Iterator[int]:
    """Each place in a label that is not in square brackets."""
    while start < end:
        note = pattern("NOTE").match(text, start)
        if not note:
            yield start
        start = note.end() if note else start + 1


def _label_end(text: str, start: int, taken: list[Taken]) -> int:
    kinds = [each.token.type for each in taken if span(each.token)[0] < start]
    closers = ")" * (kinds.count("OPEN") > kinds.count("CLOSE"))
    closers += ",}" * (kinds.count("OPEN_CHOICE") > kinds.count("CLOSE_CHOICE"))
    # Whatever sign follows a bare `adv` belongs to the formula, as that word is no name for anything.
    advantage = ADVANTAGE.match(text, start)
    after_advantage = _past(text, advantage.end()) if advantage else None
    for at in _places(text, start, len(text)):
        if text[at] in closers or pattern("COMMENT").match(text, at) or _goes_on(text, at, at == after_advantage):
            return len(text[:at].rstrip()) if at > start else start
    return len(text.rstrip())


def _past(text: str, at: int, skipping: str = "") -> int:
    while at < len(text) and (text[at].isspace() or text[at] in skipping):
        at += 1
    return at


def _token_at(text: str, at: int, *terminals: str) -> re.Match[str] | None:
    """Never from the middle of a word: `canvas 3` has no `vs`."""
    return None if text[at : at + 1].isalpha() and text[at - 1].isalpha() else pattern(*terminals).match(text, at)


def _goes_on(text: str, at: int, any_sign: bool) -> bool:
    if goal := _token_at(text, at + (text[at] == "("), *GOAL_SIGNS):
        return _number_at(text, goal.end(), signed=True) is not None
    sign = _token_at(text, at, *SIGNS)
    if sign is None:
        return False
    if _dice_at(text, _past(text, sign.end(), "({")):
        return True
    spaced = text[at - 1].isspace() and text[sign.end() : sign.end() + 1].isspace()
    return (spaced or any_sign) and _number_at(text, sign.end()) is not None


def _number_at(text: str, at: int, *, signed: bool = False) -> re.Match[str] | None:
    at = _past(text, at)
    minus = pattern("MINUS").match(text, at) if signed else None
    return pattern("NUMBER").match(text, minus.end() if minus else at)


def _dice_at(text: str, at: int) -> re.Match[str] | None:
    """Dice among words, where `R2D2`, `T1000` and `plan d 6` are none."""
    dice = pattern("DICE").match(text, at)
    if dice is None:
        return None
    count, letter, sides = dice_parts(dice[0])
    before, after = text[at - 1], text[dice.end() : dice.end() + 1]
    usual = sides in USUAL_SIDES - {"2", "3"}
    if before.isdigit() or (sides == "f" and not count and after.isalpha()):
        return None
    if before.isascii() and before.isalpha():
        return dice if count and usual else None
    return dice if count or (len(dice[0].split()) == 1 and (usual or letter in "dD")) else None


def _check_no_dice(typed: str, text: str, start: int, end: int) -> None:
    for at in _places(text, start, end):
        if dice := _dice_at(text, at):
            joint = _AND.search(text, 0, at)
            if at == start and dice[0].lower() == "d1":
                suggestion = typed[:at].rstrip() + typed[at:]
            elif joint or at == start:
                suggestion = f"{typed[: joint.start() if joint else at].rstrip()} + {typed[at:]}"
            else:
                suggestion = spliced(typed, start, start, "# ")
            raise BadFormula(
                f"The {typed[at : dice.end()]} at position {at + 1} is in the label, so it would not be rolled. "
                "Put + before it to add it, or # to keep it as words.",
                suggestion,
            )


def _left_out(typed: str, text: str, start: int, end: int) -> Iterator[Caution]:
    """What looks like arithmetic or a goal, and is only words."""
    for at in _places(text, start, end):
        sign = _token_at(text, at, *SIGNS)
        number = sign and _number_at(text, sign.end())
        if sign and number and (text[at - 1].isspace() or sign[0] in "+*×"):
            verb = "added" if pattern("PLUS").match(sign[0]) else "counted"
            spelling = f"{typed[:at].rstrip()} {typed[at : sign.end()]} {typed[number.start() :]}"
            yield Caution(f"“{typed[at : number.end()]}” is part of the label, and is not {verb}.", spelling)
        goal = _token_at(text, at, "VS")
        number = goal and pattern("NUMBER").search(text, goal.end(), end)
        if goal and number and not text[goal.end()].isalpha():
            words = typed[goal.end() : number.start()].strip(" :=")
            spelling = " ".join(filter(None, (typed[: goal.end()], number[0], words, typed[number.end() :].strip())))
            yield Caution(f"“{typed[at : number.end()]}” is part of the label, and is not a goal.", spelling)
