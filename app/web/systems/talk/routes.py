"""Earlier messages, as a page and in the API."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from app.play.talk.earlier import messages_page
from app.rules.talk.messages import SHOWN
from app.views.talk.fields import MessageView, message_view
from app.views.talk.messages import message_row
from app.web.access import Viewing
from app.web.pages.table_page import table_page

router = APIRouter()


@dataclass(frozen=True)
class MessagesPage:
    messages: list[MessageView]


@router.get("/api/tables/{code}/messages")
async def read_messages(access: Viewing, before: str | None = None) -> MessagesPage:
    """50 messages that you may read, newest first. Page with `before`, the id of the last one that you have."""
    return MessagesPage([message_view(each) for each in await messages_page(access.table, access.viewer, before)])


@router.get("/t/{code}/messages", include_in_schema=False)
async def earlier_messages(request: Request, access: Viewing, before: str | None = None) -> Response:
    messages = await messages_page(access.table, access.viewer, before)
    look = access.look()
    rows = [message_row(look, message) for message in reversed(messages)]
    earlier = access.url("messages", before=rows[0].id) if len(rows) == SHOWN else None
    return table_page(request, access, "talk/page.html", rows=rows, earlier=earlier)
