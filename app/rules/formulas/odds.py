"""A formula's exact mean and chance of success, or nothing where that would take too long."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from app.rules.formulas.distribution import Allowance, Spread, TooCostly, first_faces
from app.rules.formulas.formula import MAX_EXPLOSIONS, Best, Formula, Handful, Minus, Part, Product, Quotient, Sum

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
            return part.count * _mean_of_one(part, allowance)
        case Handful() | Quotient() | Best():
            return Fraction(allowance.spread(part).mean())
        case Minus(inner):
            return -_mean(inner, allowance)
        case Sum(parts):
            return sum((_mean(each, allowance) for each in parts), Fraction())
        case Product(parts):
            return prod((_mean(each, allowance) for each in parts), start=Fraction(1))
    return Fraction(part)


def _mean_of_one(dice: Handful, allowance: Allowance) -> Fraction:
    """One die, with all that it explodes into."""
    if dice.compounds and (dice.hits_on, dice.least, dice.most) != (None, None, None):
        return Fraction(allowance.one_die(dice).mean())
    allowance.spend(len(dice.faces) * (1 + dice.explodes) + 100)
    first, sides = first_faces(dice), len(dice.faces)
    mean = Fraction(sum(dice.worth(face) * ways for face, ways in first.items()), first.total())
    if not dice.explodes:
        return mean
    explodes = Fraction(sum(first[face] for face in dice.exploding_faces), first.total())
    added = explodes * sum(Fraction(len(dice.exploding_faces), sides) ** more for more in range(MAX_EXPLOSIONS))
    return mean + added * Fraction(sum(map(dice.worth, dice.faces)), sides)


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
