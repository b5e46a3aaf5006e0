"""The starters' casts."""

import pytest

from app.rules.kits.figures import Character
from app.rules.kits.heroes import heroes_in_play
from app.rules.kits.kit import HEALTH
from app.rules.kits.shelf import KITS
from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import CASTS, GAMES, heroes_of
from app.views.kits.heroes import on_offer
from app.views.look import Look
from tests.rules.tabletop import Tabletop
from tests.support.heroes import ATTACKS, foe


@pytest.mark.parametrize("game", GAMES)
def test_each_hero_is_a_legal_new_character_that_leaves_nothing_to_the_dice(game):
    top = Tabletop()
    top.act("GM", "choose_kit", kit=game)
    heroes = [hero for starter in STARTERS for hero in heroes_of(starter) if hero.kit == game]
    assert len({hero.name for hero in heroes}) == 15
    for hero in heroes:
        made = top.act("Ana", "make_character", kit=game, name=hero.name, **hero.sheet.model_dump(mode="json"))
        assert top.log()[-1] == f"Ana made {hero.name}"
        top.act("Ana", "remove_sheet", sheet=made.created)


@pytest.mark.parametrize("game", GAMES)
def test_each_hero_is_described_and_can_attack_and_be_hurt(game):
    top = Tabletop()
    for starter in STARTERS:
        top.act("GM", "add_starter", starter=starter)
    top.act("GM", "choose_kit", kit=game)
    troll = top.act("GM", "add_foe", **foe(game), revealed=True).created
    cards = on_offer(Look(top.state, top.viewers["Ana"]))
    assert [card.name for card in cards] == [name for starter in STARTERS for name in CASTS[starter]]
    for card in cards:
        assert card.role in ("Fighter", "Scout", "Thief", "Wizard", "Healer") and card.story and card.facts
        sheet = top.act("Ana", "take_hero", hero=card.id).created
        character = top.reader.need(Character, sheet)
        assert all(character.sheet.texts[key] for key in character.sheet.texts.keys() - {"armour"})
        assert character.sheet_counters[HEALTH].full >= 3
        top.act("Ana", "kit_roll", sheet=sheet, against=troll, **ATTACKS[game])


def test_no_two_heroes_have_the_same_stats_in_hack():
    heroes = [hero for starter in STARTERS for hero in heroes_of(starter)]
    stats = [tuple(hero.sheet.numbers.values()) for hero in heroes if hero.kit == "hack"]
    assert len(set(stats)) == 15


def test_a_starters_cast_is_there_in_each_game_that_needs_no_book():
    top = Tabletop()
    top.act("GM", "add_starter", starter="drowned_tower")
    for key in KITS:
        top.act("GM", "choose_kit", kit=key)
        assert [hero.name for hero in heroes_in_play(top.reader)] == [*CASTS["drowned_tower"]] * (key in GAMES)


def test_adding_a_starter_again_asks_first():
    top = Tabletop()
    assert [top.act("GM", "add_starter", starter=starter).warnings for starter in STARTERS] == [()] * 3
    (question,) = top.act("GM", "add_starter", starter="drowned_tower").warnings
    assert question.startswith("Tuesday already has “Drowned Tower”, “Arrows from nowhere”, ")
