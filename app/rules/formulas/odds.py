"""A formula's exact mean and chance of success, or nothing where that would take too long."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from app.rules.formulas.distribution import Allowance, Spread, TooCostly
from app.rules.formulas.formula import MAX_EXPLOSIONS, Formula, Handful, Minus, Part, Product, Sum

# QUICK is little enough to spend while a screen is drawn. THOROUGH belongs off the event loop.
QUICK = 12_000
THOROUGH = 500_000


@dataclass(frozen=True)
class Odds:
    """`chance` is None for a roll with no goal. Both are None where they cost too much."""

    mean: float | None
    chance: float | None


@lru_cache(maxsize=4096)
def odds(formula: Formula, work: int = QUICK) -> Odds:
    allowance = Allowance(work)
    try:
        if formula.goal is None:
            return Odds(float(_mean(formula.body, allowance) + formula.bonus), None)
        spread = allowance.spread(formula.body)
        chance = _chance(formula, spread) + _from_naturals(formula, allowance)
        return Odds(float(spread.mean() + formula.bonus), float(chance))
    except TooCostly:
        return Odds(None, None)


def _mean(part: Part, allowance: Allowance) -> Fraction:
    """Handfuls are independent, so their means add and multiply with no need for the whole distribution."""
    match part:
        case Handful(keep=None):
            allowance.spend(part.sides + 100)
            depth = MAX_EXPLOSIONS if part.explodes else 0
            thrown = sum(Fraction(part.count, part.sides**explosions) for explosions in range(depth + 1))
            return thrown * Fraction(sum(map(part.worth, part.faces)), part.sides)
        case Handful():
            return Fraction(allowance.spread(part).mean())
        case Minus(inner):
            return -_mean(inner, allowance)
        case Sum(parts):
            return sum((_mean(each, allowance) for each in parts), Fraction())
        case Product(parts):
            return prod((_mean(each, allowance) for each in parts), start=Fraction(1))
    return Fraction(part)


def _chance(formula: Formula, spread: Spread) -> Fraction:
    assert formula.goal
    ways = sum(quantity for total, quantity in spread.items() if formula.goal.met_by(total + formula.bonus))
    return Fraction(ways, spread.denominator())


def _from_naturals(formula: Formula, allowance: Allowance) -> Fraction:
    """What is gained or lost by the faces that settle a roll whatever its total."""
    shift, main = Fraction(), formula.main_die
    for natural in formula.naturals:
        if main and natural.success is not None:
            otherwise = _chance(formula, allowance.spread(formula.swapping(main, natural.face).body))
            shift += allowance.spread(main).probability(natural.face) * (natural.success - otherwise)
    return shift
