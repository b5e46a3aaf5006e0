"""The GM's choice of a reserve to bring on."""

from app.rules.battle.army import Army
from app.rules.battle.battle import Battle
from app.rules.battle.factors import SIDES
from app.rules.battle.reserves import check_can_join, size_added, waiting
from app.rules.refusal import Refusal
from app.views.look import Look, view


@view
class ReserveView:
    id: str
    name: str
    colour: int
    troops: int
    adds: int


@view
class WaitingView:
    army: ReserveView
    side: int
    why_not: str


@view
class ReservesView:
    battle: str
    sides: tuple[str, ...]
    waiting: tuple[WaitingView, ...]
    armies: tuple[ReserveView, ...]
    """Every army with troops that is not yet in the field, as one that waits can still change sides."""


def _reserve(battle: Battle, army: Army) -> ReserveView:
    return ReserveView(army.id, army.name, army.colour, army.troops, size_added(battle, army))


def _why_not(battle: Battle, side: int, army: Army) -> str:
    try:
        check_can_join(battle, side, army)
    except Refusal as refusal:
        return refusal.message
    return ""


def reserves_view(look: Look, battle: Battle) -> ReservesView | None:
    if not look.viewer.is_gm or battle.phase != "missions":
        return None
    held_back = tuple(
        WaitingView(_reserve(battle, army), side, _why_not(battle, side, army))
        for side in SIDES
        for army in waiting(look, battle, side)
    )
    fighting = battle.army_ids
    free = tuple(_reserve(battle, army) for army in look.all(Army) if army.troops and army.id not in fighting)
    names = tuple(force.name for force in battle.forces)
    return ReservesView(battle.id, names, held_back, free) if held_back or free else None
