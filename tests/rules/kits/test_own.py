import pytest

from app.rules.kits.figures import Foe, foes_in_play
from app.rules.kits.shelf import KITS
from app.rules.kits.stats import with_modifier, with_stats
from app.rules.refusal import Refusal
from tests.rules.kits.party import Party
from tests.rules.tabletop import Tabletop
from tests.support.heroes import foe, hero, lines

STATS = {"Dex": 3, "Str": -1, "Wits": 2, "Brawl": 1, "Dex mod": 4, "Força": 5, "Kh": 9}


def names(table):
    return [each.name for each in foes_in_play(table.reader)]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("d20+Dex+2", "d20+3+2"),
        ("d20 + dex MOD", "d20 + 4"),
        ("1d8+Str", "1d8-1"),
        ("1d8-Str", "1d8+1"),
        ("Força+2d20kh", "5+2d20kh"),
        ("(Wits+Brawl)d10>=6", "3d10>=6"),
        ("((Wits+Dex)/2+1) d6>=5", "3d6>=5"),
        ("Wits d6", "2d6"),
        ("Dexd6", "3d6"),
        ("d20 under Dex", "d20 under 3"),
        ("d100 under (Dex*5)", "d100 under 15"),
        ("d20+Dex vs 15", "d20+3 vs 15"),
        ("d20+5 Dex save", "d20+5 Dex save"),
        ("2d6+Dex two-handed [+Wis]", "2d6+3 two-handed [+Wis]"),
        ("4dF+Wits", "4dF+2"),
    ],
)
def test_a_formula_uses_stats_by_name(typed, plain):
    assert with_stats(typed, STATS) == plain


@pytest.mark.parametrize(
    "typed", ["d20+Wis", "d20+Dex-Wis", "Wis+d20", "(Wits+Wis)d10>=6", "(Wis)d6", "Wis d6", "d20 under Wis", "d6*Wis"]
)
def test_a_missing_stat_is_named(typed):
    with pytest.raises(Refusal, match="no stat called “Wis”"):
        with_stats(typed, STATS)


@pytest.mark.parametrize(
    ("typed", "modifier", "plain"),
    [
        ("d20+Dex", -2, "d20+3-2"),
        ("d20+Dex vs 15", 2, "d20+3+2 vs 15"),
        ("d20 under Dex", 2, "d20 under 5"),
        ("(Wits+Brawl)d10>=6 vs 2", 2, "5d10>=6 vs 2"),
        ("Str d6>=5", 2, "1d6>=5"),
    ],
)
def test_a_modifier_helps_whichever_way_the_roll_goes(typed, modifier, plain):
    assert with_modifier(typed, STATS, modifier) == plain


def test_an_attack_is_aimed_and_its_damage_follows_the_stats():
    party = Party("own")
    party.act("Ana", "edit_sheet", sheet=party.hero, lists={"stats": lines(Dex=4, Wits=0, Brawl=0)})
    party.roll("Longsword", 10, against=party.foe)
    assert (party.last.result.total, party.last.result.success) == (16, None)
    party.apply(2, by="Ana")
    party.apply(by="Ana")
    assert party.left(party.foe) == 3
    assert party.refused_roll("Scuffle").error == "no_dice"
    assert KITS["own"].scale.initiative(party.figure().standing(party.reader)) == "d20+4"
    party.roll("Initiative", 2, 17, texts={"edge": "adv"})
    assert party.last.result.total == 21


@pytest.mark.parametrize(
    ("lists", "says"),
    [
        ({"stats": lines(Wits=2, Brawl=1)}, "Longsword: This sheet has no stat called “Dex”"),
        ({"rolls": [{"name": "Axe", "value": "d20", "damage": "d6+Str"}]}, "“Str”"),
        ({"rolls": [{"name": "Axe", "damage": "d6 vs 3"}]}, "dice alone"),
        ({"rolls": [{"name": "Axe"}]}, "nothing to roll"),
        ({"stats": lines(Dex="lots")}, "whole number"),
        ({"stats": lines(d6=1)}, "from dice"),
        ({"stats": [{"name": "Dex", "value": "1", "damage": "d6"}]}, "no place for damage"),
        ({"counters": lines(Luck=0)}, "from 1 to 999"),
        ({"counters": lines(Health=3)}, "box of its own"),
        ({"counters": lines(**{f"C{n}": 1 for n in range(41)})}, "room for 40"),
    ],
)
def test_a_sheet_that_could_not_be_played_is_refused(lists, says):
    party = Party("own")
    refusal = party.refused("Ana", "edit_sheet", sheet=party.hero, lists=lists)
    assert refusal.status == 422 and says in refusal.message


