"""A creature's health and attacks, from the ways in which games print them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_LABEL = r"(?:hp|hit ?points?|hit protection|stamina|health)"
# A number that is neither dice, a share nor part of a word.
_NUMBER = r"(\d{1,3},\d{3}|\d{1,6})(?![\w%]|\.\d)"
_LABEL_FIRST = re.compile(rf"\b{_LABEL}\b(?: ?\([^()]{{1,20}}\))? ?[:=|]? ?{_NUMBER}", re.IGNORECASE)
_NUMBER_FIRST = re.compile(
    r"(?<![\w+\-–/.])(\d{1,3},\d{3}|\d{1,6})(?:/\d{1,6})? ?(?:hp|hit ?points?|hit protection|stamina)\b", re.IGNORECASE
)
_ANOTHER_STAT = re.compile(r" ?(?:armou?r|str|dex|wil)\b(?! ?:? ?\d)", re.IGNORECASE)
# Prose about health that is lost or won, as in "the potion heals 4 HP".
_CHANGE = re.compile(
    r"\b(?:(?:heal|restor|regain|recover|regenerat|gain|los|tak|deal|cost|drain|suffer|grant|inflict|reduc|drop|sacrific"
    r"|spend|add)(?:e|es|s|ed|ing)?(?: [\w']+){0,2}|to|below|under|than|at|by|for|per|every|reach(?:es)?)[ :]+$",
    re.IGNORECASE,
)

_DICE = r"\d{0,3}d\d{1,3}(?: ?[+\-−–] ?(?:\d{0,3}d\d{1,3}|\d{1,3})\b){0,3}"
_DAMAGE = re.compile(rf"\b{_DICE}", re.IGNORECASE)
_BONUS = r"[+\-−–] ?\d{1,2}\b"
_TO_HIT = re.compile(
    rf"({_BONUS}) to hit|(?:attack roll|to hit):? ({_BONUS})|(?<= )({_BONUS})(?= ?[(,] ?{_DICE})", re.I
)
_NAME = r"[^\W\d_][\w'’\- ]{0,40}?"
_DICE_AFTER_NAME = re.compile(rf"(?:^|(?<=[,;.:(] )|(?<=[×x] ))({_NAME}):? ?\(({_DICE})[^()]{{0,60}}\)", re.IGNORECASE)
_DICE_BESIDE_NAME = re.compile(rf"(?:^|(?<=[,;:] ))({_NAME}) ({_DICE})(?=$|[,;.)]| damage)", re.IGNORECASE)
_DICE_BEFORE_NAME = re.compile(rf"(?:attacks?:?|\bor) ({_DICE}) ({_NAME})(?=$|[,;.(]| or | \()", re.IGNORECASE)
_NOT_AN_ATTACK = re.compile(rf"\b(?:{_LABEL}|hd|hit dice|appearing|treasure|recharge|heals?|roll)\b", re.IGNORECASE)
_KIND_OF_ATTACK = re.compile(r"(?:melee|ranged|melee or ranged)(?: weapon| spell)? attack[: ]*$", re.IGNORECASE)
_JOINING = re.compile(r"^(?:(?:or|and|attacks?|att|atk|\d+ ?[x×]?) )+", re.IGNORECASE)

_HIT_DICE = r"(?: ?\([\d d+\-−–]{1,24}\))?"
_HEALTH_FIGURES = re.compile(
    rf"(?:{_NUMBER_FIRST.pattern}(?: ?[:=|]? ?\d{{1,6}}\b)?|{_LABEL_FIRST.pattern}(?: ?/ ?\d{{1,6}})?){_HIT_DICE}"
    rf"|\b(?:{_LABEL}|hd|hit dice):? ?{_DICE}",
    re.IGNORECASE,
)
_FIGURES = re.compile(rf"{_DICE}|\d[\d,]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Health:
    points: int
    start: int
    """Where in the line it is given."""


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    to_hit: int | None
    damage: str | None
    """A formula, such as `1d6+2`."""


def find_health(text: str) -> Health | None:
    for found in sorted([*_LABEL_FIRST.finditer(text), *_NUMBER_FIRST.finditer(text)], key=re.Match.start):
        # In "AC 12 HP 7" the label's number follows it, and in "6 HP 1 Armor" it does not.
        labelled = found.re is _NUMBER_FIRST and _LABEL_FIRST.search(text, found.start(), found.end() + 12)
        if labelled and not _ANOTHER_STAT.match(text, labelled.end()):
            continue
        points = int(found[1].replace(",", ""))
        if points and not _CHANGE.search(text[max(0, found.start() - 40) : found.start()]):
            return Health(points, found.start())
    return None


def without_health(text: str) -> str:
    """With a question mark for each figure of health, and none of the hit dice that it comes from."""
    return _HEALTH_FIGURES.sub(lambda found: _FIGURES.sub("?", found[0]), text)


def find_attacks(text: str) -> list[Attack]:
    return list(_rolled_to_hit(text)) or list(_damage_alone(text))


def _rolled_to_hit(text: str) -> Iterator[Attack]:
    bonuses = list(_TO_HIT.finditer(text))
    for turn, bonus in enumerate(bonuses):
        start = bonuses[turn - 1].end() if turn else 0
        end = bonuses[turn + 1].start() if turn + 1 < len(bonuses) else len(text)
        before = _KIND_OF_ATTACK.sub("", text[max(start, bonus.start() - 120) : bonus.start()])
        before = re.sub(r"\([^()]*\)|\b(?:melee or ranged|melee|ranged) $", "", before, flags=re.IGNORECASE)
        name = re.split(r"[,;.:)]", before.rstrip(" .:,(–—-"))[-1]
        damage = _DAMAGE.search(text, bonus.end(), end)
        yield Attack(_named(name), int(_formula(bonus[1] or bonus[2] or bonus[3])), damage and _formula(damage[0]))


def _damage_alone(text: str) -> Iterator[Attack]:
    # An "or" parts two attacks as a comma does.
    parted = re.sub(r"\) (?:or|and) ", "), ", text)
    found = [(each.start(), each[2], each[1]) for each in _DICE_BEFORE_NAME.finditer(parted)]
    for pattern in (_DICE_AFTER_NAME, _DICE_BESIDE_NAME):
        found += [(each.start(), each[1], each[2]) for each in pattern.finditer(parted)]
    for _, name, dice in sorted(found):
        if not _NOT_AN_ATTACK.search(name) and len(name.split()) <= 5:
            yield Attack(_named(name), None, _formula(dice))


def _named(name: str) -> str:
    return _JOINING.sub("", name.strip()) or "Attack"


def _formula(text: str) -> str:
    return re.sub("[−–]", "-", text.replace(" ", "")).lower()
