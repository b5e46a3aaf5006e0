"""Making, editing, revealing and removing sheets."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import Id, Name
from app.rules.kits.boxes import Absent, Number, fill, illegal
from app.rules.kits.choosing import KitAction, check_kit_in_play, need_kit
from app.rules.kits.figures import (
    Character,
    Figure,
    FigureLine,
    Foe,
    GmFigure,
    Place,
    WithSheet,
    character_of,
    foes_in_play,
    need_own,
)
from app.rules.kits.health import is_withheld
from app.rules.kits.kit import Kit, Layout
from app.rules.kits.lots import check_lot
from app.rules.kits.names import new_names
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.kits.shelf import KitKey
from app.rules.kits.template import template_of
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed, quoted


class SheetMade(FigureLine):
    logged_as = "make_sheet"

    who: str
    rolled: tuple[str, ...] = ()

    def text(self) -> str:
        return f"{self.who} made {self.name}" + (f", rolling {listed(self.rolled)}" if self.rolled else "")


class SheetEdited(FigureLine):
    logged_as = "edit_sheet"

    who: str
    changes: tuple[str, ...]

    def text(self) -> str:
        return f"{self.who} changed {self.name}’s {listed(self.changes)}"


class SheetRemoved(FigureLine):
    logged_as = "remove_sheet"
    says = "{who} removed {name}"

    who: str


class SheetRevealed(FigureLine):
    logged_as = "reveal_sheet"

    def text(self) -> str:
        return f"The GM {'hid' if self.secret else 'revealed'} {self.name}"


class Writing(KitAction, Sheet):
    """An action that carries what is written in a sheet's boxes."""

    @property
    def given(self) -> Sheet:
        return BLANK.under(self)

    def written_over(self, old: WithSheet) -> Sheet:
        """An edit, which the limits of a new sheet do not bind."""
        return fill(old.layout.boxes(old.sheet.under(self.given), False), self.given, old.sheet)


def new_sheet(table: Table, layout: Layout, given: Sheet) -> Sheet:
    return layout.finish(fill(layout.boxes(given, True), given, dice=table), None)


def new_character_sheet(table: Table, kit: Kit, given: Sheet) -> Sheet:
    return new_sheet(table, kit.character, template_of(table.glance, kit).under(given))


def rolled_for(figure: Figure, given: Sheet) -> tuple[str, ...]:
    """The numbers of a new sheet that were left to the dice."""
    boxes = (box for box in figure.layout.boxes(given, True) if isinstance(box, Number) and box.dice)
    return tuple(f"{box.label} {figure.sheet.numbers[box.key]}" for box in boxes if box.key not in given.numbers)


class Making(Writing):
    kit: KitKey
    name: Name

    def made(self, table: Table, actor: Seat, figure: Figure) -> Line:
        table.put(figure).resize(table)
        return SheetMade(who=actor.name, name=figure.name, secret=figure.secret, rolled=rolled_for(figure, self.given))


class MakeCharacter(Making):
    """Make your character for the table's kit. A number that has dice is rolled if you leave it out.

    Where the table has a template, boxes that are left out hold what it does.
    """

    type: Literal["make_character"]
    who = Who.PLAYER

    def play(self, table: Table, actor: Seat) -> Line:
        kit = need_kit(table, self.kit)
        sheet = new_character_sheet(table, kit, self.given)
        if old := character_of(table, actor.id, kit.key):
            raise NotNow("has_character", f"{actor.name} already plays {old.name}. Edit or remove that character.")
        check_lot(table, kit, actor.id, sheet)
        table.check_exists(Seat, actor.id)
        character = Character(id=table.new_id("h"), kit=kit.key, seat=actor.id, name=self.name, sheet=sheet)
        return self.made(table, actor, character)


class AddPlace(Making):
    """Give a place its scores, in a kit that has them. It is secret until revealed."""

    type: Literal["add_place"]
    who = Who.GM

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return kit.place is not None

    def play(self, table: Table, actor: Seat) -> Line:
        check_kit_in_play(table, self.kit)
        layout = self.need_suitable_kit(table, actor).place
        assert layout
        place = Place(id=table.new_id("p"), kit=self.kit, name=self.name, sheet=new_sheet(table, layout, self.given))
        return self.made(table, actor, place)


def rewrite(table: Table, figure: Figure, sheet: Sheet) -> Figure:
    after = table.put(figure.but(sheet=figure.layout.finish(sheet, figure.sheet)))
    after.resize(table, figure)
    return after


def changes_to(old: WithSheet, new: WithSheet) -> tuple[str, ...]:
    changes = [f"name to {new.name}"] if new.name != old.name else []
    before = {box.key: box.shown(old.sheet) for box in old.layout.boxes(old.sheet, False)}
    for box in new.layout.boxes(new.sheet, False):
        if box.shown(new.sheet) != before.get(box.key, ""):
            numbers = isinstance(box, Number) and f" from {before.get(box.key) or 0} to {new.sheet.numbers[box.key]}"
            changes.append(box.label + (numbers or ""))
    return tuple(changes or ["sheet"])


def warn_of_dropped_boxes(table: Table, old: WithSheet, new: WithSheet) -> None:
    """One choice can take away another box, as a caster who turns veteran has no spells."""
    kept = {box.key for box in new.layout.boxes(new.sheet, False) if not isinstance(box, Absent)}
    for box in old.layout.boxes(old.sheet, False):
        if box.key not in kept and (held := box.shown(old.sheet)):
            table.warn(f"{old.name} will lose what is under {box.label}: {quoted(', '.join(held.splitlines()))}.")


def _renamed(table: Table, figure: Figure, name: str | None) -> str:
    if name is None or not isinstance(figure, Foe):
        return name or figure.name
    return new_names(name, 1, [each.name for each in foes_in_play(table.glance) if each.id != figure.id])[0]


class EditSheet(Writing):
    """Change your character, or as GM any sheet. Boxes that are left out keep what they hold."""

    type: Literal["edit_sheet"]
    who = Who.ANYONE
    sheet: Id
    name: Name | None = None

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = need_own(table, self.sheet, table.hand)
        sheet = self.written_over(old)
        if sheet == old.sheet and self.name in (None, old.name):
            return None
        new = rewrite(table, old.but(name=_renamed(table, old, self.name)), sheet)
        warn_of_dropped_boxes(table, old, new)
        secret = old.secret or is_withheld(table, old)
        return SheetEdited(who=actor.name, name=old.name, secret=secret, changes=changes_to(old, new))


class RemoveSheet(KitAction):
    """Remove your character, or as GM any sheet."""

    type: Literal["remove_sheet"]
    who = Who.ANYONE
    sheet: Id

    def play(self, table: Table, actor: Seat) -> Line:
        figure = need_own(table, self.sheet, table.hand)
        table.warn(f"{figure.name} will be removed, with everything on the sheet.")
        figure.leave(table)
        return SheetRemoved(who=actor.name, name=figure.name, secret=figure.secret)


class RevealSheet(KitAction):
    """Show a foe or a place to the table, with all that is on its sheet, or hide it again."""

    type: Literal["reveal_sheet"]
    who = Who.GM
    sheet: Id
    revealed: bool = True

    def play(self, table: Table, actor: Seat) -> Line | None:
        figure = need_own(table, self.sheet, actor.viewer)
        if not isinstance(figure, GmFigure):
            raise illegal("Characters are never secret. Choose a foe or a place.")
        if figure.revealed == self.revealed:
            return None
        table.reveal()
        table.put(figure.but(revealed=self.revealed))
        return SheetRevealed(name=figure.name, secret=not self.revealed)
