"""Nothing on a sheet is lost without a word."""

from tests.rules.kits.party import Party


def test_removing_a_seat_names_its_character_even_in_a_kit_that_is_put_away():
    party = Party("hack")
    party.act("GM", "choose_kit", kit=None)
    assert not any("Brann" in each for each in party.act("GM", "remove_seat", seat=party.ben).warnings)
    assert (
        "Their Hack character, Brann, will be removed too." in party.act("GM", "remove_seat", seat=party.ana).warnings
    )


def test_removing_a_sheet_asks_first():
    party = Party("hack")
    removal = party.act("GM", "remove_sheet", sheet=party.foe)
    assert removal.warnings == ("Troll will be removed, with everything on the sheet.",)


def test_an_edit_asks_only_if_it_takes_a_filled_box_away():
    party = Party("hack")
    assert party.act("Ana", "edit_sheet", sheet=party.hero, texts={"armour": "plate"}).warnings == ()
    edit = party.act("Ana", "edit_sheet", sheet=party.hero, texts={"calling": "veteran"})
    assert edit.warnings == ("Brann will lose what is under Spells: “Heal, Blast, Curse”.",)


def test_advancing_adds_to_hp_that_was_set_by_hand_and_the_log_says_so():
    party = Party("hack")
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"health": 25})
    party.act("Ana", "count", sheet=party.hero, gain=-4)
    party.roll("advance", 20, 1, 20, 1, 1, 1, 1)
    party.apply(by="Ana")
    assert (party.left(), party.figure().sheet.numbers["health"]) == (22, 26)
    assert party.log()[-1] == "Brann: STR rises to 13 and END rises to 10. HP goes from 25 to 26"


def test_hp_that_was_set_by_hand_follows_its_stats_no_lower_than_1():
    party = Party("hack")
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"health": 2})
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"str": 3})
    assert party.log()[-1] == "Ana changed Brann’s STR from 12 to 3 and HP from 2 to 1"
