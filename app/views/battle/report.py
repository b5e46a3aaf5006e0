"""The report of a finished battle, from its stored rounds and missions."""

from collections.abc import Sequence

from app.rules.battle.battle import Battle, factor_name
from app.rules.battle.factors import FACTORS, SIDES
from app.rules.battle.mission import PastMission
from app.rules.battle.reckoning import BattleRound, Clash
from app.rules.battle.roll import BattleRoll
from app.views.battle.chart import Chart, chart
from app.views.battle.dice import BattleDice, Working, blow_working, dice_view, working_of
from app.views.look import view


@view
class ArmyReport:
    name: str
    colour: int
    commander: str
    troops: int
    survivors: int
    starting_size: int
    fought_to: int
    final_size: int
    opening_factors: tuple[str, ...]
    closing_factors: tuple[str, ...]
    casualty_roll: BattleDice | None
    recovery: Working | None


@view
class ClashReport:
    offence: int
    defence: int
    orders: str
    dice: BattleDice
    working: Working
    size_before: int
    size_after: int


@view
class MissionReport:
    round: int
    army: str
    factor: str
    text: str
    volunteers: tuple[str, ...]
    fate: str


@view
class BattleSummary:
    id: str
    title: str
    started_at: float
    outcome: str
    rounds: int


@view
class Report:
    summary: BattleSummary
    edition: str
    scale: int
    armies: tuple[ArmyReport, ...]
    rounds: tuple[tuple[int, tuple[ClashReport, ...]], ...]
    missions: tuple[MissionReport, ...]
    chart: Chart


def summary(battle: Battle) -> BattleSummary:
    return BattleSummary(battle.id, battle.title, battle.started_at, battle.outcome, battle.round)


def _army(battle: Battle, side: int, rolls: Sequence[BattleRoll]) -> ArmyReport:
    force = battle.forces[side]
    roll = next((roll for roll in rolls if (roll.purpose, roll.side) == ("casualties", side)), None)
    opening, closing = (
        tuple(factor_name(battle.edition, factor) for factor in FACTORS if held.get(factor) == side)
        for held in (battle.opening_factors, battle.factors)
    )
    return ArmyReport(
        name=force.name,
        colour=force.colour,
        commander=force.commander_name,
        troops=force.troops,
        survivors=force.survivors,
        starting_size=force.starting_size,
        fought_to=force.size,
        final_size=force.final_size,
        opening_factors=opening,
        closing_factors=closing,
        casualty_roll=dice_view(battle, roll.id, roll.throw) if roll else None,
        recovery=working_of(battle, roll) if roll else None,
    )


def _clash(battle: Battle, clash: Clash) -> ClashReport:
    dice, working = dice_view(battle, "", clash.throw), blow_working(clash.blow)
    stance = clash.stance
    return ClashReport(
        stance.offence, stance.defence, stance.text(), dice, working, clash.size_before, clash.size_after
    )


def _mission(battle: Battle, mission: PastMission) -> MissionReport:
    army, factor = battle.forces[mission.side].name, factor_name(battle.edition, mission.factor)
    return MissionReport(mission.round, army, factor, mission.text, mission.volunteers, mission.fate)


def report(
    battle: Battle, rounds: Sequence[BattleRound], missions: Sequence[PastMission], rolls: Sequence[BattleRoll]
) -> Report:
    sizes = [
        ("Start", [force.starting_size for force in battle.forces]),
        *((str(each.number), [clash.size_after for clash in each.clashes]) for each in rounds),
        ("After", [force.final_size for force in battle.forces]),
    ]
    return Report(
        summary=summary(battle),
        edition=battle.edition.title,
        scale=battle.scale,
        armies=tuple(_army(battle, side, rolls) for side in SIDES),
        rounds=tuple((each.number, tuple(_clash(battle, clash) for clash in each.clashes)) for each in rounds),
        missions=tuple(_mission(battle, mission) for mission in missions),
        chart=chart(sizes),
    )
