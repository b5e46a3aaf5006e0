"""Between battles: how the last one ended, and setting up the next."""

from app.rules.battle.battle import battle_in, edition_of, running_battle
from app.rules.dice.house_rules import DiceRules
from app.rules.setup import Setup
from app.views.battle.armies import ArmyView, able_armies, roll_call
from app.views.battle.field import Field, field_of
from app.views.battle.missions import FactorView, factor_views
from app.views.battle.odds import odds_route
from app.views.look import Look, view
from app.views.paging import Page
from app.views.points.threats import ThreatView, payout, threats
from app.views.table.seats import Person, people


@view
class Toll:
    name: str
    colour: int
    troops: int
    survivors: int


@view
class Aftermath:
    field: Field
    tolls: tuple[Toll, ...]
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
            Toll(army.name, army.colour, army.troops, survivors)
            for force in battle.forces
            for army, survivors in zip(force.armies, force.survivors_by_army, strict=True)
        ),
        report=look.link(f"battles/{battle.id}"),
        war=look.link("war"),
        threat=threat,
        payout=payout(look, threat.cost) if threat else "",
    )


@view
class MusterForm:
    armies: tuple[ArmyView, ...]
    """Those that can fight."""
    people: tuple[Person, ...]
    factors: tuple[FactorView, ...]
    threats: tuple[ThreatView, ...]
    is_pool: bool
    die: int
    target: int
    odds_route: str


def muster_form(look: Look) -> MusterForm | None:
    if running_battle(look):
        return None
    dice, rules = look.one(Setup).dice, look.one(DiceRules)
    able = able_armies(look)
    return MusterForm(
        armies=able,
        people=people(look),
        factors=factor_views(edition_of(dice, rules.pool_die, rules.pool_target), {}, {}),
        threats=threats(look),
        is_pool=dice == "pool",
        die=rules.pool_die,
        target=rules.pool_target,
        odds_route=odds_route(look, dice, able),
    )


def peacetime_armies(look: Look) -> Page[ArmyView] | None:
    return None if running_battle(look) else roll_call(look)
