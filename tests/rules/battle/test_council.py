import pytest

from app.rules.battle.council import Advice, advice_seen_by
from app.rules.exporting import export_refusal
from tests.rules.battle.field import Field


def at_war():
    field = Field()
    return field.start(commanders=[field.ana, field.ben])


def advise(field, by, side, offence):
    return field.move(by, "advise_orders", round=field.battle.round, side=side, offence=offence)


def seen(field, side=0):
    """The offences that each viewer sees, for those who see any."""
    views = {name: advice_seen_by(field.reader, field.battle, side, viewer) for name, viewer in field.viewers.items()}
    return {name: [each.offence for each in advice] for name, advice in views.items() if advice}


def test_advice_is_seen_by_the_commander_and_the_council_until_the_reveal():
    field = at_war()
    advise(field, "Cy", 0, 4)
    assert seen(field) == {"Ana": [4], "Cy": [4]}
    field.move("Ana", "give_orders", side=0, offence=0)
    advise(field, "Dee", 0, 1)
    advise(field, "Cy", 0, 3)
    assert seen(field) == {name: [3, 1] for name in ("Ana", "Cy", "Dee")}
    field.move("Ben", "give_orders", side=1, offence=1)
    assert (seen(field), field.battle.forces[0].stance.offence) == ({}, 0)
    assert field.denied("Cy", "advise_orders", round=1, side=0, offence=1) == (409, "wrong_phase")
    field.fight(None, [0, 0]).move("GM", "next_round")
    assert seen(field) == {}


@pytest.mark.parametrize(
    ("by", "fields", "refusal"),
    [
        ("Ben", {}, (403, "not_yours")),
        ("Dee", {}, (403, "not_yours")),
        ("GM", {}, (403, "not_yours")),
        ("TV", {}, (403, "not_yours")),
        ("Cy", {"offence": 5}, (409, "too_much_offence")),
        ("Cy", {"round": 2}, (409, "wrong_round")),
        ("Cy", {"battle": "b0none"}, (404, "not_found")),
    ],
)
def test_bad_advice_is_refused(by, fields, refusal):
    field = at_war()
    advise(field, "Dee", 1, 1)
    assert field.denied(by, "advise_orders", **{"round": 1, "side": 0, "offence": 1} | fields) == refusal


def test_a_side_with_no_strength_takes_no_advice():
    field = Field().start(factors={"earth": 1})
    assert field.denied("Cy", "advise_orders", round=1, side=0, offence=0) == (409, "no_strength")


def test_a_first_advice_is_for_good_and_a_later_one_can_be_taken_back():
    field = at_war()
    advise(field, "Cy", 0, 4)
    assert [field.refused(name, "undo", entry=field.entry).error for name in ("Cy", "GM")] == ["cannot_undo"] * 2
    advise(field, "Cy", 0, 2)
    field.act("Cy", "undo", entry=field.entry)
    assert seen(field) == {}
    assert field.denied("Cy", "advise_orders", round=1, side=1, offence=1) == (403, "not_yours")


def test_advice_never_stands_in_the_way_of_the_gms_undo_and_binds_for_one_battle():
    field = at_war()
    started = field.entry
    advise(field, "Cy", 0, 4)
    field.act("GM", "undo", entry=started)
    field.start()
    assert seen(field) == {}
    advise(field, "Cy", 1, 1)
    assert seen(field, 1) == {"GM": [1], "Cy": [1]}


@pytest.mark.parametrize("how", ["set_commander", "remove_seat", "correct_factor"])
def test_advice_lapses_unseen_with_the_command_or_the_strength(how):
    field = at_war()
    advise(field, "Cy", 0, 2)
    fields = {
        "set_commander": {"battle": field.battle.id, "side": 0, "seat": field.gm},
        "remove_seat": {"seat": field.ana},
        "correct_factor": {"battle": field.battle.id, "factor": "morale"},
    }
    assert "The council of Soldiers will have to advise again." in field.act("GM", how, **fields[how]).warnings
    assert seen(field) == {}
    field.act("GM", "undo", entry=field.entry)
    assert seen(field) == {"Ana": [2], "Cy": [2]}


def test_an_adviser_never_comes_to_command_the_enemy():
    field = at_war()
    field.move("GM", "set_commander", side=1, seat=field.gm)
    relieved = field.entry
    advise(field, "Ben", 0, 2)
    assert field.denied("GM", "set_commander", side=1, seat=field.ben) == (409, "advises_the_enemy")
    assert "adviser in command of the other" in field.refused("GM", "undo", entry=relieved).message
    field.move("GM", "set_commander", side=0, seat=field.ben)


def test_an_adviser_who_leaves_is_not_heard_and_returns_to_the_same_side():
    field = at_war()
    advise(field, "Cy", 0, 2)
    advise(field, "Cy", 0, 3)
    field.act("GM", "remove_seat", seat=field.cy)
    assert seen(field) == {}
    field.act("GM", "give_seat_back", seat=field.cy)
    assert field.denied("Cy", "advise_orders", round=1, side=1, offence=1) == (403, "not_yours")
    assert not [old for trace in field.traces for _, _, old in trace.before if isinstance(old, Advice)]
    assert not export_refusal(field.reader)
