"""Paying for boosts. What a boost does to a roll is in `dice/boosts.py`."""

from app.rules.ledger import POT
from app.rules.points.stash import check_dealt_in, pay, stash_of
from app.rules.seat import Seat, gm_of
from app.rules.table import Table


def pay_for_boosts(table: Table, actor: Seat, target: str | None, boosts: int = 1) -> str:
    """Pay the seat that the roll targets, else the GM, or the pot when the GM pays. Gives the name of who got it."""
    receiver = table.glance.need(Seat, target) if target else None
    if receiver is None or receiver.id == actor.id:
        receiver = None if actor.is_gm else gm_of(table)
    check_dealt_in(table, actor)
    pay(table, actor, stash_of(table, receiver) if receiver else POT, boosts)
    return receiver.name if receiver else "the pot"
