from functools import reduce
from random import Random

import pytest

from app.rules.formulas.editing import KEYS, pressed
from app.rules.formulas.formula import Formula, Handful
from app.rules.formulas.notation import parse
from app.rules.formulas.writing import notation_of
from tests.rules.formulas.trees import any_part

POOL = Handful(0, 1, 10, hits_on=8)


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("", "d6 d6 d4 more more less", "2d6+d4+1"),
        ("", "d10 d100 dF dF", "d10+d100+2dF"),
        ("", "best less", "2d20kh1-1"),
        ("", "more explode vs:7", ""),
        ("d20+1", "less", "d20"),
        ("d20+5", "d4 more", "d20+d4+6"),
        ("d20-d4", "d4", "d20-d4+d4"),
        ("3d6", "best worst", "4d6kl3"),
        ("3d6", "best best", "3d6"),
        ("4d6dl1", "best", "5d6kh3"),
        ("4d6dl1", "worst", "4d6kl3"),
        ("2d6 x2", "more", "2d6*2+1"),
        ("8d6/2", "d6 less", "9d6/2-1"),
        ("", "pool more d10 explode", "3d10>=8!"),
        ("2d10>=7f1 under 2", "less less", "d10>=7f1 under 2"),
        ("3d10>=8 vs 2 climb", "d6", "d6 vs 2 climb"),
        ("d8+1", "wild", "{d8!,d6!}kh1+1"),
        ("d8+1", "wild wild", "d8+1"),
        ("", "wild d10 vs:4", "{d10!,d6!}kh1 vs 4"),
        ("{d20+2,d20+4}kl", "best", "{d20+2,d20+4}kh1"),
        ("/r 1W20+5 adv DC 15", "more", "2d20kh1+6 vs 15"),
        ("d20 vs 9 sneak", "under:-3", "d20 under -3 sneak"),
        ("d20 vs 9 sneak", "vs:", "d20 sneak"),
        ("d20+5 # then 2d6", "more", "d20+6 # then 2d6"),
        ("d20+7 longsword +1", "more", "d20+8 longsword +1"),
        ("climb", "d6", "d6 climb"),
        ("2d6+", "d4", "2d6+d4"),
        ("2d6 and 1d4", "d6 more", "2d6 and 1d4"),
        ("100d6", "d6 best", "100d6"),
    ],
)
def test_keys_do_what_a_player_means(before, keys, after):
    assert reduce(lambda text, key: pressed(text, key, POOL), keys.split(), before) == after


def test_no_key_spoils_a_formula_or_loses_its_goal_or_label():
    random = Random(5)
    for _ in range(60):
        text = notation_of(Formula(any_part(random))) + " vs 3 # 2d6 of fire"
        for key in random.choices(KEYS, k=8):
            text = pressed(text, key, POOL)
            assert (parse(text).goal.number, parse(text).label) == (3, "2d6 of fire")
