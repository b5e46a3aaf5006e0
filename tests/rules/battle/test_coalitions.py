import json
import random
from fractions import Fraction

import pytest
from pydantic import ValidationError

from app.rules.battle.army import Army
from app.rules.battle.battle import Battle
from app.rules.battle.d20 import D20
from app.rules.battle.edition import Throw
from app.rules.battle.reserves import waiting
from app.rules.invariants import Impossible
from app.rules.refusal import Refusal
from tests.rules.battle.field import Field


def army(field, troops, name="Rangers", **fields):
    return field.act("GM", "add_army", name=name, troops=troops, **fields).created


def lose(field, size):
    """A round with no factors in which the first side alone loses this much."""
    return field.fight([0, 0], [0, size])


def halfway():
    """600 lose 2, a reserve of 400 comes, and they lose 4: shares of 2 and 2, out of 6 and 4."""
    field = lose(Field().start(factors={}), 2)
    field.move("GM", "bring_reserve", side=0, army=army(field, 400))
    assert field.battle.sizes == (8, 10)
    return lose(field, 4)


def close(field, **results):
    field.move("GM", "end_battle")
    field.move("GM", "close_battle", **results)
    return field.troops


def test_a_latecomer_pays_nothing_for_earlier_rounds_and_recovery_follows_the_losses():
    field = halfway()
    assert field.battle.forces[0].shares == (2, 2)
    assert close(field, results={0: 3}) == [400, 1000, 300]
    assert "400 of 600 remain of Soldiers, 300 of 400 remain of Rangers, and 1,000 of 1,000" in field.log()[-1]
    assert field.battle.opening_sizes == (6, 10)


def test_allies_are_summed_for_size_and_share_by_their_troops():
    field = Field()
    field.start(allies=[[army(field, 700), army(field, 200, "Elves")], []], factors={}, name="The ford")
    assert (field.battle.sizes, field.battle.title) == ((10, 7), "The ford")
    assert field.battle.forces[0].shares == (4, Fraction(14, 3), Fraction(4, 3))
    assert "Soldiers (600 strong), Rangers (700 strong) and Elves (200 strong) against Farmers" in field.log()[-1]
    assert close(lose(field, 3)) == [420, 1000, 490, 140]


def test_a_new_army_can_lead_allies():
    field = Field()
    soldiers, farmers = field.armies
    field.start(armies=["new", farmers], allies=[[soldiers], []], new_names={0: "Levy"}, new_troops={0: 400})
    assert (field.battle.forces[0].title, field.battle.sizes) == ("Levy and Soldiers", (10, 10))


@pytest.mark.parametrize(("troops", "scale", "added"), [(1, 1, 1), (401, 1, 5), (550, 2, 12), (9400, 1, 94)])
def test_a_reserve_is_measured_against_the_larger_sides_opening_troops(troops, scale, added):
    field = lose(Field().start(factors={}, scale=scale), 0)
    field.move("GM", "bring_reserve", side=1, army=army(field, 3000))
    field.move("GM", "bring_reserve", side=0, army=army(field, troops))
    assert field.battle.sizes[0] == 6 * scale + added


@pytest.mark.parametrize(
    ("sizes", "survivors"),
    [
        ((2,), [100, 100]),
        ((7,), [400, 300]),
        ((10,), [600, 400]),
        ((30,), [600, 400]),
        ((40, 4), [200, 200]),
        ((40, 90, 7), [400, 300]),
    ],
)
def test_corrections_are_losses_and_recoveries_and_a_slip_above_the_muster_costs_nothing(sizes, survivors):
    field = halfway()
    for size in sizes:
        field.move("GM", "correct_size", side=0, size=size)
    assert close(field)[::2] == survivors


def test_a_slip_costs_nothing_though_play_goes_on_before_it_is_put_right():
    field = lose(Field().start(factors={}), 2)
    field.move("GM", "correct_size", side=0, size=40)
    field.move("GM", "bring_reserve", side=0, army=army(field, 400))
    lose(field, 4).move("GM", "correct_size", side=0, size=4)
    assert close(field, results={0: 3}) == [400, 1000, 300]


def test_critical_failures_are_losses_to_every_army():
    field = Field("d20").start(factors={"earth": 1}).fight([0, 0], [3, 11])
    field.move("GM", "bring_reserve", side=0, army=army(field, 400))
    assert field.fight([0, 0], [1, 1]).battle.forces[0].shares == (Fraction(7, 2), Fraction(7, 2))
    assert close(field, results={0: 1})[::2] == [300, 300]


