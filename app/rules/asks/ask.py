"""A roll that the GM has asked for, and its answers. Each answer is a record of its own, so it is undone alone."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from app.rules.dice.rolls import Roll, SecretRoll
from app.rules.fields import Id, Ids, TextOrBlank
from app.rules.follow_ups import follows
from app.rules.invariants import must
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record
from app.rules.scene.locations import Rank
from app.rules.scene.notes.note_line import Rating
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

MOST_OPEN = 20
LARGEST_TOTAL = 10**9
"""Multiplied dice can pass what a column holds."""

KeptTotal = Annotated[int, Field(ge=-LARGEST_TOTAL, le=LARGEST_TOTAL)]


def total_of(roll: Roll) -> int:
    return max(-LARGEST_TOTAL, min(roll.result.total, LARGEST_TOTAL))


class Ask(Record):
    """It lasts until it is closed, or its scene, fight or mission is over."""

    stored_as = "asks"
    noun = "asked roll"
    most = MOST_OPEN
    found_by = ("about", "against")

    seats: Ids
    text: TextOrBlank = ""
    about: str = ""
    """What it was opened for, such as `initiative` or `resist`. Blank when it is in the GM's own words."""
    subject: str = ""
    """An id that whoever opened it wants back, such as the fight's."""
    rating: Rating | None = None
    goal: KeptTotal | None = None
    """Typed, or else the result of the roll that it is `against`, which this follows through any boost."""
    against: Id | None = None
    steps_against: Rank = 0
    private: bool = False
    hide_goal: bool = False
    mission: Id | None = None

    def is_seen_by(self, viewer: Viewer) -> bool:
        return viewer.is_gm or not self.private or viewer.seat in self.seats

    def seats_seen_by(self, viewer: Viewer) -> tuple[str, ...]:
        """A player who is asked in private does not learn who else was."""
        return tuple(seat for seat in self.seats if viewer.is_gm or not self.private or seat == viewer.seat)

    def hides_goal(self, viewer: Viewer) -> bool:
        return self.hide_goal and not viewer.is_gm

    def check(self, table: Reader) -> None:
        must(self.seats, "a roll asked of nobody")
        seats = [table.get(Seat, seat) for seat in self.seats]
        must(all(seat and not seat.is_gm for seat in seats), "a roll asked of someone who is not a player")
        must(self.rating is None or self.goal is None, "an asked roll with both a rating and a goal")
        must(self.against is None or self.goal is not None, "an opposed roll with nothing to match")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.seats == (seat,):
            table.remove(self)
        elif seat in self.seats:
            table.put(self.but(seats=tuple(each for each in self.seats if each != seat)))


class Answer(Record):
    """It copies its roll's result, since an ask can stay open after the roll has gone out of play."""

    stored_as = "answers"
    noun = "answer"
    found_by = ("ask", "roll")

    ask: Id
    seat: Id
    roll: Id
    total: KeptTotal
    success: bool | None = None
    """By the roll's own formula. `verdict` has the last word."""

    @staticmethod
    def id_for(ask: Ask, seat: str) -> str:
        return f"{ask.id}-{seat}"

    def check(self, table: Reader) -> None:
        ask = table.get(Ask, self.ask)
        must(ask and self.seat in ask.seats, "an answer with no ask")
        must(ask and self.id == self.id_for(ask, self.seat), "an ask that one player answered twice")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if seat == self.seat:
            table.remove(self)


def asks_seen_by(table: Reader, viewer: Viewer) -> list[Ask]:
    """Oldest first."""
    return [ask for ask in table.all(Ask) if ask.is_seen_by(viewer)]


def asks_about(table: Reader, about: str, subject: str) -> list[Ask]:
    return [ask for ask in table.find(Ask, "about", about) if ask.subject == subject]


def need_ask(table: Reader, id: str, viewer: Viewer) -> Ask:
    ask = table.need(Ask, id)
    if not ask.is_seen_by(viewer):
        raise NoSuch(Ask)
    return ask


def answer_of(table: Reader, ask: Ask, seat: str) -> Answer | None:
    return table.get(Answer, Answer.id_for(ask, seat))


def answers_to(table: Reader, ask: Ask) -> list[Answer]:
    """In the order that they came, whoever may see them."""
    return table.find(Answer, "ask", ask.id)


def keep_answer(table: Table, ask: Ask, roll: Roll) -> None:
    id, success = Answer.id_for(ask, roll.seat), roll.result.success
    table.put(Answer(id=id, ask=ask.id, seat=roll.seat, roll=roll.id, total=total_of(roll), success=success))


def boosted_rolls(table: Table) -> Iterator[Roll | SecretRoll]:
    """The rolls whose steps this move has changed, as they are now."""
    for kind in (Roll, SecretRoll):
        for id in table.written(kind):
            was, roll = table.before.get(kind, id), table.glance.get(kind, id)
            if was and roll and was.steps != roll.steps:
                yield roll


@follows(Roll, SecretRoll)
def _follow_boosts(table: Table) -> None:
    """Not by glances: an ask that was closed before a boost must not come back with the old result."""
    for roll in boosted_rolls(table):
        for answer in table.find(Answer, "roll", roll.id):
            keep_answer(table, table.glance.need(Ask, answer.ask), roll)
        for ask in table.find(Ask, "against", roll.id):
            table.put(ask.but(goal=total_of(roll)))


def verdict(ask: Ask, answer: Answer) -> bool | None:
    """Whether it succeeded, whoever may know that. `None` where there was nothing to reach."""
    return answer.total >= ask.goal if ask.against and ask.goal is not None else answer.success


def verdict_seen_by(ask: Ask, answer: Answer, viewer: Viewer) -> bool | None:
    return None if ask.hides_goal(viewer) else verdict(ask, answer)
