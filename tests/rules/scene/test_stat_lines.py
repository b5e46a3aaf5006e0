from dataclasses import astuple

import pytest

from app.rules.scene.notes.note_line import owners
from app.rules.scene.notes.reader import read_notes
from app.rules.scene.notes.stat_line import find_attacks, find_health
from app.rules.scene.notes.writer import write_notes


@pytest.mark.parametrize(
    ("line", "health", "attacks"),
    [
        ("2 HP, 1 Armor, claws (d4)", 2, [("claws", None, "d4")]),
        ("6 HP 1 Armor, axe (d6) or long bow (d8+d8)", 6, [("axe", None, "d6"), ("long bow", None, "d8+d8")]),
        ("AC 12 HP 13 (3d8)", 13, []),
        ("hp: 9, beak +3 to hit, 1d4+1", 9, [("beak", 3, "1d4+1")]),
        ("Armor Class 13 Hit Points 1,200 (4d8 + 4)", 1200, []),
        ("SKILL 7 STAMINA 8", 8, []),
        ("Scimitar +4 to hit, 1d6+2", None, [("Scimitar", 4, "1d6+2")]),
        ("Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2)", None, [("Bite", 4, "2d4+2")]),
        ("Bite. Melee Attack Roll: +2, reach 5 ft. Hit: 2 (1d6 − 1)", None, [("Bite", 2, "1d6-1")]),
        ("Attack: Axe (+4 to hit, 1d6) or Bow (-1 to hit, 1d8)", None, [("Axe", 4, "1d6"), ("Bow", -1, "1d8")]),
        ("3hp, STR 12. Attacks: d6 cleaver", 3, [("cleaver", None, "d6")]),
        ("HD 2 (9hp), Att 2 × claw (1d3)", 9, [("claw", None, "1d3")]),
        ("It heals 4 HP, or 1d6 HP at night", None, []),
        ("HP 2d6", None, []),
    ],
)
def test_a_stat_line_gives_health_and_attacks(line, health, attacks):
    found = find_health(line)
    assert (found and found.points, [astuple(attack) for attack in find_attacks(line)]) == (health, attacks)


def test_a_stat_line_belongs_to_its_character_where_a_note_does_not():
    note_lines = read_notes("Eel\n:= 4 HP (wet)\n+ Slippery\n: = a note\n:=another\n+ Steep")
    assert list(owners(note_lines)) == [None, 0, 0, None, None, None]
    assert read_notes(write_notes(note_lines)) == note_lines