def test_counters_come_and_go_with_the_sheet_and_with_undo():
    party = Party("own", lists={"counters": lines(Luck=3, lost_health=2)})
    party.act("Ana", "count", sheet=party.hero, counter="Luck", gain=-2)
    party.act("Ana", "count", sheet=party.hero, counter="lost_health", gain=-1)
    party.act("Ana", "edit_sheet", sheet=party.hero, lists={"counters": lines(Ki=9)})
    assert party.figure().standing(party.reader).left == {"health": 12, "Ki": 9}
    party.act("Ana", "undo", entry=party.entry)
    assert party.figure().standing(party.reader).left == {"health": 12, "Luck": 1, "lost_health": 1}
    party.act("Ana", "edit_sheet", sheet=party.hero, lists={"counters": []})
    party.act("Ana", "remove_sheet", sheet=party.hero)
    assert not [account for account in party.state.balances if "characters" in account]


def test_new_characters_start_from_the_template_without_the_gms_notes():
    party = Party("own")
    party.act("GM", "edit_sheet", sheet=party.foe, texts={"notes": "Fears fire"})
    assert party.refused("Ana", "save_template", sheet=party.hero).status == 403
    party.act("GM", "save_template", sheet=party.foe)
    made = party.figure(party.act("Ben", "make_character", kit="own", name="Bo", numbers={"health": 4}).created)
    assert (made.sheet.values_in("rolls"), made.sheet.texts["notes"]) == ({"Club": "d20+4"}, "")
    assert party.left(made.id) == 4
    party.act("GM", "save_template")
    party.act("Ben", "remove_sheet", sheet=made.id)
    assert not party.figure(party.act("Ben", "make_character", kit="own", name="Bo").created).sheet.lists["rolls"]


def test_a_table_with_no_kit_has_foes_and_no_characters():
    party = Party("own")
    party.act("GM", "choose_kit", kit=None)
    party.act("GM", "kit_roll", sheet=party.foe, move="Club", faces=[9])
    party.apply(3)
    party.apply(to=party.foe)
    party.act("GM", "count", sheet=party.foe, gain=1)
    party.act("GM", "edit_sheet", sheet=party.foe, name="Ogre")
    assert (party.left(party.foe), names(party)) == (5, ["Ogre"])
    assert party.refused("Ana", "count", sheet=party.hero, gain=-1).error == "wrong_kit"
    assert party.refused("Ben", "make_character", **hero("own")).error == "wrong_kit"
    assert party.refused("GM", "add_foe", **foe("hack")).error == "wrong_kit"


def test_foes_are_numbered_and_those_made_together_are_one_group(table):
    table.act("GM", "add_foe", **foe("own", "Archer"), count=2)
    first = table.entry
    table.act("GM", "add_foe", **foe("own", "archer"))
    for _ in range(2):
        last = table.act("GM", "add_foe", **foe("own", "W" * 60)).created
    assert names(table) == ["Archer 1", "Archer 2", "archer 3", "W" * 60, "W" * 58 + " 2"]
    assert len({each.band for each in foes_in_play(table.reader)}) == 4
    assert "Archer" not in str(table.log("Ana"))
    table.act("GM", "edit_sheet", sheet=last, name="Archer 1")
    table.act("GM", "undo", entry=first)
    assert names(table) == ["archer 3", "W" * 60, "Archer 4"]
    assert table.refused("GM", "add_foe", **foe("own"), count=21).status == 422


def test_stored_foes_of_one_name_are_told_apart(table):
    gone = table.act("GM", "add_foe", **foe("own", "Goblin")).created
    table.act("GM", "remove_sheet", sheet=gone)
    removal = table.entry
    twin = table.act("GM", "add_foe", **foe("own", "Goblin")).created
    table.act("GM", "undo", entry=removal)
    assert [each.name for each in table.reader.all(Foe)] == ["Goblin", "Goblin"]
    table.act("GM", "count", sheet=twin, gain=-1)
    assert names(table) == ["Goblin", "Goblin 2"] and table.log("GM")[-1].startswith("Goblin 2 lost 1")


@pytest.mark.parametrize("kit", KITS)
def test_in_every_kit_a_stat_line_makes_a_foe_and_a_character_can_have_health_and_notes(kit):
    party = Party(kit)
    line = "**Bog hag** AC 15, HP 17, Claw +4 (1d6+2)"
    hag = party.figure(party.act("GM", "add_foe", kit=kit, stat_line=line).created)
    assert (hag.name, party.left(hag.id), hag.sheet.texts["notes"]) == ("Bog hag", 17, line)
    assert [(each.name, each.damage) for each in hag.sheet.lists["rolls"]] == [("Claw", "1d6+2")]
    assert party.refused("GM", "add_foe", kit=kit, stat_line="A nice day").status == 422
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"health": 30}, texts={"notes": "Limps"})
    party.act("Ana", "count", sheet=party.hero, gain=-2)
    assert party.left() == 28


def test_a_value_can_be_sent_as_a_number():
    table = Tabletop()
    table.act("GM", "add_foe", kit="own", name="Lich", lists={"stats": [{"name": "Dex", "value": -1}]})
    assert table.reader.newest(Foe).sheet.values_in("stats") == {"Dex": "-1"}
    wrong = {"stats": [{"name": "Dex", "value": True}]}
    assert table.refused("GM", "add_foe", kit="own", name="Imp", lists=wrong).status == 422
