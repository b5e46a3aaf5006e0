"""What there is to roll in a line of the notes."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.formulas.finding import Found, dice_in
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.stat_line import Attack, find_attacks

# So that no line can hold up the table.
LONGEST_SEARCHED = 4000
MOST_ROLLS = 24


class LineRoll(NamedTuple):
    formula: str
    attack: str = ""
    """The name of the attack that it belongs to, if any."""


@lru_cache(maxsize=2048)
def _dice_in(start: str) -> tuple[Found, ...]:
    return tuple(each for each in dice_in(start)[:MOST_ROLLS] if each.end < LONGEST_SEARCHED)


def dice_written(text: str) -> tuple[Found, ...]:
    return _dice_in(text[:LONGEST_SEARCHED])


def _attacks(note_line: NoteLine) -> list[Attack]:
    return find_attacks(note_line.text[:LONGEST_SEARCHED])[:MOST_ROLLS] if note_line.stats else []


def rolls_to_hit(note_line: NoteLine) -> list[LineRoll]:
    """A stat line gives only the bonus, as in `+4 to hit`."""
    return [LineRoll(f"d20{each.to_hit:+}", each.name) for each in _attacks(note_line) if each.to_hit is not None]


def rolls_in(note_line: NoteLine) -> list[LineRoll]:
    texts = (note_line.text, note_line.detail or "", *note_line.conditions[:MOST_ROLLS])
    written = [LineRoll(found.text) for text in texts for found in dice_written(text)]
    damage = [
        LineRoll(roll.formula, attack.name)
        for attack in _attacks(note_line)
        for roll in written
        if roll.formula.replace(" ", "").lower() == attack.damage
    ]
    return [*written, *damage, *rolls_to_hit(note_line)]


def attack_rolling(rolls: list[LineRoll], formula: str) -> str:
    """The attack that these dice belong to, unless several share them."""
    names = {each.attack for each in rolls if each.formula == formula and each.attack}
    return names.pop() if len(names) == 1 else ""
