"""A roll that a player could take for their answer to an ask, though it is not one."""

import app.rules.asks.calling  # noqa: F401  A move that was called for does answer, so that follow-up must run first.
from app.rules.asks.answering import asks_awaiting
from app.rules.asks.plans import character_answering
from app.rules.asks.wording import question
from app.rules.dice.rolls import Roll
from app.rules.follow_ups import follows
from app.rules.kits.answering import answer_moves
from app.rules.kits.ratings import Difficulty
from app.rules.kits.shelf import KITS
from app.rules.reader import Reader
from app.rules.table import Table
from app.rules.words import quoted


def _looks_like_an_answer(table: Reader, roll: Roll) -> bool:
    """Dice from the tray, or a test from the sheet. Damage, a boost or an army's dice are plainly something else."""
    move, character = roll.plan.purpose.get("move"), character_answering(table, roll.seat)
    if not (move and character):
        return roll.plan.is_plain
    tests = answer_moves(KITS[character.kit], character.standing(table), Difficulty())
    return any(test.key == move for test in tests)


@follows(Roll)
def _warn_of_passing_over(table: Table) -> None:
    for roll in table.added(Roll):
        asks = asks_awaiting(table.glance, roll.seat) if roll.seat == table.hand.seat else []
        if asks and asks == asks_awaiting(table.before, roll.seat) and _looks_like_an_answer(table.glance, roll):
            words = quoted(question(asks[0].about, asks[0].text))
            table.warn(f"This roll will not count for {words}, which is answered on its own card. Roll anyway?")
