"""The form that sets up a battle, to start now or to save for later."""

from app.rules.battle.army import Army
from app.rules.battle.battle import Battle, edition_of, running_battle
from app.rules.battle.factors import SIDES, Factor, Rated, suggest_factors
from app.rules.battle.muster import Muster
from app.rules.battle.prepared_battle import MOST_OFFERED
from app.rules.battle.troops import MOST_ARMIES
from app.rules.dice.house_rules import DiceRules
from app.rules.scene.locations import Location
from app.rules.setup import Setup
from app.views.battle.armies import ArmyView, able_armies
from app.views.battle.missions import FactorView, factor_views
from app.views.battle.odds import mark_of, odds_route
from app.views.look import Look, view
from app.views.points.threats import ThreatView, threats
from app.views.table.seats import Person, people


@view
class MusterForm:
    armies: tuple[ArmyView, ...]
    """Those that can fight. The form opens with the first two."""
    people: tuple[Person, ...]
    factors: tuple[FactorView, ...]
    """As the qualities of those two suggest."""
    threats: tuple[ThreatView, ...]
    is_pool: bool
    die: int
    target: int
    last_battle: str
    """While this stays the same, a battle started from the form has been undone, and its set-up is still wanted."""
    odds_route: str
    suggestions_route: str
    most_armies: int = MOST_ARMIES
    most_missions: int = MOST_OFFERED


def muster_form(look: Look) -> MusterForm | None:
    if running_battle(look):
        return None
    dice, rules, last = look.one(Setup).dice, look.one(DiceRules), look.newest(Battle)
    able = able_armies(look)
    opening = [look.need(Army, army.id) for army in able[:2]]
    suggested = suggest_factors(opening[:1], opening[1:])
    return MusterForm(
        armies=able,
        people=people(look),
        factors=factor_views(edition_of(dice, rules.pool_die, rules.pool_target), suggested, {}),
        threats=threats(look),
        is_pool=dice == "pool",
        die=rules.pool_die,
        target=rules.pool_target,
        last_battle=last.id if last else "",
        odds_route=odds_route(look, dice, able),
        suggestions_route=look.link("battle/suggestions", at=mark_of(able)),
    )


def suggested_factors(look: Look, muster: Muster) -> dict[Factor, int]:
    saved = muster.saved(look)
    new = [[Rated(muster.new_troops[side])] if side in muster.new_sides else [] for side in SIDES]
    return suggest_factors([*saved[0], *new[0]], [*saved[1], *new[1]])


def battlefields(look: Look) -> tuple[tuple[str, str], ...]:
    """Each location's id and name."""
    return tuple((place.id, place.name) for place in look.all(Location)) if look.viewer.is_gm else ()
