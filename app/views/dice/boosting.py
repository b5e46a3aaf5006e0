"""The Boost dialog: the rolls that a seat could still change, and whom a roll outside the app could be against."""

from app.rules.dice.boosts import Boostable, rolls_to_boost
from app.views.look import Look, view
from app.views.points.stashes import dealt_in
from app.views.table.seats import Person


@view
class RollToBoost:
    id: str
    name: str
    result: str
    effect: str
    adds_a_die: bool
    has_target: bool


@view
class BoostChoices:
    rolls: tuple[RollToBoost, ...]
    targets: tuple[Person, ...]
    is_gm: bool


def roll_to_boost(look: Look, roll: Boostable) -> RollToBoost:
    name, result, step, has_target = roll.standing(look)
    return RollToBoost(roll.id, name, result, step.describe(1), step.adds_dice, has_target)


def boost_choices(look: Look) -> BoostChoices:
    """It reads no balance, so a toss never rebuilds it."""
    rolls = rolls_to_boost(look, me) if (me := look.me) else []
    return BoostChoices(tuple(roll_to_boost(look, roll) for roll in rolls), dealt_in(look), look.viewer.is_gm)
