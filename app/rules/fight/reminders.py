"""A kit may allow only one of two sorts of move in a round. Whoever makes both is reminded, and never stopped."""

import math

from app.rules.dice.rolls import Roll
from app.rules.fight.turn import Turn
from app.rules.kits.figures import Character, Figure
from app.rules.kits.shelf import KITS
from app.rules.reader import Reader
from app.rules.table import SERIALS_A_REVISION


def reminder_for(table: Reader, figure: Figure, about_to: str = "") -> str:
    """`about_to` is the key of a move to count as if it were made already."""
    scale = KITS[figure.kit].scale
    sorts = scale.clash(figure.standing(table)) if isinstance(figure, Character) else {}
    purposes = ((roll.serial, roll.plan.purpose) for roll in (table.all(Roll) if sorts else ()))
    latest: dict[str | None, float] = {
        sorts.get(str(purpose.get("move"))): serial for serial, purpose in purposes if purpose.get("by") == figure.id
    }
    latest[sorts.get(about_to)] = math.inf
    latest.pop(None, None)
    # The turn is read last, so that a screen with nothing to be reminded of is not built again as each one ends.
    turn = table.newest(Turn) if len(latest) > 1 else None
    this_round = sum(serial > turn.round_began * SERIALS_A_REVISION for serial in latest.values()) if turn else 0
    return scale.reminder if this_round > 1 else ""
