"""Prepared battles in the API's view. The set-up form is filled from the same fields."""

from app.rules.battle.factors import Factor
from app.rules.battle.prepared_battle import Fought, PreparedBattle
from app.rules.scene.locations import Location
from app.views.look import Look, view


@view
class OfferedMissionFields:
    side: int
    factor: Factor
    text: str


@view
class PreparedBattleFields:
    id: str
    name: str
    location: str | None
    armies: tuple[str, str]
    allies: tuple[tuple[str, ...], tuple[str, ...]]
    reserves: tuple[tuple[str, ...], tuple[str, ...]]
    army_names: dict[str, str]
    """By id, including any that have been disbanded."""
    factors: dict[Factor, int]
    scale: int
    die: int
    target: int
    missions: tuple[OfferedMissionFields, ...]
    commanders: tuple[str, str]
    suppliers: dict[Factor, str]
    threat: str | None
    fought: bool


def prepared_fields(look: Look, battle: PreparedBattle) -> PreparedBattleFields:
    return PreparedBattleFields(
        id=battle.id,
        name=battle.name,
        location=battle.location if battle.location and look.get(Location, battle.location) else None,
        armies=battle.armies,
        allies=battle.allies,
        reserves=battle.reserves,
        army_names={id: battle.army_name(look, id) for id in battle.army_ids},
        factors=dict(battle.factors),
        scale=battle.scale,
        die=battle.die,
        target=battle.target,
        missions=tuple(OfferedMissionFields(each.side, each.factor, each.text) for each in battle.missions),
        commanders=battle.commanders_today(look),
        suppliers=battle.suppliers_today(look),
        threat=battle.threat_today(look),
        fought=look.get(Fought, battle.id) is not None,
    )


def prepared_battles(look: Look) -> tuple[PreparedBattleFields, ...]:
    return tuple(prepared_fields(look, each) for each in look.all(PreparedBattle)) if look.viewer.is_gm else ()