@pytest.mark.parametrize("loss", range(8))
def test_a_d20_casualty_roll_never_recovers_less_than_a_lower_total(loss):
    recovered = [D20().recovery(Throw(faces=(10,)), loss, True, more).size for more in range(-20, 10)]
    assert recovered == sorted(recovered)
    assert (recovered[0], recovered[-1]) == (-1, loss)


def test_sides_that_cannot_be_are_refused():
    field = Field()
    soldiers, farmers = field.armies
    more = [army(field, 10, f"Band {number}") for number in range(6)]
    field.act("GM", "edit_army", army=(spent := army(field, 1)), troops=0)
    for fields, error, says in [
        ({"allies": [[farmers], []]}, "same_army", "Take Farmers off"),
        ({"allies": [more[:1], more[:1]]}, "same_army", "Take Band 0 off"),
        ({"allies": [[soldiers], []]}, "same_army", "Soldiers is on its side twice"),
        ({"allies": [more[:1], []], "reserves": [more[:1], []]}, "same_army", "Band 0 is on its side twice"),
        ({"reserves": [[], [soldiers]]}, "same_army", "Take Soldiers off"),
        ({"allies": [[], more]}, "too_many_armies", "at most 6"),
        ({"allies": [more[:5], []], "reserves": [more[5:], []]}, "too_many_armies", "at most 6"),
        ({"allies": [[spent], []]}, "no_troops", "Rangers has no troops"),
    ]:
        refusal = field.refused("GM", "start_battle", armies=field.armies, **fields)
        assert (refusal.status, refusal.error, says in refusal.message) == (409, error, True)
    assert field.refused("GM", "start_battle", armies=field.armies, allies=[["a0none"], []]).status == 404
    for allies in ([more[0], more[1]], [[more[0]]], {"0": [more[0]]}, [[1], []]):
        assert field.refused("GM", "start_battle", armies=field.armies, allies=allies).status == 422


def test_reserves_that_cannot_come_are_refused():
    field = Field()
    more = [army(field, 10) for _ in range(6)]
    field.act("GM", "edit_army", army=(spent := army(field, 1)), troops=0)
    field.start(allies=[more[:5], []], factors={})
    assert field.denied("GM", "bring_reserve", side=1, army=more[5]) == (409, "wrong_phase")
    lose(field, 0)
    assert field.denied("Ana", "bring_reserve", side=1, army=more[5]) == (403, "not_yours")
    assert field.denied("GM", "bring_reserve", side=1, army="a0none")[0] == 404
    assert field.denied("GM", "bring_reserve", side=1, army=more[0]) == (409, "army_fighting")
    assert field.denied("GM", "bring_reserve", side=1, army=spent) == (409, "no_troops")
    assert field.denied("GM", "bring_reserve", side=0, army=more[5]) == (409, "too_many_armies")
    assert field.denied("GM", "bring_reserve", side=1, army=army(field, 9001)) == (409, "too_large")
    field.move("GM", "bring_reserve", side=1, army=army(field, 9000))
    assert field.battle.sizes[1] == 100


def test_a_side_can_muster_more_than_it_may_hold_and_roll_for_all_of_it():
    field = lose(Field().start(factors={}), 0)
    for _ in range(2):
        field.move("GM", "bring_reserve", side=0, army=army(field, 9000))
        field.move("GM", "correct_size", side=0, size=1)
    field.move("GM", "end_battle", winner=0)
    field.move("GM", "close_battle", results={0: 370})
    assert field.troops == [600, 1000, 9000, 9000]


def test_an_ally_in_the_field_keeps_its_troops_and_can_change_its_name():
    field = Field()
    field.start(allies=[[ally := army(field, 100)], []])
    assert field.refused("GM", "edit_army", army=ally, troops=5).error == "army_fighting"
    assert field.refused("GM", "remove_army", army=ally).error == "army_fighting"
    field.act("GM", "edit_army", army=ally, name="Scouts")
    assert (field.battle.forces[0].name, field.battle.forces[0].title) == ("Soldiers", "Soldiers and Scouts")


