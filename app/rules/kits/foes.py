"""Adding foes, alone or in numbers."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.fields import Name
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import check_kit_in_play, foe_kit
from app.rules.kits.figures import Foe, foes_in_play
from app.rules.kits.names import new_names
from app.rules.kits.pasting import Pasted, StatLine, read_pasted
from app.rules.kits.sheet import Sheet
from app.rules.kits.shelf import KitKey
from app.rules.kits.writing import SheetMade, Writing, new_sheet, rolled_for
from app.rules.line import Line
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import listed

MOST_AT_ONCE = 20

Joins = Annotated[bool, Field(description="While a fight runs, those that are revealed go into its order.")]
WHEN_FOES_JOIN: list[Callable[[Table, list[Foe]], None]] = []
"""Fights, of which kits know nothing, add themselves here."""


def make_foes(
    table: Table, name: str, given: Sheet, count: int = 1, *, revealed: bool, joins: bool, group: str = ""
) -> list[Foe]:
    """Of the kit whose foes the table uses. Each has its own throw of any number that is left to the dice."""
    kit, foes = foe_kit(table), []
    if revealed:
        table.reveal()
    for each in new_names(name, count, [foe.name for foe in foes_in_play(table.glance)]):
        id = table.new_id("f")
        group = group or (id if count > 1 else "")
        sheet = new_sheet(table, kit.foe, given)
        foes.append(table.put(Foe(id=id, kit=kit.key, name=each, sheet=sheet, revealed=revealed, made_with=group)))
        foes[-1].resize(table)
    for enlist in WHEN_FOES_JOIN if joins else ():
        enlist(table, foes)
    return foes


class FoesAdded(Line):
    logged_as = "add_foes"

    who: str
    names: tuple[str, ...]
    secret: bool

    def text(self) -> str:
        return f"{self.who} added {listed(self.names)}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.secret else None


class AddFoe(Writing):
    """Add a foe, or several that are numbered. They are secret until revealed, and `created` is the first."""

    type: Literal["add_foe"]
    who = Who.GM
    kit: KitKey = Field(description="The table's kit, or `own` at a table with none.")
    name: Name | None = Field(None, description="It can be left out if the stat line starts with one.")
    stat_line: StatLine = Field("", description="As a book prints it. It fills the boxes that are left out.")
    count: int = Field(1, ge=1, le=MOST_AT_ONCE)
    revealed: bool = False
    joins: Joins = False

    def play(self, table: Table, actor: Seat) -> Line:
        check_kit_in_play(table, self.kit)
        pasted = read_pasted(foe_kit(table), self.stat_line) if self.stat_line else Pasted()
        name, given = self.name or pasted.name, pasted.sheet.under(self.given)
        if not name:
            raise illegal("A foe needs a name. Give it one.")
        foes = make_foes(table, name, given, self.count, revealed=self.revealed, joins=self.joins)
        if self.count > 1 or self.revealed:
            return FoesAdded(who=actor.name, names=tuple(foe.name for foe in foes), secret=not self.revealed)
        return SheetMade(who=actor.name, name=foes[0].name, secret=True, rolled=rolled_for(foes[0], given))
