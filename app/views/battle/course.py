"""The course of a finished battle, as the one sequence of rows that its page, chart and Markdown are drawn from.

The log keeps the battle as it was before each move, so what a move did is the difference from the next copy.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from app.rules.battle.battle import FIGHTING, Battle, factor_name
from app.rules.battle.corrections import FactorCorrected
from app.rules.battle.edition import Throw
from app.rules.battle.factors import FACTORS, SIDES
from app.rules.battle.mission import PastMission
from app.rules.battle.reckoning import BattleRound
from app.rules.battle.roll import BattleRoll, Purpose, recovery_from
from app.rules.entry import Trace
from app.rules.line import Line
from app.rules.record import Record
from app.rules.table import SERIALS_A_REVISION
from app.rules.undo import is_standing
from app.rules.words import counted, listed, quoted
from app.views.battle.dice import blow_working, recovery_working
from app.views.look import view

Kind = Literal["start", "round", "correction", "reserve", "factor", "mission", "broken off", "casualties"]


@view
class Part:
    """What a row says of one side, or of neither."""

    side: int | None
    text: str
    workings: tuple[str, ...] = ()
    size_before: int | None = None
    size_after: int | None = None

    @property
    def size_text(self) -> str:
        return " → ".join(str(size) for size in (self.size_before, self.size_after) if size is not None)


@view
class Row:
    kind: Kind
    title: str
    parts: tuple[Part, ...]
    mark: str = ""
    """Its label on the chart. A row without one has no place there."""


class Move(NamedTuple):
    revision: int
    line: Line
    before: Battle


def made_at(record: Record) -> int:
    """The revision that first stored it."""
    return record.serial // SERIALS_A_REVISION


def moves_in(traces: Sequence[Trace], battle: str) -> Iterator[Move]:
    """The moves that changed the battle after its start, and have not been undone."""
    for trace in traces:
        for _, id, record in trace.before:
            if id == battle and isinstance(record, Battle) and is_standing(trace.entry):
                yield Move(trace.entry.revision, trace.entry.line, record)


def factors_of(battle: Battle, side: int) -> str:
    held = [factor_name(battle.edition, factor) for factor in FACTORS if battle.factors.get(factor) == side]
    return listed(held) if held else "no factor"


def _dice(battle: Battle, throw: Throw) -> str:
    real = " on real dice" if throw.real else ""
    boosts = f", with {counted(throw.boosts, 'boost')}" if throw.boosts else ""
    return f"Rolled {battle.edition.describe(throw)}{real}{boosts}"


def _rolls(battle: Battle, rolls: Sequence[BattleRoll], purpose: Purpose) -> dict[int, BattleRoll]:
    return {roll.side: roll for roll in rolls if (roll.round, roll.purpose) == (battle.round, purpose)}


def _start(opening: Battle) -> Row:
    parts = []
    for side, force in enumerate(opening.forces):
        armies = [listed([f"{army.name} ({army.troops:,})" for army in force.armies])] if force.armies[1:] else []
        workings = (*armies, f"Holding {factors_of(opening, side)}")
        parts.append(Part(side, f"{force.troops:,} strong", workings, size_after=force.size))
    return Row("start", "Start", tuple(parts), "Start")


def _round(battle: Battle, round: BattleRound) -> Row:
    parts = []
    for side, clash in enumerate(round.clashes):
        working = blow_working(clash.blow)
        workings = (clash.stance.text(), _dice(battle, clash.throw), working.text)
        parts.append(Part(side, working.effect, workings, clash.size_before, clash.size_after))
    return Row("round", f"Round {round.number}", tuple(parts), str(round.number))


def _broken_off(battle: Battle, rolls: Sequence[BattleRoll]) -> Row:
    title, thrown = f"Round {battle.round}, broken off", _rolls(battle, rolls, "chaos")
    parts = []
    for side, force in enumerate(battle.forces):
        if force.stance:
            dice = _dice(battle, thrown[side].throw) if side in thrown else "No roll"
            parts.append(Part(side, "not reckoned", (force.stance.text(), dice)))
    return Row("broken off", title, tuple(parts) or (Part(None, "No orders were revealed"),))


def _resized(before: Battle, after: Battle) -> Iterator[Row]:
    """For a move that changes a Size outside a Reckoning."""
    for side in SIDES:
        was, size = before.sizes[side], after.sizes[side]
        if arrived := after.forces[side].armies[len(before.forces[side].armies) :]:
            text = f"joined by {arrived[0].name} ({arrived[0].troops:,} strong), which adds {arrived[0].added}"
            yield Row("reserve", "Reserve", (Part(side, text, (), was, size),), "R")
        elif was != size:
            text = f"the GM {'added' if size > was else 'took away'} {abs(size - was)}"
            yield Row("correction", "Correction", (Part(side, text, (), was, size),), "C")


def _factor_moves(before: Battle, after: Battle) -> tuple[str, ...]:
    moves = []
    for factor in FACTORS:
        if (holder := after.factors.get(factor)) != before.factors.get(factor):
            went = "becomes neutral" if holder is None else f"goes to {after.forces[holder].name}"
            moves.append(f"{factor_name(after.edition, factor)} {went}")
    return tuple(moves)


def _mission(battle: Battle, mission: PastMission, factor_moves: tuple[str, ...]) -> Row:
    aim = f"To win {factor_name(battle.edition, mission.factor)} for {battle.forces[mission.side].name}"
    aim += f", by {listed(mission.volunteers)}" if mission.volunteers else ""
    workings = (aim, *(roll.text() for roll in mission.rolls), *factor_moves)
    return Row("mission", f"Mission {mission.fate}", (Part(None, quoted(mission.text), workings),))


def _casualties(battle: Battle, rolls: Sequence[BattleRoll]) -> Row:
    thrown, parts = _rolls(battle, rolls, "casualties"), []
    for side, force in enumerate(battle.forces):
        text, workings = "no roll", [f"Lost {force.loss or 'nothing'} of Size {force.starting_size}"]
        if roll := thrown.get(side):
            # What was recovered on the day stands, even if the roll would be read otherwise now.
            working = recovery_working(recovery_from(battle, roll).but(size=force.recovered))
            text, workings = working.effect, [*workings, _dice(battle, roll.throw), working.text]
        parts.append(Part(side, text, tuple(workings), force.size, force.final_size))
    return Row("casualties", "Casualties", tuple(parts), "After")


def course(
    battle: Battle,
    moves: Sequence[Move],
    rounds: Sequence[BattleRound],
    missions: Sequence[PastMission],
    rolls: Sequence[BattleRoll],
) -> tuple[Row, ...]:
    states = [*(move.before for move in moves), battle]
    reckoned = {made_at(round): round for round in rounds}
    rows = defaultdict[int, list[Row]](list)
    settled = {made_at(mission) for mission in missions}
    factor_moves = {}
    for (revision, line, before), after in zip(moves, states[1:], strict=True):
        if revision in reckoned:
            rows[revision].append(_round(battle, reckoned[revision]))
        else:
            rows[revision].extend(_resized(before, after))
            if before.phase in ("orders", "chaos") and after.phase not in FIGHTING:
                rows[revision].append(_broken_off(before, rolls))
        factor_moves[revision] = _factor_moves(before, after)
        if factor_moves[revision] and revision not in settled:
            title = "Correction" if isinstance(line, FactorCorrected) else "Given up for a mission"
            rows[revision].append(Row("factor", title, tuple(Part(None, text) for text in factor_moves[revision])))
    for mission in missions:
        rows[made_at(mission)].append(_mission(battle, mission, factor_moves.get(made_at(mission), ())))
    return _start(states[0]), *(row for at in sorted(rows) for row in rows[at]), _casualties(battle, rolls)


def sizes_through(rows: Sequence[Row]) -> Iterator[tuple[Row, tuple[int, ...]]]:
    """The rows that the chart shows, each with both Sizes as it leaves them."""
    sizes = [0, 0]
    for row in rows:
        for part in row.parts:
            if part.side is not None and part.size_after is not None:
                sizes[part.side] = part.size_after
        if row.mark:
            yield row, tuple(sizes)
