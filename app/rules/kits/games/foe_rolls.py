"""A foe's own rolls, in any game: the attacks of a stat line, and whatever else the notes rate it for."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from app.rules.formulas.notation import without_label
from app.rules.kits.boxes import Box, RollListing, read_dice
from app.rules.kits.kit import HEALTH, Aim, Asked, Deed, Move, Standing, Throw
from app.rules.kits.ratings import Creature, FoeRoll
from app.rules.kits.sheet import Item, Sheet

HIT = Deed(does="harm", amount=1)
ROLLS = RollListing("rolls", "Its own rolls", "Formula", without_label, rows=1, read_damage=read_dice)


def roll_boxes(draft: Sheet, new: bool) -> list[Box]:
    """The form for a new foe stays short unless it comes with some."""
    return [ROLLS] if not new or ROLLS.key in draft.lists else []


def roll_lists(rolls: Iterable[FoeRoll]) -> dict[str, tuple[Item, ...]]:
    return {ROLLS.key: tuple(Item(name=each.name, value=each.formula, damage=each.damage) for each in rolls)}


def damage_alone(creature: Creature) -> list[FoeRoll]:
    """For a game that has its own way to tell whether a foe hits."""
    return [blow._replace(formula="") for blow in creature.blows if blow.damage]


def tallied_foe(creature: Creature) -> Sheet:
    return Sheet(numbers={HEALTH: creature.health_by()}, lists=roll_lists(creature.rolls))


def _throw(roll: Item, asked: Asked) -> Throw:
    if not roll.value:
        return Throw(roll.damage, Deed(does="harm"))
    return Throw(roll.value, Deed(does="harm", dice=roll.damage) if roll.damage else None)


def with_rolls(moves: Callable[[Standing], Iterable[Move]]) -> Callable[[Standing], Iterator[Move]]:
    def all_moves(me: Standing) -> Iterator[Move]:
        yield from moves(me)
        for roll in me.sheet.lists[ROLLS.key]:
            aim = Aim.FOE if roll.value and roll.damage else Aim.ANYONE
            yield Move(f"roll:{roll.name}", roll.name, ROLLS.label, partial(_throw, roll), aim=aim)

    return all_moves
