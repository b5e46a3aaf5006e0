"""Paging through all the messages that a seat may read."""

from app.play.open_table import OpenTable
from app.play.past import PAGES
from app.rules.entry import revision_of
from app.rules.reader import NoSuch
from app.rules.table import SERIALS_A_REVISION
from app.rules.talk.messages import SHOWN, EarlierMessage, Message, messages_for
from app.rules.talk.saying import entry_of
from app.rules.viewer import Viewer
from app.store import history


async def messages_page(table: OpenTable, viewer: Viewer, before: str | None) -> list[Message]:
    """Newest first. `before` only marks a place, so it still serves once that message has been taken back."""
    revision = revision_of(entry_of(before), table.state.tag) if before else table.state.revision + 1
    if revision is None:
        raise NoSuch(Message)
    edge = revision * SERIALS_A_REVISION
    playing = [message for message in messages_for(table.reader, viewer) if message.serial < edge]
    filed: list[Message] = []
    while viewer.seat and len(filed) < SHOWN:
        # Any number may be others' whispers, so the search takes turns with other tables'.
        async with PAGES.turn(table.code):
            batch = await table.store.read(history.newest_records, table.code, EarlierMessage, history.PAGE, edge)
        filed += [message for message in batch if message.envelope.is_for(viewer)]
        if len(batch) < history.PAGE:
            break
        edge = batch[0].serial
    # One that left play during the search is in both lists.
    found = {message.id: message for message in (*playing, *filed)}
    return sorted(found.values(), key=lambda message: -message.serial)[:SHOWN]
