"""A foe's own rolls, in any game: the attacks of a stat line, and whatever else the notes rate it for."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from app.rules.kits.boxes import Box
from app.rules.kits.games import own
from app.rules.kits.kit import HEALTH, Aim, Deed, Move, Standing
from app.rules.kits.ratings import Creature, FoeRoll
from app.rules.kits.sheet import Item, Sheet

HIT = Deed(does="harm", amount=1)
ROLLS = replace(own.rolls_box({}), help="Give damage to make it an attack.", example=Item(name="Bite", damage="1d6"))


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


def with_rolls(moves: Callable[[Standing], Iterable[Move]]) -> Callable[[Standing], list[Move]]:
    """The prefix keeps a roll from taking the key of one of the game's own moves. A turn offers only the attacks."""
    return lambda me: [
        *moves(me),
        *(replace(move, key=f"roll:{move.key}", on_turn=move.aim is Aim.FOE) for move in own.roll_moves(me)),
    ]
