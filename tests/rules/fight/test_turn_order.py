"""Nobody is skipped and nobody acts twice."""

import pytest

from app.rules.asks.ask import Ask
from app.rules.kits.figures import Character
from app.rules.kits.shelf import KITS
from app.rules.no_change import NoChange
from app.views.fight.gm import head
from app.views.fight.phone import mine, reminder
from app.views.look import Look
from tests.rules.fight.melee import Melee
from tests.support.heroes import HEROES, foe, hero


@pytest.fixture
def fight():
    return Melee().start()


def test_the_order_is_the_players_then_the_foes_then_the_location(fight):
    fight.enter()
    fight.add_foe("Bat")
    fight.do("join_fight", "Bat")
    assert fight.turns(6) == ["Ben", "Orc", "Wolf", "Bat", "Weir", "Ana"]
    assert fight.seen().round == 2


def test_the_first_in_the_order_is_down_when_a_round_starts(fight):
    fight.do("set_initiative", "Orc", initiative=20)
    assert [fight.up, *fight.turns(3)] == ["Orc", "Ana", "Ben", "Wolf"]
    fight.hurt("Orc")
    assert (fight.turns(), fight.seen().round) == (["Ana"], 2)


@pytest.mark.parametrize("by_initiative", [False, True])
def test_whoever_is_up_dies_and_the_turn_waits(fight, by_initiative):
    fight.do("set_initiative", "Orc", initiative=20) if by_initiative else fight.turns(2)
    fight.hurt("Orc")
    assert fight.up == "Orc"
    assert fight.turns() == ["Ana" if by_initiative else "Wolf"]


@pytest.mark.parametrize("how", ["leave_fight", "remove_sheet"])
def test_whoever_is_up_is_removed_and_the_turn_passes_at_once(fight, how):
    fight.turns(2)
    turn = fight.seen().turn
    fight.do(how, "Orc") if how == "leave_fight" else fight.act("GM", how, sheet=fight.ids["Orc"])
    assert fight.up == "Wolf"
    assert fight.refused("GM", "next_turn", fight=fight.id, turn=turn).status == 409
    fight.act("GM", "undo", entry=fight.entry)
    assert fight.up == "Orc"


def test_someone_later_or_earlier_in_the_order_is_removed(fight):
    fight.turns()
    fight.do("leave_fight", "Orc")
    fight.act("GM", "remove_seat", seat=fight.ana)
    assert [fight.up, *fight.turns(2)] == ["Ben", "Wolf", "Ben"]


def test_leaving_and_coming_back_gives_no_second_turn(fight):
    fight.turns()
    fight.do("leave_fight", "Ana")
    fight.do("join_fight", "Ana")
    assert fight.turns(3) == ["Orc", "Wolf", "Ben"]


def test_ties_stay_as_they_were_and_those_without_a_number_come_last(fight):
    for name, number in (("Wolf", 20), ("Ben", 15), ("Wolf", 15), ("Orc", 15)):
        fight.do("set_initiative", name, initiative=number)
    assert fight.order == ["Wolf", "Ben", "Orc", "Ana"]


def test_sorting_or_moving_in_mid_round_skips_nobody(fight):
    fight.turns()
    fight.do("set_initiative", "Wolf", initiative=20)
    fight.do("move_fighter", "Ana")
    assert fight.order == ["Wolf", "Ben", "Orc", "Ana"]
    assert [fight.up, *fight.turns(3)] == ["Ben", "Wolf", "Orc", "Wolf"]


def test_a_change_of_kit_or_place_leaves_a_fight_that_works(fight):
    fight.enter()
    fight.turns(2)
    fight.act("GM", "choose_kit", kit="hack")
    assert (fight.order, fight.up) == (["Ana", "Ben", "Weir"], "Weir")
    fight.act("GM", "leave_location")
    assert (fight.up, fight.seen().round) == ("Ana", 2)


def test_an_emptied_fight_goes_on_when_someone_joins():
    fight = Melee(players=("Ana",), foes=()).start()
    fight.do("leave_fight", "Ana")
    assert fight.refused("GM", "next_turn", fight=fight.id, turn=fight.seen().turn).error == "nobody_standing"
    fight.do("join_fight", "Ana")
    assert fight.up == "Ana"


def test_the_location_acts_and_that_ends_its_turn(fight):
    fight.enter()
    assert fight.refused("GM", "location_takes_turn", fight=fight.id, turn=1).status == 409
    fight.do("next_turn", turn=1, to="location")
    fight.do("location_takes_turn", turn=2, faces=[9])
    assert fight.log()[-1].startswith("Weir rolled") and fight.up == "Ben"


