"""Ready-made heroes: characters with no player. Taking one copies it, so the hero stays as it was prepared."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import Id, Name
from app.rules.kits.boxes import check_fits, illegal
from app.rules.kits.choosing import KitAction, kit_of, need_kit
from app.rules.kits.figures import Character, character_of, need_own
from app.rules.kits.lots import check_lot
from app.rules.kits.sheet import Sheet
from app.rules.kits.shelf import KITS, KitKey
from app.rules.kits.writing import Making, new_sheet
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table


class Hero(Record):
    stored_as = "heroes"
    noun = "hero"
    most = 60
    found_by = ("kit",)

    kit: KitKey
    name: Name
    sheet: Sheet
    character: str = ""
    """The copy that a player took. Once that is removed, the hero is on offer again."""

    def check(self, table: Reader) -> None:
        check_fits(KITS[self.kit].character.boxes(self.sheet, False), self.sheet)

    def played_as(self, table: Reader) -> Character | None:
        return table.get(Character, self.character) if self.character else None


def heroes_in_play(table: Reader) -> list[Hero]:
    kit = kit_of(table)
    return table.find(Hero, "kit", kit.key) if kit else []


def keep_hero(table: Table, kit: str, name: str, given: Sheet) -> Hero:
    """`given` is a new character's boxes, or a finished sheet, which may be past a new character's limits."""
    layout = KITS[kit].character
    is_finished = all(box.key in given.numbers for box in layout.boxes(given, False) if box.key in layout.counters)
    sheet = given if is_finished and given.numbers else new_sheet(table, layout, given)
    hero = Hero(id=table.new_id("o"), kit=kit, name=name, sheet=sheet)
    hero.check(table)
    return table.put(hero)


class HeroAdded(GmLine):
    logged_as = "add_hero"
    says = "{name} is a ready-made hero"

    name: str


class HeroRemoved(GmLine):
    logged_as = "remove_hero"
    says = "{name} is no longer a ready-made hero"

    name: str


class HeroTaken(Line):
    logged_as = "take_hero"
    says = "{who} plays {name}"

    who: str
    name: str


class AddHero(Making):
    """Put a ready-made hero on offer. It takes the boxes of `make_character`."""

    type: Literal["add_hero"]
    who = Who.GM
    needs_kit = True

    def play(self, table: Table, actor: Seat) -> Line:
        return HeroAdded(name=keep_hero(table, need_kit(table, self.kit).key, self.name, self.given).name)


class SaveHero(KitAction):
    """Keep a copy of a character, unhurt, as a ready-made hero."""

    type: Literal["save_hero"]
    who = Who.GM
    needs_kit = True
    sheet: Id

    def play(self, table: Table, actor: Seat) -> Line:
        figure = need_own(table, self.sheet, actor.viewer)
        if not isinstance(figure, Character):
            raise illegal("Only a player’s character can be a hero. Choose one.")
        table.put(Hero(id=table.new_id("o"), kit=figure.kit, name=figure.name, sheet=figure.sheet, character=figure.id))
        return HeroAdded(name=figure.name)


class RemoveHero(KitAction):
    """Take a hero off offer. Whoever plays it keeps their character."""

    type: Literal["remove_hero"]
    who = Who.GM
    needs_kit = True
    hero: Id

    def play(self, table: Table, actor: Seat) -> Line:
        hero = table.need(Hero, self.hero)
        table.remove(hero)
        return HeroRemoved(name=hero.name)


class TakeHero(KitAction):
    """Make a ready-made hero your character."""

    type: Literal["take_hero"]
    who = Who.PLAYER
    needs_kit = True
    hero: Id

    def play(self, table: Table, actor: Seat) -> Line:
        hero = table.need(Hero, self.hero)
        kit = need_kit(table, hero.kit)
        if old := character_of(table, actor.id, kit.key):
            raise NotNow("has_character", f"{actor.name} already plays {old.name}. Remove that character first.")
        if taken := hero.played_as(table):
            player = table.glance.need(Seat, taken.seat).name
            raise NotNow("hero_taken", f"{player} has taken {hero.name}. Choose another hero.")
        check_lot(table, kit, actor.id, hero.sheet)
        table.check_exists(Seat, actor.id)
        character = Character(id=table.new_id("h"), kit=kit.key, seat=actor.id, name=hero.name, sheet=hero.sheet)
        table.put(character).resize(table)
        table.put(hero.but(character=character.id))
        return HeroTaken(who=actor.name, name=hero.name)
