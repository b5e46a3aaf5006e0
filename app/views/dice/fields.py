"""The dice's share of the API's view."""

from app.rules.dice.rolls import Roll, rolls_seen_by
from app.views.dice.tray import DiceRulesView, SavedRollView, dice_rules, my_saved
from app.views.look import Look, view


@view
class RollFields:
    id: str
    seat: str
    who: str
    formula: str
    label: str
    faces: tuple[int, ...]
    total: int
    success: bool | None
    steps: tuple[str, ...]
    real: bool
    secret: bool


def _roll_fields(look: Look, roll: Roll) -> RollFields:
    notation, all_steps = roll.makeup(look, look.viewer)
    return RollFields(
        id=roll.id,
        seat=roll.seat,
        who=roll.who,
        formula=notation,
        label=roll.plan.title,
        faces=roll.result.faces,
        total=roll.result.total,
        success=roll.verdict(look, look.viewer).success,
        steps=tuple(steps.text() for steps in all_steps),
        real=roll.real,
        secret=roll.secret,
    )


@view
class DiceFields:
    rolls: tuple[RollFields, ...]
    saved_rolls: tuple[SavedRollView, ...]
    dice_rules: DiceRulesView


def dice_fields(look: Look) -> DiceFields:
    rolls = tuple(_roll_fields(look, roll) for roll in rolls_seen_by(look, look.viewer))
    return DiceFields(rolls, my_saved(look), dice_rules(look))
