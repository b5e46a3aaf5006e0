"""A foe's opposed attack, which waits for its target to choose how to fight back."""

from app.rules.dice.rolls import Roll
from app.rules.kits.boxes import Pick
from app.rules.kits.figures import Figure
from app.rules.kits.kit import Aim, Move
from app.rules.kits.moves import Attempt
from app.rules.reader import Reader


def way_to_fight_back(table: Reader, figure: Figure) -> Move | None:
    moves = figure.layout.moves(figure.standing(table))
    return next((move for move in moves if move.aim is Aim.RIVAL and not move.asks_first), None)


def has_a_choice(table: Reader, figure: Figure) -> bool:
    move = way_to_fight_back(table, figure) if figure.owner else None
    return move is not None and any(isinstance(box, Pick) for box in move.asks)


def unanswered_attacks(table: Reader) -> list[Roll]:
    """Oldest first."""
    rolls = table.all(Roll)
    answered = {roll.plan.opposes for roll in rolls}
    return [roll for roll in rolls if "awaits" in roll.plan.purpose and not roll.settled and roll.id not in answered]


def attack_answered(table: Reader, figure: Figure, tried: Attempt) -> Roll | None:
    """The waiting attack of which this attempt is the other half, if there is one."""
    if not (tried.throw.rival and tried.other):
        return None
    sides = {"by": tried.other.id, "on": figure.id}
    return next((roll for roll in unanswered_attacks(table) if sides.items() <= roll.plan.purpose.items()), None)
