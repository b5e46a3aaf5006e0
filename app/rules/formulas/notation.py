"""Reads what was typed as a formula, or refuses it and says where."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from lark import Token, Tree

from app.rules.formulas.formula import (
    BadFormula,
    Best,
    Caution,
    Formula,
    Goal,
    Handful,
    Keep,
    Minus,
    Part,
    Product,
    Quotient,
    Sum,
)
from app.rules.formulas.grammar import ADVANTAGE, Node, narrowed, span, spliced, tokens_of
from app.rules.formulas.handfuls import MAX_SIDES as MAX_SIDES
from app.rules.formulas.handfuls import HandfulReader
from app.rules.formulas.labels import labelled
from app.rules.formulas.refusing import EXAMPLES

MAX_LENGTH = 200
MAX_DICE = 100
MAX_DEPTH = 10

# Each spelling that is offered is read first, so these bound the work.
_MOST_MENDS = 3
_MOST_WARNINGS = 3
_LABELS = ("WORDS", "NOTE", "COMMENT")


class _Read(NamedTuple):
    formula: Formula
    notation: str


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    """Every spelling that it offers, in a refusal or a warning, has been tried and works."""
    try:
        formula = _read(text).formula
    except BadFormula as refusal:
        raise BadFormula(refusal.message, _working(refusal.suggestion)) from None
    warnings = (replace(each, spelling=_working(each.spelling, mends=1)) for each in formula.warnings[:_MOST_WARNINGS])
    return replace(formula, warnings=tuple(warnings))


def check_formula(text: str) -> None:
    parse(text)


def refusal_of(text: str) -> BadFormula | None:
    try:
        parse(text)
    except BadFormula as refusal:
        return refusal
    return None


def without_label(text: str) -> str:
    """The notation alone, as it was typed. It reads as the same roll."""
    return _read(text).notation


def with_goal(text: str, number: int) -> str:
    """The notation with this goal in place of any that it has. A roll-under stays one."""
    notation = without_label(text)
    _, *goal = _nodes(labelled(notation)[0])
    if not goal:
        return f"{notation} vs {number}"
    written = f" {'under' if _goal(goal[0]).under else 'vs'} {number} "
    return " ".join(spliced(notation, *span(goal[0]), written).split())


def _working(spelling: str | None, mends: int = _MOST_MENDS) -> str | None:
    """Mending one fault may uncover the next, as in `d6 and d8 and d10`."""
    if not spelling or not mends:
        return None
    try:
        _read(spelling)
    except BadFormula as refusal:
        return _working(refusal.suggestion, mends - 1)
    return spelling.strip()


@lru_cache(maxsize=1024)
def _read(text: str) -> _Read:
    _check_text(text)
    read = _Reader(text).read()
    if not read.formula.handfuls:
        raise BadFormula(f"That formula has no dice. {EXAMPLES}")
    if read.formula.dice_count > MAX_DICE:
        raise BadFormula(f"A formula rolls {MAX_DICE} dice at most. Use fewer.")
    return read


def _check_text(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise BadFormula(f"A formula has {MAX_LENGTH} characters at most. Shorten it.")
    if not text.strip():
        raise BadFormula(f"There is nothing to roll. {EXAMPLES}")
    for position, character in enumerate(text, 1):
        if unicodedata.category(character) in ("Cc", "Cs") and character not in "\t\r\n":
            raise BadFormula(f"There is an invisible character at position {position}. Type the formula again.")


class _Reader:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.tree, self.warnings = labelled(typed)
        self.tokens = tokens_of(self.tree)
        self.advantage: list[tuple[int, int]] = []
        """Where a label's words turned out to be notation."""

    def read(self) -> _Read:
        nesting = (each.type.startswith("OPEN") - each.type.startswith("CLOSE") for each in self.tokens)
        if max(accumulate(nesting)) > MAX_DEPTH:
            raise BadFormula(f"Brackets go {MAX_DEPTH} deep at most. Use fewer.")
        body, *goal = _nodes(self.tree)
        formula = self._with_advantage(Formula(self._sum(body), _goal(goal[0]) if goal else None))
        formula = replace(formula, label=self._label(), warnings=tuple(self.warnings))
        return _Read(formula, self._notation(goal[0] if goal else None))

    def _sum(self, node: Node) -> Part:
        signs = [child for child in node.children if isinstance(child, Token)]
        first, *rest = map(self._product, _nodes(node))
        terms = [Minus(part) if sign.type == "MINUS" else part for sign, part in zip(signs, rest, strict=True)]
        return Sum((first, *terms)) if terms else first

    def _product(self, node: Node) -> Part:
        signs = [child for child in node.children if isinstance(child, Token)]
        first, *rest = _nodes(node)
        parts = [self._factor(first)]
        for sign, each in zip(signs, rest, strict=True):
            if sign.type == "DIVIDE":
                parts = [Quotient(_multiplied(parts), _divisor(each))]
            else:
                parts.append(self._factor(each))
                self.warnings += self._might_explode(parts[-2], sign, each)
        return _multiplied(parts)

    def _might_explode(self, before: Part, sign: Token, factor: Node) -> Iterator[Caution]:
        start, end = span(sign)
        if sign.lower() != "x" or self.typed[start - 1].isspace() or not isinstance(before, Handful):
            return
        after = tokens_of(factor)[0]
        if after.type == "MINUS":
            sentence = "Here “x” multiplies by a negative number. In Foundry it makes the dice explode."
            yield Caution(sentence, spliced(self.typed, start, end, "!"))
        elif after == str(before.sides):
            sentence = f"Here “x{after}” multiplies by {after}. In Foundry it makes each {after} explode."
            yield Caution(sentence, spliced(self.typed, start, span(after)[1], "!"))

    def _factor(self, node: Node) -> Part:
        first = node.children[0]
        inner = next(iter(_nodes(node)), None)
        part: Part
        if inner is None:
            part = next(int(token) for token in tokens_of(node) if token.type == "NUMBER")
        elif inner.data == "handful":
            reader = HandfulReader(self.typed, inner)
            part = reader.handful()
            self.warnings += reader.warnings(part)
        else:
            part = self._best(inner) if inner.data == "best" else self._sum(inner)
        return Minus(part) if isinstance(first, Token) and first.type == "MINUS" else part

    def _best(self, node: Node) -> Best:
        *_, before, last = tokens_of(node)
        if last.type == "NUMBER" and int(last) != 1:
            raise BadFormula(f"Only one of several totals can be kept. Write 1 at position {span(last)[0] + 1}.")
        word = before if last.type == "NUMBER" else last
        return Best(tuple(map(self._sum, _nodes(node))), highest=word.type == "KEEP_HIGH")

    def _with_advantage(self, formula: Formula) -> Formula:
        text = narrowed(self.typed)
        words = [
            word
            for token in self.tokens
            if token.type == "WORDS"
            for word in ADVANTAGE.finditer(text, *span(token))
            if text.count("[", 0, word.start()) <= text.count("]", 0, word.start())
        ]
        d20s = [each for each in formula.handfuls if each.sides == 20]
        if not words or len(d20s) != 1 or d20s[0].count > 1 or d20s[0].keep:
            return formula
        if len({word["worse"] is None for word in words}) > 1:
            self.warnings.append(Caution("Advantage and disadvantage cancel out, so the d20 is rolled once."))
            return formula
        self.advantage = [word.span() for word in words]
        higher = words[0]["worse"] is None
        if formula.goal and formula.goal.under:
            sentence = (
                f"This keeps the {'higher d20, which hurts' if higher else 'lower d20, which helps'} a roll under."
            )
            self.warnings.append(Caution(sentence, spliced(self.typed, *words[0].span(), "dis" if higher else "adv")))
        return formula.swapping(d20s[0], replace(d20s[0], count=2, keep=Keep(higher, 1)))

    def _advantage_in(self, token: Token) -> list[tuple[int, int]]:
        start, end = span(token)
        return [word for word in self.advantage if start <= word[0] < end]

    def _label(self) -> str:
        label, after_label = "", False
        for token in self.tokens:
            if token.type in _LABELS and (words := self._words(token)):
                label = label and (f"{label} " if after_label else f"{label.rstrip(',;:')}, ")
                label += words
            after_label = token.type in _LABELS
        return label

    def _words(self, token: Token) -> str:
        start, end = span(token)
        words = self.typed[start:end]
        if token.type == "NOTE":
            return words[1:-1].strip()
        if token.type == "COMMENT":
            return words.strip() if words[1:2].isdigit() else words[1:].strip()
        for first, last in reversed(self._advantage_in(token)):
            words = f"{words[: first - start].rstrip(' ,')}{words[last - start :]}".replace("()", "").strip(" ,")
        return words

    def _notation(self, goal: Node | None) -> str:
        """Works from the right, so that what is still to do keeps its place."""
        text = self.typed
        for before, token in reversed(list(pairwise([None, *self.tokens]))):
            assert token is not None
            start, end = span(token)
            if token.type == "COMMAND" or token.type in _LABELS:
                kept = "".join(f" {self.typed[first:last]}" for first, last in self._advantage_in(token))
                text = text[:start].rstrip() + kept + text[end:]
            elif token.type == "EXPLODE" and token.lower() == "x":
                # With its label gone it might stand before a sign, and multiply.
                text = spliced(text, start, end, "!")
            elif goal and before and before.type in _LABELS and token.type in ("AT_LEAST", "OVER"):
                # With the label gone it might follow dice, and make a pool.
                text = spliced(text, *span(goal), f" vs {_goal(goal).number}")
        return " ".join(text.split())


def _nodes(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def _multiplied(parts: list[Part]) -> Part:
    return Product(tuple(parts)) if len(parts) > 1 else parts[0]


def _divisor(node: Node) -> int:
    number = tokens_of(node)[0]
    if int(number) < 1:
        raise BadFormula(f"Nothing divides by 0, at position {span(number)[0] + 1}. Use a whole number from 1 up.")
    return int(number)


def _goal(node: Node) -> Goal:
    word, *minus, digits = (each for each in tokens_of(node) if each.type not in ("OPEN", "CLOSE"))
    number = (-int(digits) if minus else int(digits)) + {"OVER": 1, "BELOW": -1}.get(word.type, 0)
    return Goal(number, under=word.type in ("UNDER", "AT_MOST", "BELOW"))
