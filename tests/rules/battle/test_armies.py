import pytest

from app.rules.battle.army import Army
from app.rules.battle.factors import Rated, suggest_factors
from app.rules.battle.recruiting import Recruitment
from tests.rules.battle.field import Field


@pytest.mark.parametrize(
    ("first", "second", "factors"),
    [
        ([Rated(500, {"morale": 1}), Rated(500)], [Rated(9)], {"morale": 0}),
        ([Rated(499, {"morale": 1}), Rated(501)], [Rated(9)], {}),
        ([Rated(9, {"leadership": 2})], [Rated(1, {"leadership": 3, "weapons": 3}), Rated(999)], {"leadership": 1}),
        ([Rated(0, {"leadership": 3})], [Rated(9, {"discipline": 1})], {"discipline": 1}),
        # Seven tenths less two tenths, which floats make just short of a half.
        ([Rated(7, {"weapons": 1}), Rated(3)], [Rated(2, {"weapons": 1}), Rated(8)], {"weapons": 0}),
    ],
)
def test_qualities_suggest_the_factors(first, second, factors):
    assert suggest_factors(first, second) == factors


def test_an_edit_changes_only_the_qualities_that_it_names():
    field = Field()
    army = field.act("GM", "add_army", name="Guard", troops=9, qualities={"morale": 2, "weapons": 1}).created
    field.act("GM", "edit_army", army=army, qualities={"weapons": 0, "discipline": 3})
    assert field.reader.need(Army, army).qualities == {"morale": 2, "discipline": 3}


def test_recruiting_changes_the_troops_and_is_undone_whole():
    field = Field()
    field.act("GM", "recruit", army=field.armies[0], troops=400, reason="The spring levy")
    field.act("GM", "recruit", army=field.armies[1], troops=-1000)
    assert field.troops == [1000, 0]
    assert {
        "Soldiers recruited 400 troops, making 1,000 The spring levy",
        "Farmers lost 1,000 troops, making 0",
    } <= set(field.log())
    field.act("GM", "recruit", army=field.armies[1], troops=7)
    field.act("GM", "undo", entry=field.entry)
    assert field.troops == [1000, 0]
    assert all(each.troops_after != 7 for each in field.reader.all(Recruitment))


def test_recruiting_is_refused_below_nothing_above_the_most_and_in_battle():
    field = Field()

    def refusal(troops, by="GM"):
        return field.refused(by, "recruit", army=field.armies[0], troops=troops).error

    assert (refusal(-601), refusal(10**9), refusal(1, "Ana")) == ("not_enough_troops", "too_many_troops", "not_yours")
    field.start()
    assert refusal(1) == "army_fighting"
    assert field.refused("GM", "edit_army", army=field.armies[0], secret=True).error == "army_fighting"
    assert field.troops == [600, 1000]


def test_taking_the_field_makes_an_army_known_and_undoing_that_hides_it_again():
    field = Field()
    army = field.act("GM", "add_army", name="Wolves", troops=300, secret=True).created
    field.act("GM", "start_battle", armies=[field.armies[0], army])
    assert not field.reader.need(Army, army).secret
    field.act("GM", "undo", entry=field.entry)
    assert field.reader.need(Army, army).secret
