"""The formulas that a seat keeps at hand."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.dice.plan import Written
from app.rules.fields import Id, folded
from app.rules.formulas import first_notation
from app.rules.formulas.formula import BadFormula
from app.rules.formulas.notation import refusal_of
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted

MOST_SAVED = 24


class SavedRoll(Record):
    """Its seat's own business, and the GM's."""

    stored_as = "saved_rolls"
    noun = "saved roll"
    found_by = ("seat",)

    seat: str
    formula: str

    @property
    def refusal(self) -> BadFormula | None:
        """Why one that 0.1.0 saved can no longer be rolled. Its `suggestion` is the new spelling."""
        return refusal_of(self.formula)

    def check(self, table: Reader) -> None:
        if self.refusal:
            first_notation.parse(self.formula)
        must(table.get(Seat, self.seat), "a saved roll without a seat")
        must(len(table.find(SavedRoll, "seat", self.seat)) <= MOST_SAVED, "a seat with too many saved rolls")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.seat != seat:
            return
        # All at once, so that the warning can count them.
        saved = table.glance.find(SavedRoll, "seat", seat)
        table.warn(f"{name_of(table, seat)}’s {counted(len(saved), 'saved roll')} will be forgotten.")
        for each in saved:
            table.remove(each)


class _SavedLine(Line):
    quiet = True

    seat: str
    who: str
    formula: str

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or viewer.seat == self.seat else None


class RollSaved(_SavedLine):
    logged_as = "save_roll"
    says = "{who} saved the roll {formula}"


class RollForgotten(_SavedLine):
    logged_as = "forget_roll"
    says = "{who} forgot the saved roll {formula}"


class SaveRoll(Action):
    """Keep a formula, with its label, for one-tap rolling."""

    type: Literal["save_roll"]
    who = Who.ANYONE
    formula: Written

    def play(self, table: Table, actor: Seat) -> Line:
        table.check_exists(Seat, actor.id)
        saved = table.glance.find(SavedRoll, "seat", actor.id)
        if any(folded(each.formula) == folded(self.formula) for each in saved):
            raise NotNow("already_saved", "That roll is saved already. Give this one another label.")
        if len(saved) >= MOST_SAVED:
            raise NotNow("table_full", f"A seat can save {MOST_SAVED} rolls. Forget one to make room.")
        table.put(SavedRoll(id=table.new_id("f"), seat=actor.id, formula=self.formula))
        return RollSaved(seat=actor.id, who=actor.name, formula=self.formula)


class ForgetRoll(Action):
    """Remove one of your saved rolls."""

    type: Literal["forget_roll"]
    who = Who.ANYONE
    saved: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.find(SavedRoll, "seat", seat.id))

    def play(self, table: Table, actor: Seat) -> Line:
        saved = table.need(SavedRoll, self.saved)
        if saved.seat != actor.id:
            raise NoSuch(SavedRoll)
        table.warn(f"Forget {saved.formula}?")
        table.remove(saved)
        return RollForgotten(seat=actor.id, who=actor.name, formula=saved.formula)
