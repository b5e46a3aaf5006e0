"""A step on a roll that costs no point, which a higher system grants: a merit."""

from collections.abc import Sequence

from app.rules.reader import Reader
from app.rules.record import Record, kinds_of
from app.rules.refusal import NotFound
from app.rules.seat import Seat
from app.rules.table import Table


class FreeStep(Record):
    """Each kind says for itself when it can be used."""

    text: str
    """The player's words for it, which the roll shows."""

    @classmethod
    def at_hand(cls, table: Reader, seat: str) -> Sequence["FreeStep"]:
        """Those that this seat could use now."""
        raise NotImplementedError

    def use(self, table: Table, actor: Seat) -> None:
        """Spend it, or refuse."""
        raise NotImplementedError


def free_steps_of(table: Reader, seat: str) -> list[FreeStep]:
    return [step for kind in kinds_of(FreeStep) for step in kind.at_hand(table, seat)]


def free_step_words(table: Reader, seat: str | None, id: str | None) -> str:
    """For the odds of a roll that is yet to be made. Nothing, where the seat could not use it."""
    return next((step.text for step in free_steps_of(table, seat) if step.id == id), "") if seat and id else ""


def use_free_step(table: Table, actor: Seat, id: str) -> str:
    """Gives its words."""
    for kind in kinds_of(FreeStep):
        if (step := table.get(kind, id)) and step.text:
            step.use(table, actor)
            return step.text
    raise NotFound("not_found", "There is no such merit. Choose one of those that you have written.")
