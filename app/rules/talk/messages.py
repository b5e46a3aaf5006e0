"""Messages and whispers. Their words are in one record and never in the log, so that taking one back leaves no copy."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

from pydantic import Field

from app.rules.entry import Write
from app.rules.fields import Id, Ids, Name, Text
from app.rules.invariants import must
from app.rules.read_marks import read_upto, readable
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.seat import PLAYER_COLOURS, Seat, gm_of
from app.rules.table import SERIALS_A_REVISION, Table
from app.rules.viewer import Viewer

TOPIC = "messages"
SHOWN = 50
KEPT = 2 * SHOWN
"""In play, of the table's messages and of each seat's whispers. The spare ones replace any that are taken back."""


class Envelope(Value):
    """Who wrote to whom. The names are copies, for when a seat has gone."""

    seat: Id
    name: Name
    to: Ids = ()
    """Empty for the whole table."""
    to_names: tuple[Name, ...] = ()

    def is_for(self, viewer: Viewer) -> bool:
        return viewer.seat is not None and (not self.to or viewer.seat == self.seat or viewer.seat in self.to)


class Message(Record):
    stored_as = "messages"
    noun = "message"
    most = KEPT * (Seat.most + 1)

    envelope: Envelope
    colour: Annotated[int, Field(ge=0, le=PLAYER_COLOURS)]
    text: Text
    at: Annotated[float, Field(ge=0, le=10**11)]
    stand_in: bool = False
    """The GM wrote it for that seat."""

    @property
    def revision(self) -> int:
        return self.serial // SERIALS_A_REVISION

    def check(self, table: Reader) -> None:
        envelope = self.envelope
        must(len(envelope.to) == len(envelope.to_names), "a whisper to someone with no name")
        if envelope.to:
            gm = gm_of(table).id
            must(envelope.seat == gm or envelope.to == (gm,), "a whisper between players")


class EarlierMessage(Message):
    """A message that has left play. With `latest` alone, one seat's whispers would crowd out the others' messages."""

    stored_as = "earlier_messages"
    latest = 0

    @classmethod
    def check_history(cls, stored: Reader) -> None:
        seats = {seat.id: seat for seat in stored.all(Seat)}
        table = Reader({Seat.stored_as: seats}, {})
        for message in stored.all(cls):
            message.check(table)


def file_away(table: Table) -> None:
    """Takes out of play the messages that are no longer among anyone's latest."""
    seated = {seat.id for seat in table.glance.all(Seat)}
    newer: Counter[str | None] = Counter()
    for message in reversed(table.glance.all(Message)):
        envelope = message.envelope
        piles: list[str | None] = [*seated.intersection((envelope.seat, *envelope.to))] if envelope.to else [None]
        if all(newer[pile] >= KEPT for pile in piles):
            table.remove(message)
            table.write(Write(EarlierMessage.stored_as, message.id, EarlierMessage(**dict(message))))
        for pile in piles:
            newer[pile] += 1


def messages_for(table: Reader, viewer: Viewer, most: int | None = None) -> list[Message]:
    """Those in play, newest first."""
    if viewer.seat is None:
        return []
    return list(islice((each for each in reversed(table.all(Message)) if each.envelope.is_for(viewer)), most))


def unread_messages(table: Reader, viewer: Viewer) -> Iterator[Message]:
    """Newest first. What was said before a seat joined does not wait for it."""
    if not messages_for(table, viewer, 1):
        return
    joined = table.need(Seat, viewer.holder).serial // SERIALS_A_REVISION
    seen = max(joined, read_upto(table, viewer, TOPIC))
    for message in reversed(table.all(Message)):
        if message.revision <= seen:
            return
        if message.envelope.is_for(viewer) and not _typed_by(message, viewer):
            yield message


def _typed_by(message: Message, viewer: Viewer) -> bool:
    return viewer.is_gm if message.stand_in else message.envelope.seat == viewer.seat


@readable
def _topics(table: Reader, viewer: Viewer) -> Iterable[str]:
    return (TOPIC,)