def test_a_secret_army_is_known_once_it_takes_the_field_and_undo_hides_it_again():
    field = Field()
    ally, reserve, gone = (army(field, 100, name, secret=True) for name in ("Elves", "Ambush", "Gone"))
    lose(field.start(allies=[[ally], []], reserves=[[], [reserve, gone]], factors={}), 1)
    field.act("GM", "remove_army", army=gone)
    before = field.battle

    def hidden():
        return [each.name for each in field.reader.all(Army) if each.secret]

    assert hidden() == [each.name for each in waiting(field.reader, before, 1)] == ["Ambush"]
    assert "Ambush" not in str(field.log("Ana"))
    field.move("GM", "bring_reserve", side=1, army=reserve)
    assert hidden() == waiting(field.reader, field.battle, 1) == []
    assert field.log()[-1].endswith("Ambush (100 strong) joined Farmers, adding 1 to make Size 11")
    field.act("GM", "undo", entry=field.entry)
    assert (hidden(), field.battle) == (["Ambush"], before)


def test_a_battle_stored_with_no_shares_is_one_army_a_side():
    field = lose(Field().start(factors={}), 2)
    stored = field.battle.model_dump(mode="json", exclude={"name", "reserves"})
    for force in stored["forces"]:
        del force["armies"]
    assert Battle.model_validate_json(json.dumps(stored), strict=True) == field.battle
    del stored["forces"][0]["troops"]
    with pytest.raises(ValidationError):
        Battle.model_validate(stored)


@pytest.mark.parametrize("share", ["1/0", "1e999999999", "-2", 2, "5", "3"])
def test_a_stored_share_must_be_a_fraction_that_adds_up(share):
    field = halfway()
    stored = field.battle.model_dump(mode="json")
    stored["forces"][0]["armies"][1]["share"] = share
    with pytest.raises((ValidationError, Impossible)):
        Battle.model_validate(stored).check(field.reader)


def skirmish(field, chance, reserves=()):
    """Plays the running battle at random to its close. Gives each side's last correction, or 0."""
    corrected = [0, 0]
    for _ in range(chance.randrange(1, 6)):
        if field.battle.phase != "casualties":
            field.fight([0, 0], None)
        side = chance.randrange(2)
        if chance.random() < 0.3:
            corrected[side] = chance.choice([1, 3, 8, 14, 50])
            field.move("GM", "correct_size", side=side, size=corrected[side])
        if reserves and field.battle.phase == "missions":
            try:
                field.move("GM", "bring_reserve", side=side, army=chance.choice(reserves))
            except Refusal as refusal:
                assert refusal.error in ("army_fighting", "too_large", "too_many_armies")
    field.move("GM", "end_battle", winner=chance.choice([0, 1, None]))
    if field.battle.dice == "d20" or any(force.loss for force in field.battle.forces):
        field.move("GM", "roll_casualties")
    field.move("GM", "close_battle")
    return corrected


@pytest.mark.parametrize("seed", range(12))
def test_over_a_war_no_army_ends_with_more_than_it_brought(seed):
    chance, field = random.Random(seed), Field(("pool", "d20")[seed % 2])
    field.dice.random.seed(seed)
    for _ in range(4):
        ids = [army(field, chance.choice([1, 7, 333, 1000, 4999])) for _ in range(3)]
        ids += [each.id for each in field.reader.all(Army) if each.troops and each.id not in ids]
        chance.shuffle(ids)
        brought = {each.id: each.troops for each in field.reader.all(Army)}
        field.start(armies=ids[:2], allies=[ids[2:4], ids[4:5]], factors={}, scale=chance.randint(1, 3))
        skirmish(field, chance, ids[4:])
        battle = field.battle
        for each in field.reader.all(Army):
            least = 0 if each.id in battle.army_ids else brought[each.id]
            assert least <= each.troops <= brought[each.id]
        assert [sum(force.final_shares) for force in battle.forces] == [force.final_size for force in battle.forces]


@pytest.mark.parametrize("seed", range(24))
def test_one_army_a_side_keeps_the_share_of_its_troops_that_it_has_of_its_size(seed):
    chance = random.Random(seed)
    troops = (chance.randint(1, 5000), chance.randint(1, 5000))
    field = Field(("pool", "d20")[seed % 2], troops).start(factors={}, scale=chance.randint(1, 3))
    field.dice.random.seed(seed)
    opening = field.battle.sizes
    corrected = skirmish(field, chance)
    for side, force in enumerate(field.battle.forces):
        assert field.troops[side] == troops[side] * force.final_size // max(opening[side], corrected[side])
