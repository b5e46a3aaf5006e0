"""Between battles: how the last one ended, and the armies at rest."""

from app.rules.battle.battle import battle_in, running_battle
from app.views.battle.armies import ArmyView, public_armies
from app.views.battle.field import Field, field_of
from app.views.look import Look, view
from app.views.paging import Page
from app.views.points.threats import ThreatView, payout, threats


@view
class ArmySurvivors:
    name: str
    colour: int
    troops: int
    survivors: int


@view
class Aftermath:
    field: Field
    tolls: tuple[ArmySurvivors, ...]
    report: str
    war: str
    threat: ThreatView | None
    """For the GM, while the threat that the battle was tied to is open."""
    payout: str


def aftermath(look: Look) -> Aftermath | None:
    battle = battle_in(look, "over")
    if battle is None:
        return None
    tied = threats(look) if battle.threat and look.viewer.is_gm else ()
    threat = next((each for each in tied if each.id == battle.threat), None)
    return Aftermath(
        field=field_of(look, battle),
        tolls=tuple(
            ArmySurvivors(army.name, army.colour, army.troops, survivors)
            for force in battle.forces
            for army, survivors in zip(force.armies, force.survivors_by_army, strict=True)
        ),
        report=look.link(f"battles/{battle.id}"),
        war=look.link("war"),
        threat=threat,
        payout=payout(look, threat.cost) if threat else "",
    )


def peacetime_armies(look: Look) -> Page[ArmyView] | None:
    return None if running_battle(look) else public_armies(look)
