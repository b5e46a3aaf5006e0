"""Ready-made heroes: characters with no player. Taking one copies it, so the hero stays as it was prepared."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import Id, Name, folded
from app.rules.follow_ups import follows
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction, kit_of, need_kit
from app.rules.kits.figures import Character, WithSheet, character_of, need_own
from app.rules.kits.kit import Kit, Layout
from app.rules.kits.lots import check_lot
from app.rules.kits.names import new_names
from app.rules.kits.sheet import Sheet
from app.rules.kits.writing import Making, Writing, changes_to, new_character_sheet, warn_of_dropped_boxes
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed


class Hero(WithSheet):
    stored_as = "heroes"
    noun = "hero"
    most = 120
    found_by = ("kit",)

    character: str = ""
    """The copy that a player took. Once that is removed, the hero is on offer again."""

    @classmethod
    def layout_in(cls, kit: Kit) -> Layout:
        return kit.character

    def played_as(self, table: Reader) -> Character | None:
        return table.get(Character, self.character) if self.character else None


def heroes_in_play(table: Reader) -> list[Hero]:
    kit = kit_of(table)
    return table.find(Hero, "kit", kit.key) if kit else []


def hero_behind(table: Reader, character: Character) -> Hero | None:
    """A character that has one can be swapped for another hero."""
    return next((hero for hero in table.find(Hero, "kit", character.kit) if hero.character == character.id), None)


def _apart_from(others: list[str], name: str) -> str:
    return new_names(name, 1, others)[0] if folded(name) in map(folded, others) else name


def _own_name(table: Table, kit: str, name: str, but: str = "") -> str:
    """With a number if another hero has it, so that no two in the picker look the same."""
    return _apart_from([hero.name for hero in table.glance.find(Hero, "kit", kit) if hero.id != but], name)


def keep_hero(table: Table, kit: str, name: str, finished: Sheet, character: str = "") -> Hero:
    name = _own_name(table, kit, name)
    return table.put(Hero(id=table.new_id("o"), kit=kit, name=name, sheet=finished, character=character))


@follows(Seat)
def _number_returning_twins(table: Table) -> None:
    """A seat that is given back brings its character, whose hero someone else may have taken meanwhile."""
    for back in table.added(Character):
        others = [each.name for each in table.glance.find(Character, "kit", back.kit) if each.id != back.id]
        if (name := _apart_from(others, back.name)) != back.name:
            table.put(back.but(name=name))


class HeroAdded(GmLine):
    logged_as = "add_hero"
    says = "{name} is a ready-made hero"

    name: str


class HeroEdited(GmLine):
    logged_as = "edit_hero"

    name: str
    changes: tuple[str, ...]

    def text(self) -> str:
        return f"Changed the ready-made hero {self.name}’s {listed(self.changes)}"


class HeroRemoved(GmLine):
    logged_as = "remove_hero"
    says = "{name} is no longer a ready-made hero"

    name: str


class HeroTaken(Line):
    logged_as = "take_hero"

    who: str
    name: str
    instead_of: str = ""

    def text(self) -> str:
        return f"{self.who} plays {self.name}" + (f" instead of {self.instead_of}" if self.instead_of else "")


class AddHero(Making):
    """Put a ready-made hero on offer. It is made as `make_character` makes a character."""

    type: Literal["add_hero"]
    who = Who.GM
    needs_kit = True

    def play(self, table: Table, actor: Seat) -> Line:
        kit = need_kit(table, self.kit)
        return HeroAdded(name=keep_hero(table, kit.key, self.name, new_character_sheet(table, kit, self.given)).name)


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
        if hero := hero_behind(table, figure):
            raise NotNow("is_hero", f"That is the ready-made hero {hero.name} already. Edit or remove the hero.")
        return HeroAdded(name=keep_hero(table, figure.kit, figure.name, figure.sheet, figure.id).name)


class EditHero(Writing):
    """Change a ready-made hero, as `edit_sheet` does a character. Whoever plays it keeps their sheet as it is."""

    type: Literal["edit_hero"]
    who = Who.GM
    needs_kit = True
    hero: Id
    name: Name | None = None

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = table.need(Hero, self.hero)
        need_kit(table, old.kit)
        name = _own_name(table, old.kit, self.name or old.name, but=old.id)
        new = old.but(name=name, sheet=old.layout.finish(self.written_over(old), old.sheet))
        if new == old:
            return None
        warn_of_dropped_boxes(table, old, table.put(new))
        return HeroEdited(name=old.name, changes=changes_to(old, new))


class RemoveHero(KitAction):
    """Take a hero off offer. Whoever plays it keeps their character."""

    type: Literal["remove_hero"]
    who = Who.GM
    needs_kit = True
    hero: Id

    def play(self, table: Table, actor: Seat) -> Line:
        hero = table.need(Hero, self.hero)
        table.warn(f"The ready-made hero {hero.name} will be removed, with everything on the sheet.")
        if hero.played_as(table.glance):
            table.warn("Whoever plays them keeps their character.")
        table.remove(hero)
        return HeroRemoved(name=hero.name)


def _check_free(table: Table, hero: Hero, has_character: bool) -> None:
    if taken := hero.played_as(table):
        any_left = any(each.played_as(table) is None for each in heroes_in_play(table))
        last = "No other hero is left." if has_character else "That was the last hero, so make a character of your own."
        player = table.need(Seat, taken.seat).name
        raise NotNow("hero_taken", f"{player} has taken {hero.name}. {'Choose another hero.' if any_left else last}")


def _put_back(table: Table, old: Character, actor: Seat) -> None:
    hero = hero_behind(table.glance, old)
    if hero is None:
        raise NotNow("has_character", f"{actor.name} already plays {old.name}. Remove that character first.")
    is_worn = old.effects or any(table.glance.balance(old.lost(key)) for key in old.sheet_counters)
    if is_worn or (old.name, old.sheet) != (hero.name, hero.sheet):
        table.warn(f"{old.name} will go back on offer as prepared, and all that has changed on the sheet will be lost.")
    old.leave(table)


class TakeHero(KitAction):
    """Make a ready-made hero your character. If you play another hero, that one goes back on offer."""

    type: Literal["take_hero"]
    who = Who.PLAYER
    needs_kit = True
    hero: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        hero = table.need(Hero, self.hero)
        kit = need_kit(table, hero.kit)
        old = character_of(table, actor.id, kit.key)
        if old and old.id == hero.character:
            return None
        _check_free(table, hero, has_character=old is not None)
        check_lot(table, kit, actor.id, hero.sheet)
        if old:
            _put_back(table, old, actor)
        table.check_exists(Seat, actor.id)
        character = Character(id=table.new_id("h"), kit=kit.key, seat=actor.id, name=hero.name, sheet=hero.sheet)
        table.put(character).resize(table)
        table.put(hero.but(character=character.id))
        return HeroTaken(who=actor.name, name=hero.name, instead_of=old.name if old else "")
