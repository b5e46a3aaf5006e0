"""Working out a move on a sheet. A button's odds and the roll itself both start here."""

from typing import NamedTuple

from app.rules.dice.plan import RollPlan
from app.rules.formulas.distribution import Allowance
from app.rules.formulas.formula import Formula
from app.rules.formulas.notation import parse
from app.rules.formulas.odds import QUICK, odds
from app.rules.kits.boxes import fill, illegal
from app.rules.kits.figures import Figure, Place
from app.rules.kits.kit import Aim, Asked, Move, Standing, Throw
from app.rules.kits.sheet import Sheet
from app.rules.reader import Reader
from app.rules.refusal import NotFound, NotNow


def need_move(figure: Figure, me: Standing, key: str) -> Move:
    move = next((move for move in figure.layout.moves(me) if move.key == key), None)
    if move is None:
        raise NotFound("not_found", f"{figure.name} has no such move. Choose one from the sheet.")
    return move


class Attempt(NamedTuple):
    throw: Throw
    plan: RollPlan
    other: Figure | None


def attempt(table: Reader, figure: Figure, move: Move, other: Figure | None, answers: Sheet) -> Attempt:
    other = _aimed_at(figure, move, other)
    me = figure.standing(table)
    throw = move.throw(Asked(me, other.standing(table) if other else None, fill(move.asks, answers)))
    if not throw.formula and other is None:
        raise illegal(f"{move.label} needs someone to act on. Choose who.")
    for key, cost in throw.spends.items():
        if cost > me.left[key]:
            have = f"{figure.name} has {me.left[key]}"
            raise NotNow("too_few", f"That takes {cost} {figure.sheet_counters[key].label}, and {have}. Spend less.")
    helps = move.aim is Aim.FRIEND or (throw.deed and throw.deed.does == "heal")
    at = f" {'on' if helps else 'against'} {other.name}" if other and other.id != figure.id else ""
    return Attempt(throw, plan_of(throw, figure, (throw.label or move.label) + at), other)


def _aimed_at(figure: Figure, move: Move, other: Figure | None) -> Figure | None:
    if other and (move.aim is Aim.NOBODY or other.kit != figure.kit or isinstance(other, Place)):
        raise illegal(f"{move.label} cannot be aimed at {other.name}. Choose someone else, or nobody.")
    if move.aim is Aim.RIVAL and (other is None or other.id == figure.id):
        raise illegal(f"{move.label} needs an opponent. Choose one; the GM adds and reveals foes.")
    return (other or figure) if move.aim is Aim.FRIEND else other


def plan_of(throw: Throw, figure: Figure, label: str) -> RollPlan:
    return RollPlan(
        formula=throw.formula, label=label, by=figure.name, naturals=throw.naturals, takes_steps=throw.takes_steps
    )


def chance_of(formula: Formula, rival: Throw | None, rolled_already: int | None = None) -> float | None:
    """Of meeting its goal, and of beating the rival's roll where there is one, or the total that it came to."""
    if rival is None:
        return odds(formula).chance
    allowance = Allowance(QUICK)
    mine, spread = allowance.spread(formula.body), allowance.spread(parse(rival.formula).body)
    theirs = dict(spread.items()) if rolled_already is None else {rolled_already: 1}
    ways = sum(
        my_ways * their_ways
        for rolled, my_ways in mine.items()
        if formula.goal is None or formula.goal.met_by(rolled + formula.bonus)
        for their_total, their_ways in theirs.items()
        if rolled + formula.bonus > their_total
    )
    return float(ways / (mine.denominator() * sum(theirs.values())))
