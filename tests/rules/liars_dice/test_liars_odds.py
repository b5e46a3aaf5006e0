from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from app.rules.liars_dice.contest import Contest, Liar, chance_it_holds
from app.views.liars_dice.cups import hand
from app.views.look import Look
from tests.rules.tabletop import Tabletop


@pytest.mark.parametrize("wild_ones", [True, False])
@pytest.mark.parametrize("unseen", [1, 4])
def test_the_odds_are_those_of_counting_every_throw(wild_ones, unseen):
    liars = (Liar(seat="a", name="A", dice=2), Liar(seat="b", name="B", dice=unseen))
    contest, throws = (
        Contest(id="d", liars=liars, wild_ones=wild_ones, stake=0),
        list(product(range(1, 7), repeat=unseen)),
    )
    for mine, face in product(combinations_with_replacement(range(1, 7), 2), range(1 + wild_ones, 7)):
        good = {face, 1} if wild_ones else {face}
        found = [sum(die in good for die in mine + rest) for rest in throws]
        for count in range(1, unseen + 3):
            holds = sum(each >= count for each in found)
            assert chance_it_holds(contest, count, face, mine) == Fraction(holds, len(throws))


def test_the_fullest_table_is_never_shown_a_false_certainty():
    top = Tabletop([f"Player{letter}" for letter in "ABCDEFGHJKMNPQRSTUV"])
    top.act("GM", "set_extras", liars_dice=True)
    top.dice.next = [2] * 5
    top.act("GM", "start_liars_dice", seats=[viewer.seat for viewer in top.viewers.values() if viewer.seat])
    rows = hand(Look(top.state, top.viewers["GM"])).bidding.rows
    assert [bid.odds for bid in rows[0][:2]] == ["100%", "over 99.9%"]
    assert [bid.odds for bid in rows[99][:2]] == ["under 0.1%", "0%"]
