from itertools import product

import pytest

from app.rules.kits.boxes import Pick, fill
from app.rules.kits.games.dead_running import DICE, KIT, STARTS
from app.rules.kits.sheet import Sheet
from app.rules.refusal import Refusal
from tests.rules.kits.party import Party
from tests.support.heroes import hero

NULL = {"calling": "null", "intelligence": "d6", "strength": "d12"}


def is_legal(draft):
    try:
        return bool(KIT.character.finish(fill(KIT.character.boxes(draft, True), draft), None))
    except Refusal:
        return False


@pytest.mark.parametrize(("calling", "spreads"), [("psychic", 19), ("null", 7)])
def test_the_number_of_legal_spreads(calling, spreads):
    traits = STARTS[calling]
    every = (dict(zip(traits, dice, strict=True)) for dice in product(DICE, repeat=len(traits)))
    assert sum(is_legal(Sheet(texts={"calling": calling, **spread})) for spread in every) == spreads


def test_a_form_offers_only_the_raises_that_are_left():
    boxes = KIT.character.boxes(Sheet(texts={"intelligence": "d10", "strength": "d8"}), True)
    offered = {box.key: [die for die in box.options if die not in box.barred] for box in boxes if isinstance(box, Pick)}
    assert (offered["strength"], offered["charisma"]) == (["d6", "d8", "d10"], ["d6", "d8"])


@pytest.mark.parametrize(
    ("texts", "says"),
    [
        ({"strength": "d12", "charisma": "d8"}, "two raises at most"),
        ({"strength": "d10", "charisma": "d10", "insight": "d8"}, "4 raises to spend, and that is 5"),
        ({"strength": "d10"}, "4 raises to spend, and that is 2"),
        ({**NULL, "insight": "d6"}, "A Null has no Insight"),
        ({**NULL, "talent": "diver"}, "A Null has no talent"),
    ],
)
def test_an_illegal_character_is_told_why(texts, says):
    assert (
        says
        in Party("dead_running").refused("Ben", "make_character", kit="dead_running", name="X", texts=texts).message
    )


def test_a_trait_rolls_its_die_and_the_gm_reads_it():
    party = Party("dead_running")
    party.roll("insight", 9)
    assert (party.log()[-1], party.last.result.success) == ("Brann rolled d10 for Insight: 9", None)


def test_the_lot_binds_a_player_until_the_party_has_its_null():
    party = Party("dead_running")
    party.dice.next = [2]
    party.act("GM", "draw_lot")
    assert party.log()[-1] == "The lot falls on Ben, who plays the Null"
    assert party.refused("Ben", "make_character", **hero("dead_running")).error == "drawn"
    null = party.act("Cy", "make_character", kit="dead_running", name="Nil", texts=NULL).created
    assert party.act("Ben", "make_character", **hero("dead_running"))
    assert party.refused("GM", "draw_lot").error == "no_need"
    assert party.refused("Cy", "edit_sheet", sheet=null, texts={"insight": "d6"}).status == 422
