"""The sheet that a table's new characters start from."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.fields import Id
from app.rules.invariants import must
from app.rules.kits.boxes import DESCRIPTION, NOTES, fill
from app.rules.kits.choosing import KitAction
from app.rules.kits.figures import Figure, need_own
from app.rules.kits.health import is_withheld
from app.rules.kits.kit import Kit
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.seat import Seat
from app.rules.table import Table


class SheetTemplate(Record):
    """Its id is its kit's key."""

    stored_as = "sheet_templates"
    noun = "template"

    sheet: Sheet

    def check(self, table: Reader) -> None:
        must(self.id in KITS and KITS[self.id].has_template, "a template for a kit that has none")
        fill(KITS[self.id].character.boxes(self.sheet, True), self.sheet)


def template_of(table: Reader, kit: Kit) -> Sheet:
    template = table.get(SheetTemplate, kit.key)
    return template.sheet if template else BLANK


def _for_characters(figure: Figure, kit: Kit) -> Sheet:
    """What the GM has written about a foe is not handed to the players with its numbers."""
    sheet = figure.sheet
    if figure.owner is None:
        sheet = sheet.but(texts=sheet.texts | {NOTES.key: "", DESCRIPTION.key: ""})
    return fill(kit.character.boxes(sheet, True), BLANK, kept=sheet)


class TemplateSaved(Line):
    logged_as = "save_template"

    cleared: bool = False

    def text(self) -> str:
        return f"The GM {'cleared the' if self.cleared else 'saved a'} template for new characters"


class SaveTemplate(KitAction):
    """Save a copy of a sheet for new characters to start from, in a kit that has templates."""

    type: Literal["save_template"]
    who = Who.GM
    needs_kit = True
    sheet: Id | None = Field(None, description="Leave it out to clear the template.")

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return kit.has_template

    def play(self, table: Table, actor: Seat) -> Line | None:
        figure = need_own(table, self.sheet, actor.viewer) if self.sheet else None
        kit = self.need_suitable_kit(table, actor)
        old = table.get(SheetTemplate, kit.key)
        if figure is None:
            if old is None:
                return None
            table.warn("The table’s template will be cleared. Characters made from it stay as they are.")
            table.remove(old)
            return TemplateSaved(cleared=True)
        sheet = _for_characters(figure, kit)
        if old and old.sheet == sheet:
            return None
        if old:
            table.warn("This replaces the table’s template. Characters made from it stay as they are.")
        if figure.secret or is_withheld(table, figure):
            table.warn(f"Players will see {figure.name}’s health, stats and rolls in the template.")
        table.put(SheetTemplate(id=kit.key, sheet=sheet))
        return TemplateSaved()
