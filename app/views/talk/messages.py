"""The messages that one seat may read, and its box for writing one."""

from collections.abc import Iterator
from itertools import islice

from app.rules.seat import Seat
from app.rules.talk.messages import SHOWN, Message, messages_for, unread_messages
from app.rules.talk.saying import may_take_back, may_whisper, take_back_deadline
from app.views.look import Look, view
from app.views.table.seats import Person, person
from app.views.waiting import Wait

ON_SCREEN = 12


@view
class MessageRow:
    id: str
    name: str
    colour: int
    text: str
    at: float
    mine: bool
    stand_in: bool
    to: tuple[str, ...]
    """The names of those whispered to."""
    only_to_me: bool
    reply_to: tuple[str, ...]
    """The other seats in a whisper that I can write to."""
    can_take_back: bool
    take_back_until: float | None


def message_row(look: Look, message: Message) -> MessageRow:
    envelope, viewer = message.envelope, look.viewer
    mine = envelope.seat == viewer.seat
    writer = look.get(Seat, envelope.seat)
    readers = [look.get(Seat, seat) for seat in envelope.to]
    partners = readers if mine else [writer] if readers else []
    can_take_back = may_take_back(envelope, viewer)
    return MessageRow(
        id=message.id,
        name=writer.name if writer else envelope.name,
        colour=writer.colour if writer else message.colour,
        text=message.text,
        at=message.at,
        mine=mine,
        stand_in=message.stand_in,
        to=tuple(seat.name if seat else name for seat, name in zip(readers, envelope.to_names, strict=True)),
        only_to_me=envelope.to == (viewer.seat,),
        reply_to=tuple(seat.id for seat in partners if seat),
        can_take_back=can_take_back,
        take_back_until=take_back_deadline(message.at, viewer) if can_take_back else None,
    )


@view
class Talk:
    rows: tuple[MessageRow, ...]
    """Oldest first."""
    earlier_link: str
    is_gm: bool
    can_whisper_to: tuple[Person, ...]
    """Those I can whisper to."""
    answering: MessageRow | None
    """The latest whisper, unless I have written to the table since. An empty box replies to it."""


def talk(look: Look) -> Talk:
    me = look.need(Seat, look.viewer.holder)
    messages = messages_for(look, look.viewer, ON_SCREEN + 1)
    rows = [message_row(look, message) for message in messages[:ON_SCREEN]]
    latest = next((row for row in rows if row.to or row.mine), None)
    return Talk(
        rows=tuple(reversed(rows)),
        earlier_link=look.link("messages", before=rows[-1].id) if len(messages) > ON_SCREEN else "",
        is_gm=me.is_gm,
        can_whisper_to=tuple(person(seat) for seat in look.all(Seat) if may_whisper(me, seat)),
        answering=latest if latest and latest.to else None,
    )


def unread(look: Look) -> Iterator[Message]:
    """Newest first, and no more than the API's view holds."""
    return islice(unread_messages(look, look.viewer), SHOWN)


def newest_unread(look: Look) -> int:
    """That message's revision, or 0. It has a region of its own, so that reading does not resend every message."""
    return next((message.revision for message in unread(look)), 0)


def waiting(look: Look) -> list[Wait]:
    pane = "play" if look.viewer.is_gm else "log"
    return [
        Wait(
            kind="message", id=each.id, text="A whisper" if each.envelope.to else "A message", pane=pane, at="messages"
        )
        for each in unread(look)
    ]
