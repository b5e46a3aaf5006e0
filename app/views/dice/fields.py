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


def _roll_fields(roll: Roll) -> RollFields:
    return RollFields(
        id=roll.id,
        seat=roll.seat,
        who=roll.who,
        formula=roll.plan.notation,
        label=roll.plan.title,
        faces=roll.result.faces,
        total=roll.result.total,
        success=roll.result.success,
        steps=tuple(steps.text() for steps in roll.steps),
        real=roll.real,
        secret=roll.secret,
    )


@view
class DiceFields:
    rolls: tuple[RollFields, ...]
    saved_rolls: tuple[SavedRollView, ...]
    dice_rules: DiceRulesView


def dice_fields(look: Look) -> DiceFields:
    return DiceFields(tuple(map(_roll_fields, rolls_seen_by(look, look.viewer))), my_saved(look), dice_rules(look))
