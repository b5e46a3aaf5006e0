"""Whatever the game, a character can answer a rated ask, and hit a foe from the notes."""

import pytest

from app.rules.kits.answering import answer_moves
from app.rules.kits.deeds import purpose_of
from app.rules.kits.ratings import Difficulty
from app.rules.kits.shelf import KITS
from app.rules.scene.scenario import Scenario
from tests.rules.kits.party import Party
from tests.support.heroes import ATTACKS

# For a high rating: the move, dice that just make it, and dice that just fail.
ANSWERS = {
    "hack": ("str", [9], [10]),
    "excursion": ("weak", [4, 5], [4, 4]),
    "dead_running": ("insight", [6], [5]),
    "fighting_fantasy": ("skill", [2, 3], [3, 3]),
    "magic_world": ("skill:Axe", [35], [36]),
    "tiny_dungeon": ("test", [5], [4]),
    "dungeonpunk": ("roll", [15], [14]),
    "dynamic_d6": ("fire", [4, 4, 4], [4, 4, 3]),
    "own": ("Longsword", [10], [9]),
}
# For Resilience 3: its health, and what is left after a hit whose damage dice show 1.
WOUNDS = {"hack": (12, 11), "excursion": (10, 9), "fighting_fantasy": (11, 10), "magic_world": (15, 14), "own": (3, 0)}


@pytest.mark.parametrize("kit", KITS)
def test_a_character_answers_a_rated_ask(kit):
    party = Party(kit)
    move, *throws = ANSWERS[kit]
    offered = answer_moves(KITS[kit], party.figure().standing(party.reader), Difficulty("high"))
    assert move in [each.key for each in offered]
    for faces, made_it in zip(throws, (True, False), strict=True):
        ask = party.act("GM", "ask_roll", seats=[party.figure().seat], text="Cross unseen", rating="high").created
        party.act("Ana", "answer_ask", ask=ask, sheet=party.hero, move=move, faces=faces)
        assert party.last.result.success is made_it
        assert purpose_of(party.last) is None


@pytest.mark.parametrize("kit", KITS)
def test_a_character_hits_a_foe_from_the_notes(kit):
    party = Party(kit)
    notes = party.act("GM", "add_scenario", text="# Weir\nOgre [3]\n+ Club\n").created
    pieces = party.reader.need(Scenario, notes).script.pieces.values()
    line = next(each.key for each in pieces if each.note_line.resilience)
    ogre = party.act("GM", "bring_in", scenario=notes, line=line).created
    before = party.left(ogre)
    roll = party.act("Ana", "kit_roll", sheet=party.hero, against=ogre, **ATTACKS[kit]).created
    if purpose_of(party.last).dice:
        party.apply(1, by="Ana", roll=roll)
        roll = party.last.id
    party.apply(by="Ana", roll=roll)
    assert (before, party.left(ogre)) == WOUNDS.get(kit, (3, 2))