def test_what_is_refused(fight):
    ours = {"fight": fight.id}
    assert fight.refused("GM", "start_fight").status == 409
    assert fight.refused("GM", "join_fight", fighter=fight.ana, **ours).status == 409
    assert fight.refused("Ben", "next_turn", turn=1, **ours).status == 403
    assert fight.refused("Ana", "next_turn", turn=1, to=fight.ana, **ours).status == 403
    assert fight.refused("Ana", "set_initiative", fighter=fight.ben, initiative=1, **ours).status == 403
    fight.do("next_turn", by="Ana", turn=1)
    assert [fight.refused(by, "next_turn", turn=1, **ours).status for by in ("GM", "Ana")] == [409, 409]


def test_a_fight_holds_sixty():
    fight = Melee(foes=())
    for name in ("Rat", "Bat", "Cat"):
        fight.add_foe(name, count=20)
    assert fight.refused("GM", "start_fight").error == "fight_full"
    fight.start(seats=[])
    assert fight.refused("GM", "join_fight", fight=fight.id, fighter=fight.ana).error == "fight_full"


def test_initiative_is_rolled_once_a_group_and_one_answer_can_be_undone_alone():
    fight = Melee(foes=())
    fight.add_foe("Rat", count=2)
    fight.start().dice.next = [10, 5, 15]
    fight.do("roll_initiative")
    ask = fight.reader.newest(Ask).id
    fight.act("Ana", "answer_ask", ask=ask, formula="d20")
    answer = fight.entry
    fight.act("Ben", "answer_ask", ask=ask, formula="d20")
    assert [each.initiative for each in fight.seen().order] == [15, 10, 10, 5]
    assert [fight.up, *fight.turns()] == ["Ben", "Rat 1"]
    fight.act("GM", "undo", entry=answer)
    assert (fight.seen().order[-1].initiative, fight.up) == (None, "Rat 1")


def test_initiative_can_be_asked_for_afresh_each_round(fight):
    fight.do("set_fight", afresh=True)
    fight.dice.next = [3, 18]
    assert fight.turns(4)[-1] == "Wolf"
    assert len(fight.reader.all(Ask)) == 1
    fight.do("end_fight")
    assert fight.seen() is None and not fight.reader.all(Ask)


def test_a_hidden_foe_leaves_no_trace_but_a_busy_gm(fight):
    fight.add_foe("Lurker", revealed=False)
    fight.do("join_fight", "Lurker")
    fight.do("add_condition", "Lurker", condition="unseen", rounds=1)
    fight.do("add_condition", "Ana", condition="watched", until=fight.ids["Lurker"])
    fight.do("roll_initiative")
    fight.do("next_turn", turn=1, to=fight.ids["Lurker"])
    assert fight.seen("Ana").up is None and fight.ids["Lurker"] not in repr(fight.seen("Ana"))
    assert fight.refused("Ana", "add_condition", fighter=fight.ids["Lurker"], condition="seen").status == 404
    fight.turns()
    fight.do("end_fight")
    told = " ".join(fight.log("Ana"))
    assert "The GM is busy" in told and "Lurker" not in told and "unseen" not in told


def test_in_hack_attacking_and_dodging_in_one_round_is_remarked_on():
    fight = Melee(players=("Ana",), foes=())
    fight.act("GM", "choose_kit", kit="hack")
    sheet = fight.act("Ana", "make_character", **hero("hack")).created
    fight.start()
    said = []
    for move in ("strike", "shoot", "dodge"):
        fight.act("Ana", "kit_roll", sheet=sheet, move=move)
        said.append(bool(reminder(Look(fight.state, fight.viewers["Ana"]))))
    fight.turns()
    assert [*said, reminder(Look(fight.state, fight.viewers["Ana"]))] == [False, False, True, ""]


@pytest.mark.parametrize("kit", ["dynamic_d6", "hack"])
def test_a_kits_effects_end_with_the_turn_or_the_scene(kit):

    fight = Melee(foes=())
    fight.act("GM", "choose_kit", kit=kit)
    sheet = fight.act("Ana", "make_character", **hero(kit)).created

    def affect(table):
        table.put(table.need(Character, sheet).shifted({next(iter(KITS[kit].effects)): 1}))
        return NoChange(sender=fight.gm)

    fight.start().change(affect)
    fight.turns()
    assert bool(fight.reader.need(Character, sheet).effects) == (kit == "hack")
    fight.do("end_fight", end_scene=True)
    assert not fight.reader.need(Character, sheet).effects


@pytest.mark.parametrize("kit", HEROES)
def test_in_every_kit_both_sides_roll_initiative_and_have_their_turn_drawn(kit):
    fight = Melee(players=("Ana",), foes=())
    fight.act("GM", "choose_kit", kit=kit)
    fight.act("Ana", "make_character", **hero(kit))
    fight.act("GM", "add_foe", **foe(kit, "Orc"), revealed=True)
    fight.start().do("roll_initiative")
    drawn = []
    for _ in range(2):
        drawn.append(head(Look(fight.state, fight.viewers["GM"])).now.up.name)
        assert bool(mine(Look(fight.state, fight.viewers["Ana"])).turn) == (fight.up == "Ana")
        fight.turns()
    assert drawn == ["Orc", "Ana"]
