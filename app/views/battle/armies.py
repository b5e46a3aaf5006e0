"""The table's armies."""

from functools import partial

from app.rules.battle.army import Army
from app.rules.battle.battle import running_battle
from app.views.look import Look, view
from app.views.paging import Page, page_of


@view
class ArmyView:
    id: str
    name: str
    troops: int
    colour: int
    fighting: bool
    notes: str
    """Empty for all but the GM."""


def _fighting(look: Look) -> list[str]:
    battle = running_battle(look)
    return [force.army for force in battle.forces] if battle else []


def _army(army: Army, fighting: list[str], *, with_notes: bool) -> ArmyView:
    return ArmyView(army.id, army.name, army.troops, army.colour, army.id in fighting, army.notes if with_notes else "")


def armies(look: Look) -> tuple[ArmyView, ...]:
    fighting = _fighting(look)
    return tuple(_army(army, fighting, with_notes=look.viewer.is_gm) for army in look.all(Army))


def able_armies(look: Look) -> tuple[ArmyView, ...]:
    """Without their notes, so that changing those does not send the whole choice of armies again."""
    return tuple(_army(army, [], with_notes=False) for army in look.all(Army) if army.troops)


def _page(look: Look, name: str, number: int) -> Page[ArmyView]:
    fighting = _fighting(look)
    row = partial(_army, fighting=fighting, with_notes=look.viewer.is_gm)
    return page_of(
        look, name, number, look.all(Army), row, first=(lambda army: army.id in fighting) if fighting else None
    )


def barracks(look: Look, number: int = 0) -> Page[ArmyView]:
    return _page(look, "barracks", number)


def roll_call(look: Look, number: int = 0) -> Page[ArmyView]:
    return _page(look, "armies", number)
