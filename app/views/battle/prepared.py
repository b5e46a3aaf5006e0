"""Prepared battles on the GM screen. For anyone else these views are empty."""

from functools import partial

from app.rules.battle.army import Army
from app.rules.battle.battle import running_battle
from app.rules.battle.factors import SIDES
from app.rules.battle.prepared_battle import Fought, PreparedBattle
from app.rules.scene.locations import Location, Whereabouts
from app.rules.setup import Setup
from app.views.battle.odds import mark_of
from app.views.look import Look, view
from app.views.paging import CARDS, Page, page_of


@view
class PreparedSide:
    colour: int | None
    """None once its first army is gone."""
    names: tuple[str, ...]
    troops: int


@view
class PreparedRow:
    id: str
    name: str
    location: str
    sides: tuple[PreparedSide, ...]
    reserves: tuple[str, ...]
    missions: int
    fought: bool
    hindrance: str
    """Why its armies cannot fight today, or nothing."""
    at_war: bool
    link: str
    odds_route: str


def _side(look: Look, battle: PreparedBattle, side: int) -> PreparedSide:
    armies = [look.get(Army, id) for id in battle.fielded(side)]
    names = tuple(battle.army_name(look, id) for id in battle.fielded(side))
    return PreparedSide(armies[0].colour if armies[0] else None, names, sum(army.troops for army in armies if army))


def _row(look: Look, battle: PreparedBattle) -> PreparedRow:
    place = look.get(Location, battle.location) if battle.location else None
    sides, hindrance = tuple(_side(look, battle, side) for side in SIDES), battle.hindrance(look)
    reason = hindrance.message if hindrance else ""
    mark = mark_of(look.one(Setup).dice, battle, sides, reason)
    return PreparedRow(
        id=battle.id,
        name=battle.name,
        location=place.name if place else "",
        sides=sides,
        reserves=tuple(battle.army_name(look, id) for waiting in battle.reserves for id in waiting),
        missions=len(battle.missions),
        fought=look.get(Fought, battle.id) is not None,
        hindrance=reason,
        at_war=running_battle(look) is not None,
        link=look.link(f"prepared-battles/{battle.id}"),
        odds_route=look.link(f"prepared-battles/{battle.id}/odds", at=mark),
    )


def prepared_page(look: Look, number: int = 0) -> Page[PreparedRow]:
    battles = look.all(PreparedBattle) if look.viewer.is_gm else []
    row = partial(_row, look)
    return page_of(
        look, "prepared-battles", number, battles, row, size=CARDS, first=lambda each: not look.get(Fought, each.id)
    )


def prepared_here(look: Look, number: int = 0) -> Page[PreparedRow]:
    """Those that wait at the party's location."""
    here = look.one(Whereabouts).location if look.viewer.is_gm else None
    battles = look.find(PreparedBattle, "location", here) if here else []
    waiting = [each for each in battles if not look.get(Fought, each.id) and not running_battle(look)]
    return page_of(look, "battles-here", number, waiting, partial(_row, look), size=CARDS)
