"""A table made by Play tonight, and the hints that lead its GM through the evening."""

from typing import Annotated, Final, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.kits.choosing import KitChoice
from app.rules.kits.shelf import KITS, KitKey
from app.rules.line import GmLine, Line
from app.rules.packs.adding import add_pack
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.tonight.starters import STARTERS

DICE: Final = "d20"
"""Of the two editions of points and battles, the nearer to the games on offer: none of them rolls a pool."""
HINTS = ("start", "toss", "ask", "fight", "ending")
Step = Annotated[int, Field(ge=0, le=len(HINTS))]


class Hints(Single):
    stored_as = "hints"
    noun = "hint"

    step: Step = len(HINTS)
    """The place in `HINTS`. Past the last there are none, as at any other table."""


class EveningSetUp(GmLine):
    """It is how the table began, and a first-time GM should not be one tap from losing all of it."""

    logged_as = "play_tonight"
    undoable = False

    title: str
    kit: KitKey

    def text(self) -> str:
        return f"{self.title} is ready to play, with {KITS[self.kit].name}"


def set_up_evening(table: Table, starter: str, game: str) -> Line:
    table.put(KitChoice(kit=game))
    table.put(Hints(step=0))
    add_pack(table, STARTERS[starter].pack())
    return EveningSetUp(title=STARTERS[starter].title, kit=game)


class HintTurned(GmLine):
    logged_as = "show_hint"
    says = "The GM read a hint"
    quiet = True


class ShowHint(Action):
    """Go on to another of Play tonight's five hints, counted from 0. With no `step` they are put away."""

    type: Literal["show_hint"]
    who = Who.GM
    step: Step = len(HINTS)

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return table.one(Hints).step < len(HINTS)

    def play(self, table: Table, actor: Seat) -> Line | None:
        if table.glance.one(Hints).step == self.step:
            return None
        table.put(Hints(step=self.step))
        return HintTurned()
