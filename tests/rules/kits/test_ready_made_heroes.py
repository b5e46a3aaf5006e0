import pytest

from app.rules.kits.figures import Character
from app.rules.kits.heroes import Hero
from app.rules.packs.adding import add_pack
from app.rules.packs.making import Packing
from app.rules.packs.pack import Pack
from app.rules.refusal import Refusal
from app.views.kits.boxes import Draft
from app.views.kits.heroes import at_a_glance, on_offer, to_swap_for
from app.views.kits.sheet_form import sheet_form
from app.views.look import Look
from tests.rules.tabletop import Tabletop
from tests.support.heroes import HEROES, hero


class Cast(Tabletop):
    def __init__(self, kit="hack", names=("Brann", "Wren")):
        super().__init__()
        self.act("GM", "choose_kit", kit=kit)
        self.heroes = [self.act("GM", "add_hero", **hero(kit, name=name)).created for name in names]

    def take(self, by, place):
        return self.act(by, "take_hero", hero=self.heroes[place])

    def look(self, name):
        return Look(self.state, self.viewers[name])

    def players(self):
        """Who plays each hero, as someone with no character sees it."""
        return [card.player for card in on_offer(self.look("Dee"))]

    def add(self, **lists):
        pack = Pack.model_validate({"format": "cooltable-pack", "version": 1, "name": "Mine", **lists})
        return self.change(lambda table: add_pack(table, pack))


@pytest.mark.parametrize("kit", HEROES)
def test_in_every_kit_a_hero_is_made_and_edited_as_a_character_is_and_travels_as_it_stands(kit):
    top, other = Cast(kit, ["Brann"]), Tabletop()
    mine = top.act("Ana", "make_character", **hero(kit)).created
    edit = {"name": "Old Brann", "numbers": {"health": 77}, "texts": {"notes": "Grey"}}
    top.act("Ana", "edit_sheet", sheet=mine, **edit)
    top.act("GM", "edit_hero", hero=top.heroes[0], **edit)
    other.change(lambda table: add_pack(table, Packing(top.reader).pack("Mine", {}, [])))
    (character,), (edited,), (added,) = top.reader.all(Character), top.reader.all(Hero), other.reader.all(Hero)
    assert (added.name, added.sheet) == (edited.name, edited.sheet) == (character.name, character.sheet)
    forms = (sheet_form(top.look("GM"), Draft(**which)) for which in ({"sheet": mine}, {"hero": edited.id}))
    assert next(forms).boxes == next(forms).boxes


def test_a_new_hero_keeps_to_a_new_characters_limits_unless_a_pack_says_that_it_is_finished():
    top, giant = Cast(), hero("hack", name="Giant", numbers={"str": 30, "health": 40, "magic": 1})
    assert top.refused("GM", "add_hero", **giant).error == "illegal_choice"
    packed = {"kit": giant.pop("kit"), "name": giant.pop("name"), "sheet": giant}
    with pytest.raises(Refusal, match="because of hero 1"):
        top.add(heroes=[packed])
    with pytest.raises(Refusal, match="because of hero 1"):
        top.add(heroes=[{"kit": "hack", "name": "Blank", "finished": True}])
    top.add(heroes=[packed | {"finished": True}, {"kit": "hack", "name": "Rolled"}])
    *_, kept, rolled = top.reader.all(Hero)
    assert (kept.sheet.numbers["str"], kept.sheet.numbers["health"]) == (30, 40)
    assert rolled.sheet.numbers["magic"] == rolled.sheet.numbers["pow"]


def test_a_new_hero_starts_from_the_template():
    top = Cast("own", ())
    top.act("GM", "save_template", sheet=top.act("Ana", "make_character", **hero("own")).created)
    top.act("GM", "add_hero", kit="own", name="Wren")
    assert top.reader.newest(Hero).sheet.lists == top.reader.newest(Character).sheet.lists


def test_editing_or_removing_a_hero_leaves_its_player_alone_and_only_the_gm_may():
    top = Cast()
    top.take("Ana", 0)
    before, brann = top.reader.all(Character), top.heroes[0]
    assert top.act("GM", "edit_hero", hero=brann, name="Brann") is None
    (lost,) = top.act("GM", "edit_hero", hero=brann, texts={"calling": "veteran"}).warnings
    assert "Spells" in lost
    assert [top.refused("Ana", type, hero=brann).status for type in ("edit_hero", "remove_hero")] == [403, 403]
    for draft in (Draft(hero=brann), Draft(sort="hero")):
        with pytest.raises(Refusal, match="Only the GM"):
            sheet_form(top.look("Ana"), draft)
    assert "keeps their character" in top.act("GM", "remove_hero", hero=brann).warnings[1]
    assert top.reader.all(Character) == before
    top.act("GM", "undo", entry=top.entry)
    assert top.players() == ["Ana", ""]


def test_no_two_heroes_share_a_name_and_a_character_is_kept_once():
    top = Cast(names=("Brann", "brann", "Wren"))
    top.act("GM", "edit_hero", hero=top.heroes[2], name="Brann")
    mine = top.act("Ana", "make_character", **hero("hack")).created
    top.act("GM", "save_hero", sheet=mine)
    assert top.refused("GM", "save_hero", sheet=mine).error == "is_hero"
    assert [each.name for each in top.reader.all(Hero)] == ["Brann", "brann 2", "Brann 3", "Brann 4"]


