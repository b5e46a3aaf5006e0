"""Writing a message, and taking it back. Both read only by glances, so neither stands in the way of an undo."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.entry import Write
from app.rules.fields import Id, Ids, Text
from app.rules.line import Line
from app.rules.reader import NoSuch, Reader
from app.rules.recall import recall_entry, recall_since
from app.rules.refusal import NotFound, NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.talk.messages import EarlierMessage, Envelope, Message, file_away, messages_for
from app.rules.undo import PLAYER_SECONDS
from app.rules.viewer import Viewer
from app.rules.words import listed

_LETTER = "m"


def entry_of(message: str) -> str:
    """The id of the log entry that made a message."""
    return "e" + message.removeprefix(_LETTER)


class MessageLine(Line):
    """It tells a message's readers that something was said, and never what."""

    undoable = False
    quiet = True

    message: Id
    envelope: Envelope

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if self.envelope.is_for(viewer) else None

    @property
    def is_private(self) -> bool:
        return bool(self.envelope.to)


class Said(MessageLine):
    logged_as = "say"

    def text(self) -> str:
        name, to = self.envelope.name, self.envelope.to_names
        return f"{name} whispered to {listed(to)}" if to else f"{name} wrote to the table"


class MessageTakenBack(MessageLine):
    logged_as = "take_back_message"

    who: str

    def text(self) -> str:
        whose = "" if self.who == self.envelope.name else f" from {self.envelope.name}"
        return f"{self.who} took back a {'whisper' if self.envelope.to else 'message'}{whose}"


def may_whisper(writer: Seat, reader: Seat) -> bool:
    return writer.is_gm != reader.is_gm


class Say(Action):
    """Write to the whole table, or whisper: a player to the GM, and the GM to any players."""

    type: Literal["say"]
    who = Who.ANYONE
    text: Text
    # An empty list is refused, since a whisper that has lost its readers must not go to everyone.
    to: Ids | None = Field(None, min_length=1, description="Seats. Leave it out to write to the whole table.")

    def play(self, table: Table, actor: Seat) -> Line:
        readers = [table.glance.need(Seat, seat) for seat in self.to or ()]
        if actor in readers:
            raise NotNow("whisper_to_self", "You cannot whisper to yourself. Choose someone else.")
        if not all(may_whisper(actor, reader) for reader in readers):
            raise NotNow("whisper_between_players", "Players can whisper only to the GM. Write to the GM or the table.")
        names = tuple(reader.name for reader in readers)
        envelope = Envelope(seat=actor.id, name=actor.name, to=self.to or (), to_names=names)
        id, stand_in = table.new_id(_LETTER), table.hand != actor.viewer
        table.put(
            Message(id=id, envelope=envelope, colour=actor.colour, text=self.text, at=table.now, stand_in=stand_in)
        )
        file_away(table)
        return Said(message=id, envelope=envelope)


def may_take_back(envelope: Envelope, viewer: Viewer) -> bool:
    return viewer.is_gm or envelope.seat == viewer.seat


def take_back_deadline(at: float, viewer: Viewer) -> float | None:
    """The GM's time never runs out."""
    return None if viewer.is_gm else at + PLAYER_SECONDS


class TakeBackMessage(Action):
    """Erase a message for everyone. Its writer has 30 seconds, and the GM any time."""

    type: Literal["take_back_message"]
    who = Who.ANYONE
    message: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(may_take_back(message.envelope, seat.viewer) for message in messages_for(table, seat.viewer))

    def play(self, table: Table, actor: Seat) -> Line:
        message = table.glance.get(Message, self.message)
        envelope, at, revision = (message.envelope, message.at, 0) if message else self._from_the_log(table, actor)
        if not envelope.is_for(actor.viewer):
            raise NoSuch(Message)
        if not may_take_back(envelope, table.hand):
            raise NotYours("not_yours", "You can take back only your own messages. Ask the GM.")
        if (deadline := take_back_deadline(at, table.hand)) and table.now > deadline:
            raise NotNow("too_late", f"You have {PLAYER_SECONDS} seconds to take back a message. Ask the GM.")
        if message is None:
            self._check_still_there(table, revision)
        if envelope.seat != actor.id:
            table.warn(f"Erase this message from {envelope.name} for everyone? That cannot be undone.")
        table.write(Write((Message if message else EarlierMessage).stored_as, self.message, None))
        return MessageTakenBack(message=self.message, envelope=envelope, who=actor.name)

    def _from_the_log(self, table: Table, actor: Seat) -> tuple[Envelope, float, int]:
        """The envelope, time and revision of a message that has left play."""
        try:
            entry = recall_entry(table, entry_of(self.message), actor.viewer).entry
        except NotFound:
            raise NoSuch(Message) from None
        if not isinstance(entry.line, Said) or entry.line.message != self.message:
            raise NoSuch(Message)
        return entry.line.envelope, entry.at, entry.revision

    def _check_still_there(self, table: Table, revision: int) -> None:
        lines = (trace.entry.line for trace in recall_since(table, revision))
        if any(isinstance(line, MessageTakenBack) and line.message == self.message for line in lines):
            raise NoSuch(Message)
