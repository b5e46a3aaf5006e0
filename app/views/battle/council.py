"""A side's advice, which is in the views of its commander and its advisers alone."""

from app.rules.battle.battle import Battle
from app.rules.battle.council import advice_seen_by
from app.rules.seat import Seat
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class AdviceFields:
    seat: str
    offence: int


def advice_fields(look: Look, battle: Battle, side: int) -> tuple[AdviceFields, ...]:
    return tuple(AdviceFields(advice.id, advice.offence) for advice in advice_seen_by(look, battle, side, look.viewer))


@view
class AdviceGroup:
    """One split, and all who advise it."""

    offence: int
    advisers: tuple[Person, ...]


def advice_groups(look: Look, battle: Battle, side: int) -> tuple[AdviceGroup, ...]:
    """In the order of the slider, from defence to offence."""
    given = advice_fields(look, battle, side)
    return tuple(
        AdviceGroup(offence, tuple(person(look.need(Seat, each.seat)) for each in given if each.offence == offence))
        for offence in sorted({each.offence for each in given})
    )
