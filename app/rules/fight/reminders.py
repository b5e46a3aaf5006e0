"""A kit may allow only one of two sorts of move in a round. Whoever makes both is reminded, and never stopped."""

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
    turn = table.newest(Turn) if sorts else None
    if turn is None:
        return ""
    this_round = (roll.plan.purpose for roll in table.all(Roll) if roll.serial > turn.round_began * SERIALS_A_REVISION)
    made = {sorts.get(str(purpose.get("move"))) for purpose in this_round if purpose.get("by") == figure.id}
    return scale.reminder if len((made | {sorts.get(about_to)}) - {None}) > 1 else ""
