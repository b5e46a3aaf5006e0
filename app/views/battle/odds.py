"""The GM's odds, laid out to be read at a glance."""

from collections.abc import Mapping
from zlib import crc32

from app.rules.battle.army import Army
from app.rules.battle.battle import FIGHTING, battle_in, edition_of, factor_name
from app.rules.battle.edition import Edition
from app.rules.battle.factors import SIDES, Factor
from app.rules.battle.muster import Muster
from app.rules.battle.odds import Guarantee, Odds, Pair, Plan
from app.rules.refusal import NotNow
from app.rules.setup import Setup
from app.rules.words import counted
from app.views.look import Look, view

WORTH_A_MISSION = 0.005


@view
class Matchup:
    """All that the odds depend on, and the names to show them under."""

    edition: Edition
    sizes: Pair
    factors: Mapping[Factor, int]
    names: tuple[str, ...]
    colours: tuple[int, ...]


def _with_allies(name: str, allies: int) -> str:
    return f"{name} and {counted(allies, 'ally', 'allies')}" if allies else name


def running_matchup(look: Look) -> Matchup:
    battle = battle_in(look, *FIGHTING)
    if battle is None:
        raise NotNow("no_battle", "Nobody is fighting just now. Start a battle to see its odds.")
    names = tuple(_with_allies(each.name, len(each.armies) - 1) for each in battle.forces)
    colours = tuple(each.colour for each in battle.forces)
    return Matchup(battle.edition, battle.sizes, battle.factors, names, colours)


def planned_matchup(look: Look, muster: Muster) -> Matchup:
    sizes, saved = muster.sizes(look), [look.get(Army, id) for id in muster.armies]
    typed = [muster.new_names.get(side) or ("First army", "Second army")[side] for side in SIDES]
    leaders = [army.name if army else typed[side] for side, army in enumerate(saved)]
    names = tuple(_with_allies(leaders[side], len(muster.allies[side])) for side in SIDES)
    colours = tuple(army.colour if army else side for side, army in enumerate(saved))
    return Matchup(edition_of(look.one(Setup).dice, muster.die, muster.target), sizes, muster.factors, names, colours)


def mark_of(*depends_on: object) -> int:
    """The page asks again whenever an address changes, so each carries a mark of what its answer depends on."""
    return crc32(repr(depends_on).encode())


def odds_route(look: Look, *depends_on: object) -> str:
    return look.link("battle/odds", at=mark_of(*depends_on))


@view
class Worth:
    """What a mission for one factor could do to one side's guaranteed chance."""

    won: float
    lost: float
    best: bool


@view
class FactorOdds:
    name: str
    holder: str
    worth: tuple[Worth, ...]


@view
class OddsView:
    names: tuple[str, ...]
    colours: tuple[int, ...]
    sizes: Pair
    strengths: Pair
    grid: tuple[tuple[Plan, ...], ...]
    """A row for each offence of the first side."""
    guaranteed: tuple[Guarantee, Guarantee]
    factors: tuple[FactorOdds, ...]


def odds_view(matchup: Matchup, odds: Odds) -> OddsView:
    # A mission is a gamble, so the best is the one with the most to win and the least to lose.
    gains = [
        [(stake.won[side] + stake.lost[side]) / 2 - odds.guaranteed[side].chance for stake in odds.factors]
        for side in SIDES
    ]
    factors = tuple(
        FactorOdds(
            factor_name(matchup.edition, stake.factor),
            "Neither" if stake.holder is None else matchup.names[stake.holder],
            tuple(
                Worth(stake.won[side], stake.lost[side], gains[side][at] == max(*gains[side], WORTH_A_MISSION))
                for side in SIDES
            ),
        )
        for at, stake in enumerate(odds.factors)
    )
    grid = tuple(tuple(plan for plan in odds.plans if plan.offence[0] == row) for row in range(odds.strengths[0] + 1))
    return OddsView(matchup.names, matchup.colours, odds.sizes, odds.strengths, grid, odds.guaranteed, factors)
