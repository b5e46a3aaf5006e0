"""How far each seat has read, in anything that can wait unread."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotFound
from app.rules.seat import Seat
from app.rules.seats.removal import RemovedSeat
from app.rules.table import Table
from app.rules.viewer import Viewer

Topics = Callable[[Reader, Viewer], Iterable[str]]

_TOPICS: list[Topics] = []


def readable(topics: Topics) -> Topics:
    """Marks a function that lists what a seat may mark as read: a name such as `messages`, or records' ids."""
    _TOPICS.append(topics)
    return topics


class ReadMarks(Record):
    """The marks of the seat with the same id. They outlast its removal, so that no undoable move writes them."""

    stored_as = "read_marks"
    noun = "read mark"
    most = Seat.most + RemovedSeat.most

    upto: dict[Id, int]
    """For each topic, the revision at which the seat last saw it."""


def read_upto(table: Reader, viewer: Viewer, topic: str) -> int:
    """Whatever came at a later revision is unread."""
    marks = table.glance.get(ReadMarks, viewer.holder)
    return marks.upto.get(topic, 0) if marks else 0


class MarkedRead(Line):
    """Every commit needs an entry. This one is in nobody's log."""

    logged_as = "mark_read"
    says = "Something was read"
    undoable = False
    quiet = True

    def shown_to(self, viewer: Viewer) -> Line | None:
        return None


class MarkRead(Action):
    """Stop something from waiting for you: `messages`, or a handout's id. It leaves no line in any log."""

    type: Literal["mark_read"]
    who = Who.ANYONE
    topic: Id
    upto: Annotated[int, Field(ge=1)] | None = Field(None, description="The revision that you saw, if not the newest.")

    def play(self, table: Table, actor: Seat) -> Line:
        glance = table.glance
        topics = {topic for listed in _TOPICS for topic in listed(glance, actor.viewer)}
        if self.topic not in topics:
            raise NotFound("not_found", "There is no such thing to read. Check the screen and try again.")
        for marks in glance.all(ReadMarks):
            if not (glance.get(Seat, marks.id) or glance.get(RemovedSeat, marks.id)):
                table.remove(marks)
        old = glance.get(ReadMarks, actor.id)
        upto = {topic: revision for topic, revision in old.upto.items() if topic in topics} if old else {}
        seen = min(self.upto or table.revision, table.revision)
        upto[self.topic] = max(seen, upto.get(self.topic, 0))
        table.put(ReadMarks(id=actor.id, upto=upto))
        return MarkedRead()