def test_the_second_to_take_a_hero_is_told_and_the_last_is_sent_to_make_a_character():
    top = Cast()
    top.take("Ana", 0)
    assert top.take("Ana", 0) is None
    assert top.refused("Ben", "take_hero", hero=top.heroes[0]).message == "Ana has taken Brann. Choose another hero."
    top.take("Ben", 1)
    assert "make a character" in top.refused("Cy", "take_hero", hero=top.heroes[1]).message
    assert (at_a_glance(top.look("Cy")).heroes, on_offer(top.look("Cy")), to_swap_for(top.look("Ana"))) == ((), (), ())
    assert at_a_glance(top.look("Ana")) is None


def test_home_shows_the_next_five_once_the_first_are_taken():
    top = Cast(names="ABCDEFG")
    for place, name in enumerate(("Ana", "Ben", "Cy", "Eli", "Flo")):
        if name not in top.viewers:
            top.join(name)
        assert [card.name for card in at_a_glance(top.look("Dee")).heroes] == [*"ABCDE"]
        top.take(name, place)
    assert [card.name for card in at_a_glance(top.look("Dee")).heroes] == [*"FG"]


def test_a_short_first_line_of_notes_is_a_role_and_a_long_one_a_story():
    top = Cast(names="ABC")
    for id, notes in zip(top.heroes, ("Scout\n\nKnows the fords.\nOwes money.", "x" * 900), strict=False):
        top.act("GM", "edit_hero", hero=id, texts={"notes": notes})
    described = [(card.role, card.story) for card in on_offer(top.look("Ana"))]
    assert described == [("Scout", "Knows the fords."), ("", "x" * 199 + "…"), ("", "")]


def test_a_swap_asks_only_if_it_loses_something_and_one_undo_takes_it_back():
    top = Cast()
    top.take("Ana", 0)
    swapped = top.take("Ana", 1)
    assert (swapped.warnings, top.log()[-1], top.players()) == ((), "Ana plays Wren instead of Brann", ["", "Ana"])
    top.act("Ana", "count", sheet=swapped.created, gain=-3)
    hurt = top.reader.newest(Character).standing(top.reader)
    assert "will be lost" in top.take("Ana", 0).warnings[0]
    top.act("Ana", "undo", entry=top.entry)
    assert (top.reader.newest(Character).standing(top.reader), top.players()) == (hurt, ["", "Ana"])


def test_a_character_of_ones_own_is_never_swapped_away():
    top = Cast()
    top.act("Ana", "make_character", **hero("hack", name="Mine"))
    assert top.refused("Ana", "take_hero", hero=top.heroes[0]).error == "has_character"
    assert to_swap_for(top.look("Ana")) == ()


def test_a_hero_put_back_is_as_prepared_and_no_undo_gives_it_two_players():
    top = Cast()
    sheet = top.take("Ana", 0).created
    top.act("Ana", "edit_sheet", sheet=sheet, name="Mor")
    top.act("Ana", "remove_sheet", sheet=sheet)
    removal = top.entry
    top.take("Ben", 0)
    assert [(each.seat, each.name) for each in top.reader.all(Character)] == [(top.ben, "Brann")]
    assert top.refused("Ana", "undo", entry=removal).error == "undo_blocked"
    top.act("Ben", "undo", entry=top.entry)
    assert top.players() == ["", ""]


def test_a_hero_is_free_while_its_players_seat_is_removed():
    top = Cast()
    top.take("Ana", 0)
    top.act("GM", "remove_seat", seat=top.ana)
    assert top.players() == ["", ""]
    top.act("GM", "give_seat_back", seat=top.ana)
    assert top.players() == ["Ana", ""]

    top.act("GM", "remove_seat", seat=top.ana)
    top.take("Ben", 0)
    top.act("GM", "give_seat_back", seat=top.ana)
    assert top.players() == ["Ben", ""]
    assert {each.seat: each.name for each in top.reader.all(Character)} == {top.ana: "Brann 2", top.ben: "Brann"}


def test_heroes_wait_with_their_kit():
    top = Cast()
    top.take("Ana", 0)
    top.act("GM", "choose_kit", kit="excursion")
    assert (top.players(), at_a_glance(top.look("Ben"))) == ([], None)
    assert top.refused("Ben", "take_hero", hero=top.heroes[1]).error == "wrong_kit"
    top.act("GM", "choose_kit", kit="hack")
    assert top.players() == ["Ana", ""]


def test_a_pack_whose_heroes_players_could_read_at_once_asks_first():
    top, heroes = Cast(), [{"kit": "hack", "name": "Oda"}, {"kit": "own", "name": "Pell"}]
    assert top.add(heroes=heroes).warnings == ("Players will be able to read the pack’s 1 hero at once.",)


@pytest.mark.parametrize(
    "lists",
    [
        {"scenarios": [{"text": ["Eel", ":: Weir"]}]},
        {"locations": [{"name": "Eel"}]},
        {"foes": [{"kit": "own", "name": "Eel"}]},
        {"heroes": [{"kit": "own", "name": "Eel"}]},
        {"places": [{"kit": "fighting_fantasy", "name": "Eel"}]},
        {"threats": [{"name": "Eel", "cost": 1}]},
        {"armies": [{"name": "Eel", "troops": 1}]},
        {"handouts": [{"name": "Eel"}]},
    ],
    ids=lambda lists: next(iter(lists)),
)
def test_a_pack_that_would_double_anything_asks_first(lists):
    top = Cast(names=["Eel"])
    assert top.add(**lists).warnings == ()
    assert top.add(**lists).warnings == ("Tuesday already has “Eel”. Add the pack anyway, and have both?",)
