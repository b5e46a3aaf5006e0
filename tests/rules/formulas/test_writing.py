from itertools import repeat
from random import Random

import pytest

from app.rules.formulas.formula import Formula, Goal, Minus, Sum
from app.rules.formulas.notation import parse
from app.rules.formulas.writing import notation_of
from tests.rules.formulas.trees import any_part, placed


def test_every_form_reads_back_as_the_same_tree_and_with_no_warning():
    random = Random(11)
    for _ in range(1000):
        body = Sum((any_part(random, 2), random.choice([3, Minus(2)])))
        goal = random.choice([None, Goal(7), Goal(-1, under=True)])
        text = notation_of(Formula(body, goal))
        read = parse(text)
        assert (placed(read.body, repeat(0)), read.goal, read.label, read.warnings) == (body, goal, "", ()), text


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("d1000r<900", "d1000rr<900"),
        ("2+d20+3 adv DC 15", "2d20kh1+5 vs 15"),
        ("5d10!>=8", "5d10>=8!"),
        ("6d10>=7f1 double 10", "6d10>=7f1 double 10"),
        ("{d8!, d6!}kh + 1", "{d8!,d6!}kh1+1"),
    ],
)
def test_it_is_written_briefly(typed, written):
    assert notation_of(parse(typed)) == written
