import json
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from app.rules.formulas.distribution import Allowance, TooCostly
from app.rules.formulas.formula import Formula, Goal, Natural
from app.rules.formulas.notation import parse
from app.rules.formulas.odds import QUICK, THOROUGH, Odds, odds
from app.rules.formulas.rolling import throw
from tests.rules.dice.loaded import CASES, Loaded, Seeded
from tests.rules.formulas.trees import any_part, placed

TYPED = json.loads((Path(__file__).parents[2] / "cases" / "dice-typed.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("work", [QUICK, THOROUGH])
@pytest.mark.parametrize("case", CASES["odds"] + TYPED["odds"], ids=lambda case: case["formula"])
def test_the_odds_are_exact(case, work):
    found = odds(parse(case["formula"]), work)
    assert (found.mean, found.chance) == pytest.approx((case["mean"], case["chance"]), abs=1e-6)


class OutOfFaces(Exception):
    pass


class Prefix(Loaded):
    def roll(self, sides):
        if not self.faces:
            raise OutOfFaces(sides)
        return super().roll(sides)


def every_throw(formula, faces=(), chance=Fraction(1)):
    try:
        yield throw(formula, Prefix(*faces)), chance
    except OutOfFaces as needed:
        (sides,) = needed.args
        for face in range(1, sides + 1):
            yield from every_throw(formula, (*faces, face), chance / sides)


@pytest.mark.parametrize(
    "formula",
    [
        *map(parse, ["4d4kl2 vs 4", "4d4dh1>=3 vs 2", "(d4-2)*(d3-dF) vs 0", "-2d3+9 under 5", "3dFkh2 vs 1"]),
        *map(parse, ["d3! vs 7", "2d2!kh2 vs 4", "2d2!dl1 vs 5", "2d2!kl2 vs 3", "2d2!dh1>=2 vs 2", "d4!kh vs 4"]),
        *map(parse, ["3d4ro<3kh2 vs 6", "2d6min2max4 vs 7", "(d4-4)/2 vs -1", "{d4+1,2d3,3}kl vs 3", "d66 vs 40"]),
        *map(parse, ["3d4kh2>=3f2 vs 0", "3d4kl1>=3f2 double 4 vs 0", "2d2!!kl1 vs 3", "d3ro1!!max7 vs 5"]),
        *map(parse, ["d3ro1!kh1 vs 3", "d4ro1!kl1 vs 2", "d3ro3!min2 vs 5", "2d2!!>=2 vs 2"]),
        parse("2d4>=3 vs 2").stepped(2),
        parse("d20+1 vs 12").stepped(-2),
        replace(parse("2d6kl+d4 under 1"), naturals=(Natural(1, "critical", True),)),
        replace(parse("d20+30 vs 5"), naturals=(Natural(1, "fumble", False), Natural(20, "critical"))),
    ],
)
def test_the_odds_agree_with_trying_every_way_the_dice_can_fall(formula):
    throws = list(every_throw(formula))
    mean = float(sum(result.total * chance for result, chance in throws))
    success = float(sum(chance for result, chance in throws if result.success))
    assert odds(formula, THOROUGH) == Odds(mean, success)
    assert odds(replace(formula, goal=None), THOROUGH).mean == mean


def test_sampled_rolls_agree_with_the_odds_for_every_form():
    random, dice, rolls, compared = Random(3), Seeded(3), 200, 0
    forms = ["3d6ro<3!5kh2", "3d6ro6!5kl2", "3d6rr5!5dl1", "3d6!!5kh2", "4d10!9>=8f1 double 10", "{d8!,d6!}kh1"]
    for body in [parse(text).body for text in forms] + [placed(any_part(random, 1), count(1)) for _ in range(40)]:
        try:
            spread = Allowance(THOROUGH).spread(body)
        except TooCostly:
            continue
        compared += 1
        formula = Formula(body, Goal(round(spread.mean())))
        found = odds(formula, THOROUGH)
        assert odds(Formula(body), THOROUGH).mean == found.mean, body
        results = [throw(formula, dice) for _ in range(rolls)]
        assert all(spread.quantity(each.total) for each in results), body
        # Within four standard errors, and one roll's worth for a result that is rare.
        for seen, exact, variance in (
            (fmean(each.total for each in results), found.mean, spread.variance()),
            (fmean(each.success for each in results), found.chance, found.chance * (1 - found.chance)),
        ):
            assert abs(seen - exact) <= 4 * sqrt(variance / rolls) + 1 / rolls, body
    assert compared > 40


@pytest.mark.parametrize(
    "text",
    [
        "100d1000 vs 50000",
        "100d1000!kh50",
        "100d2!dl1",
        "100d100kh50",
        "*".join(["d1000"] * 30) + " vs 9",
        "99d6! vs 9",
        "100d1000!2 vs 9",
        "100d1000!!kh1",
        "50d20ro1!15kh25",
        "{50d1000,50d1000}kh1",
        "100d1000/2",
    ],
)
def test_odds_that_cost_too_much_are_left_out_and_the_dice_still_roll(text):
    assert odds(parse(text), THOROUGH) == Odds(None, None)
    assert len(throw(parse(text), Seeded(1)).dice) >= 30


@pytest.mark.parametrize("text", ["100d1000!", "100d6 vs 350", "100d10>=8 vs 30", "20d10!>=8 vs 6", "10d10!kh5 vs 40"])
def test_large_rolls_from_real_games_have_odds(text):
    assert odds(parse(text), THOROUGH).mean > 0
