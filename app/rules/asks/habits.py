"""How a player answered before, so that the same words can be answered again in one tap."""

from app.rules.asks.ask import Ask
from app.rules.fields import Id, folded
from app.rules.formulas.notation import refusal_of
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.table import Table


class Habit(Record):
    """A change of habit is a new record, so that a later answer never stands in the way of undoing an earlier one."""

    stored_as = "answer_habits"
    noun = "remembered answer"
    latest = 200
    found_by = ("seat",)

    seat: Id
    about: str = ""
    words: str = ""
    formula: str = ""
    move: str = ""
    """The key of a move on their sheet, in place of a formula."""

    def check(self, table: Reader) -> None:
        must(bool(self.formula) != bool(self.move), "a remembered answer that is neither dice nor a move")
        must(not self.formula or not refusal_of(self.formula), "remembered dice that cannot be rolled")


def habit_for(table: Reader, ask: Ask, seat: str) -> Habit | None:
    wanted = (ask.about, folded(ask.text))
    return next(
        (each for each in reversed(table.find(Habit, "seat", seat)) if (each.about, each.words) == wanted), None
    )


def latest_formula(table: Reader, seat: str) -> str:
    """Whatever the words were."""
    return next((each.formula for each in reversed(table.find(Habit, "seat", seat)) if each.formula), "")


def remember(table: Table, ask: Ask, seat: str, formula: str, move: str) -> None:
    old = habit_for(table.glance, ask, seat)
    if old is None or (old.formula, old.move) != (formula, move):
        id, words = table.new_id("h"), folded(ask.text)
        table.put(Habit(id=id, seat=seat, about=ask.about, words=words, formula=formula, move=move))
