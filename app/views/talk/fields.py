"""The messages' share of the API's view."""

from app.rules.talk.messages import SHOWN, Message, messages_for
from app.views.look import Look, view


@view
class MessageView:
    id: str
    seat: str
    text: str
    to: tuple[str, ...] | None
    """The seats whispered to; null for the whole table."""
    at: float


@view
class TalkFields:
    messages: tuple[MessageView, ...]
    """The latest 50 that you may read, newest first."""


def message_view(message: Message) -> MessageView:
    return MessageView(message.id, message.envelope.seat, message.text, message.envelope.to or None, message.at)


def talk_fields(look: Look) -> TalkFields:
    return TalkFields(tuple(map(message_view, messages_for(look, look.viewer, SHOWN))))
