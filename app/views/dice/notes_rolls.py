"""The result of a roll from the notes, which stays in sight as the GM reads on."""

from app.rules.dice.notes_rolls import FROM_NOTES
from app.rules.dice.rolls import latest_roll_of
from app.views.dice.rolls import RollView, roll_view
from app.views.look import Look


def latest_from_notes(look: Look) -> RollView | None:
    roll = latest_roll_of(look, look.viewer) if look.viewer.is_gm else None
    return roll_view(look, roll) if roll and FROM_NOTES in roll.plan.purpose else None
