import pytest

from app.rules.dice.rolls import Roll
from app.rules.refusal import TooLarge
from app.rules.scene.locations import Cue, Location, current_location
from app.rules.scene.picture_changes import set_picture
from tests.rules.tabletop import Tabletop


def enter(table, name="Weir", **fields):
    location = table.act("GM", "add_location", name=name, **fields).created
    table.act("GM", "enter_location", location=location)
    return location


def give_picture(table, location, size=10):
    return table.change(lambda draft: set_picture(draft, location, bytes(size)))


def test_a_location_is_in_no_players_log_until_it_is_entered(lobby):
    weir = lobby.act("GM", "add_location", name="Weir", notes="Eels").created
    lobby.act("GM", "edit_location", location=weir, rank=4)
    give_picture(lobby, weir)
    assert "Weir" not in " ".join(lobby.log("Ana") + lobby.log("TV"))
    lobby.act("GM", "enter_location", location=weir)
    assert lobby.log("Ana")[-1] == "The scene moves to Weir"


def test_one_location_is_current(lobby):
    enter(lobby)
    mill = enter(lobby, "Mill")
    assert current_location(lobby.reader).id == mill
    assert lobby.act("GM", "enter_location", location=mill) is None
    lobby.act("GM", "leave_location")
    assert current_location(lobby.reader) is None
    assert lobby.refused("GM", "leave_location").error == "no_location"


@pytest.mark.parametrize("fields", [{"rank": -1}, {"rank": 11}, {"rank": 1.5}, {"name": " "}, {"name": "a" * 61}])
def test_rank_is_0_to_10_and_a_name_is_needed(lobby, fields):
    assert lobby.refused("GM", "add_location", **{"name": "Weir", **fields}).status == 422


def test_an_edit_changes_only_what_it_gives(lobby):
    weir = enter(lobby, theme="Treacherous", notes="Eels")
    lobby.act("GM", "edit_location", location=weir, rank=0, notes="")
    here = current_location(lobby.reader)
    assert (here.name, here.theme, here.rank, here.notes) == ("Weir", "Treacherous", 0, "")


def test_only_the_gm_moves_the_party_and_a_player_learns_nothing_by_trying(lobby):
    weir = lobby.act("GM", "add_location", name="Weir").created
    refusals = [lobby.refused("Ana", "enter_location", location=id) for id in (weir, "l0")]
    assert {(each.status, each.message) for each in refusals} == {(403, "Only the GM can do that.")}


def test_undoing_an_entry_makes_the_location_secret_again(lobby):
    weir = enter(lobby)
    mill = enter(lobby, "Mill")
    lobby.act("GM", "undo", entry=lobby.entry)
    assert current_location(lobby.reader).id == weir
    assert not lobby.reader.need(Location, mill).entered


def test_deleting_the_current_location_leaves_it_and_undo_goes_back(lobby):
    weir = enter(lobby)
    lobby.act("GM", "delete_location", location=weir)
    assert current_location(lobby.reader) is None
    lobby.act("GM", "undo", entry=lobby.entry)
    assert current_location(lobby.reader).id == weir


@pytest.mark.parametrize("move", ["resist_location", "location_acts"])
@pytest.mark.parametrize(
    ("dice", "rank", "faces", "total"), [("pool", 3, [8, 2, 10], 2), ("d20", 3, [11], 17), ("d20", 0, [11], 11)]
)
def test_a_location_rolls_its_rank_in_dice_or_d20_plus_twice_its_rank(move, dice, rank, faces, total):
    table = Tabletop(dice=dice)
    enter(table, rank=rank)
    table.dice.next = [*faces, 99]
    table.act("GM", move)
    roll = table.reader.newest(Roll)
    assert (roll.who, roll.result.total, table.dice.next) == ("Weir", total, [99])


def test_rank_0_has_no_pool_to_roll(lobby):
    enter(lobby, rank=0)
    assert lobby.refused("GM", "location_acts").error == "no_rank"


@pytest.mark.parametrize("answer", ["location_acts", "skip_location_action", "leave_location"])
def test_the_end_of_a_round_only_prompts(lobby, answer):
    enter(lobby)
    lobby.act("GM", "end_round")
    assert lobby.reader.one(Cue).due
    assert lobby.reader.all(Roll) == []
    lobby.act("GM", answer)
    assert not lobby.reader.one(Cue).due


def test_undo_brings_back_the_picture_that_was_replaced(lobby):
    weir = enter(lobby)
    first, second = give_picture(lobby, weir).created, give_picture(lobby, weir).created
    lobby.act("GM", "undo", entry=lobby.entry)
    assert current_location(lobby.reader).picture == first
    assert lobby.stored["pictures"][first] and not lobby.stored["pictures"][second]


def test_a_table_holds_40_mb_of_pictures_and_clears_unused_ones_to_make_room(lobby):
    weir, mill = enter(lobby), enter(lobby, "Mill")
    old = give_picture(lobby, weir, 25_000_000).created
    with pytest.raises(TooLarge, match="40 MB"):
        give_picture(lobby, mill, 15_000_001)
    lobby.act("GM", "remove_picture", location=weir)
    removal = lobby.entry
    give_picture(lobby, mill, 15_000_001)
    assert lobby.stored["pictures"][old] is None
    assert "picture has been cleared" in lobby.refused("GM", "undo", entry=removal).message
