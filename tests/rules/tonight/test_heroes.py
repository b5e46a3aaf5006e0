import pytest

from app.rules.kits.figures import Character
from app.rules.kits.heroes import Hero
from app.rules.tonight.evening import set_up_evening
from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import GAMES, heroes_of
from tests.rules.tabletop import Tabletop


@pytest.mark.parametrize("game", GAMES)
def test_each_hero_is_a_legal_new_character(game):
    top = Tabletop()
    top.act("GM", "choose_kit", kit=game)
    heroes = [hero for starter in STARTERS for hero in heroes_of(starter, game)]
    assert len({hero.name for hero in heroes}) == 15
    for hero in heroes:
        made = top.act("Ana", "make_character", kit=game, name=hero.name, **hero.sheet.model_dump(mode="json"))
        top.act("Ana", "remove_sheet", sheet=made.created)


@pytest.mark.parametrize("game", GAMES)
def test_two_players_want_one_hero(game):
    top = Tabletop()
    top.change(lambda table: set_up_evening(table, "drowned_tower", game))
    hero = top.reader.all(Hero)[0].id
    sheet = top.act("Ana", "take_hero", hero=hero).created
    assert top.refused("Ben", "take_hero", hero=hero).message == "Ana has taken Morag. Choose another hero."
    top.act("Ana", "edit_sheet", sheet=sheet, name="Mor")
    top.act("Ana", "remove_sheet", sheet=sheet)
    top.act("Ben", "take_hero", hero=hero)
    assert [(each.seat, each.name) for each in top.reader.all(Character)] == [(top.ben, "Morag")]
    top.act("Ben", "undo", entry=top.entry)
    assert top.reader.all(Character) == []
