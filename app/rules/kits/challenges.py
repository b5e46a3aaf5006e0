"""A foe's attack that waits for its target: to choose how to fight back, or to try to avoid it."""

from app.rules.dice.rolls import Roll
from app.rules.kits.boxes import Pick
from app.rules.kits.figures import Figure, find_figure
from app.rules.kits.kit import Aim, Move
from app.rules.kits.moves import Attempt
from app.rules.reader import Reader
from app.rules.viewer import TV

AVOIDED_BY = "avoided_by"
"""In the purpose of a blow: the key of the move with which its target can escape it."""
AVOIDS = "avoids"
"""In the purpose of that move's roll: the blow's id."""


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


def _can_be_avoided(table: Reader, roll: Roll) -> bool:
    """Once its foe has gone or been hidden, it is a plain hit for the GM to land."""
    if AVOIDED_BY not in roll.plan.purpose or roll.settled or roll.result.success is False:
        return False
    return find_figure(table, str(roll.plan.purpose.get("by")), TV) is not None


def avoidable_blows(table: Reader) -> list[tuple[Roll, Roll | None]]:
    """Those that have not landed, oldest first, each with its target's try at avoiding it if they have made one."""
    rolls = table.all(Roll)
    tries = {roll.plan.purpose.get(AVOIDS): roll for roll in rolls}
    return [(roll, tries.get(roll.id)) for roll in rolls if _can_be_avoided(table, roll)]


def blow_avoided(table: Reader, figure: Figure, move: Move, other: Figure | None) -> Roll | None:
    """The waiting blow that this move tries to avoid. A move that can be aimed has to be aimed at the attacker."""
    wanted = {"on": figure.id, AVOIDED_BY: move.key}
    if move.aim is not Aim.NOBODY:
        wanted["by"] = other.id if other else ""
    untried = (blow for blow, tried in avoidable_blows(table) if tried is None)
    return next((blow for blow in untried if wanted.items() <= blow.plan.purpose.items()), None)
