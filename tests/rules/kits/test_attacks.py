"""In every kit an attack can be aimed, and hurts."""

import pytest

from app.rules.kits.answering import foe_sheet
from app.rules.kits.deeds import purpose_of
from app.rules.kits.ratings import Creature
from app.rules.kits.shelf import KITS
from app.rules.scene.notes.stat_line import find_attacks
from tests.rules.kits.party import Party
from tests.support.heroes import ATTACKS, lines

GOBLIN = Creature(health=20, attacks=tuple(find_attacks("Scimitar +4 to hit, 1d6+2")), rated=(("Sneaks", "high"),))


def goblin(party, kit, creature=GOBLIN):
    made = party.act("GM", "add_foe", kit=kit, name="Goblin", **foe_sheet(KITS[kit], creature).model_dump()).created
    party.act("GM", "reveal_sheet", sheet=made)
    return made


def land(party, roll, *damage):
    if purpose_of(party.last).dice:
        party.apply(*damage, roll=roll)
        roll = party.last.id
    party.apply(roll=roll)


@pytest.mark.parametrize("kit", [kit for kit in ATTACKS if kit != "own"])
def test_a_stat_lines_attack_hurts_a_character_for_its_dice(kit):
    party = Party(kit)
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"health": 30})
    foe = goblin(party, kit)
    party.dice.next = [4]
    roll = party.act("GM", "kit_roll", sheet=foe, move="roll:Scimitar", against=party.hero).created
    land(party, roll, 4)
    assert party.left() == 30 - 6 + (2 if kit == "hack" else 0)


@pytest.mark.parametrize(
    ("kit", "formula"),
    [("tiny_dungeon", "d20+5"), ("dungeonpunk", "d20+5"), ("dead_running", "d20+5"), ("dynamic_d6", "6d6>=4")],
)
def test_a_rated_line_becomes_a_roll(kit, formula):
    party = Party(kit)
    party.dice.next = [4] * 6
    party.act("GM", "kit_roll", sheet=goblin(party, kit), move="roll:Sneaks")
    assert party.last.plan.formula == formula


def test_dynamic_d6_wounds_only_on_meeting_the_threshold():
    party = Party("dynamic_d6")
    foe = goblin(party, "dynamic_d6")
    missed = party.roll("attack", 4, 1, 1, against=foe, numbers={"threshold": 2})
    assert party.refused("Ana", "apply_roll", roll=missed).error == "roll_failed"
    land(party, party.roll("attack", 4, 5, 1, against=foe, numbers={"threshold": 2, "wounds": 3}))
    land(party, party.roll("earth", 6, against=foe))
    assert party.left(foe) == 16
    party.roll("earth", 6)
    assert purpose_of(party.last) is None


def test_a_magic_world_skill_is_an_attack_once_it_is_aimed():
    party = Party("magic_world", lists={"skills": lines(Sling=30)}, texts={"damage_dice": "1d8+1"})
    party.roll("skill:Sling", 30)
    assert purpose_of(party.last) is None
    land(party, party.roll("skill:Sling", 30, against=party.foe), 8)
    assert party.left(party.foe) == 3
    party.act("Ana", "edit_sheet", sheet=party.hero, texts={"profession": "sage"})
    assert party.chance("attack", party.foe) == 0.3
    party.act("Ana", "edit_sheet", sheet=party.hero, lists={"skills": []})
    assert party.chance("attack", party.foe, numbers={"percent": 25}) == 0.25


def test_fighting_fantasy_hurts_with_no_weapon_row():
    party = Party("fighting_fantasy", lists={"weapons": []})
    foe = goblin(party, "fighting_fantasy")
    party.apply(roll=party.roll("fight", against=foe, faces=[6, 6], rival_faces=[1, 1]))
    assert party.left(foe) == 18
    party.roll("fight", against=foe, faces=[1, 1], rival_faces=[6, 6])
    party.apply(3, roll=party.last.plan.opposes)
    party.apply()
    assert party.left() == 16 - 5
