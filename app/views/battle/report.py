"""The report of a finished battle."""

from collections.abc import Sequence

from app.rules.battle.battle import Battle
from app.rules.battle.factors import SIDES
from app.rules.battle.mission import PastMission
from app.rules.battle.reckoning import BattleRound
from app.rules.battle.roll import BattleRoll
from app.views.battle.chart import Chart, chart
from app.views.battle.course import Move, Row, course, factors_of, sizes_through
from app.views.look import view

_MARKS = {"correction": "C is a correction.", "reserve": "R is a reserve."}


@view
class ArmyReport:
    name: str
    colour: int
    troops: int
    survivors: int
    is_reserve: bool


@view
class SideReport:
    name: str
    colour: int
    commander: str
    troops: int
    survivors: int
    armies: tuple[ArmyReport, ...]
    stages: tuple[tuple[str, str], ...]
    """How it began, left the field and ended, each with a title."""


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
    sides: tuple[SideReport, ...]
    rows: tuple[Row, ...]
    chart: Chart
    chart_key: str


def summary(battle: Battle) -> BattleSummary:
    return BattleSummary(battle.id, battle.title, battle.started_at, battle.outcome, battle.round)


def _side(opening: Battle, battle: Battle, side: int) -> SideReport:
    force = battle.forces[side]
    return SideReport(
        name=force.name,
        colour=force.colour,
        commander=force.commander_name,
        troops=force.troops,
        survivors=force.survivors,
        armies=tuple(
            ArmyReport(army.name, army.colour, army.troops, survivors, bool(army.joined))
            for army, survivors in zip(force.armies, force.survivors_by_army, strict=True)
        ),
        stages=(
            ("Began with", f"Size {opening.sizes[side]}; {factors_of(opening, side)}"),
            ("Fought to", f"Size {force.size}; {factors_of(battle, side)}"),
            ("After casualties", f"Size {force.final_size}"),
        ),
    )


def report(
    battle: Battle,
    moves: Sequence[Move],
    rounds: Sequence[BattleRound],
    missions: Sequence[PastMission],
    rolls: Sequence[BattleRoll],
) -> Report:
    rows = course(battle, moves, rounds, missions, rolls)
    opening = moves[0].before if moves else battle
    marks = [text for kind, text in _MARKS.items() if any(row.kind == kind for row in rows)]
    return Report(
        summary=summary(battle),
        edition=battle.edition.title,
        scale=battle.scale,
        sides=tuple(_side(opening, battle, side) for side in SIDES),
        rows=rows,
        chart=chart([(row.mark, sizes) for row, sizes in sizes_through(rows)]),
        chart_key=" ".join([*marks, "“After” counts the casualty rolls."]),
    )
