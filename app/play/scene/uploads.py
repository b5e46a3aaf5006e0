"""Notes and pictures, which are too large to be actions. They are worked on away from the loop that serves play."""

import asyncio
import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from app.play.open_table import OpenTable, Reply
from app.play.scene.backdrop import make_backdrop
from app.play.scene.converting import Asked, convert
from app.play.turns import Turns
from app.rules.line import Line
from app.rules.scene.importing import add_scenario, checked_script, edit_scenario
from app.rules.scene.locations import Location
from app.rules.scene.notes.matching import matched
from app.rules.scene.picture_changes import set_picture
from app.rules.scene.scenario import Scenario
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.store.rows import Receipt

T = TypeVar("T")

# One picture at a time, since the largest can take a gigabyte while it is decoded.
_PICTURES = Turns("pictures")
_NOTES = Turns("notes")


async def on_notes_thread(table: OpenTable, work: Callable[[], T]) -> T:
    """For anything that goes through a whole scenario."""
    return await _NOTES.run(table.code, work)


@dataclass(frozen=True, slots=True)
class Upload:
    data: bytes
    file_name: str | None
    sender: Viewer
    key: str
    id: str | None = None
    """Made up by the client. It shares one space with the ids of that seat's actions."""
    agreed: str | None = None
    """As for `OpenTable.act`."""

    def receipt(self, purpose: str, target: str | None) -> Receipt | None:
        if self.id is None:
            return None
        digest = hashlib.sha256(json.dumps([purpose, target]).encode() + self.data)
        return Receipt(self.sender.holder, self.id, digest.hexdigest()[:32])


async def keep_notes(
    table: OpenTable, upload: Upload, replacing: str | None = None, format: Asked | None = "shorthand"
) -> Reply:
    """With no `format`, the file shows which it is in."""
    script = await on_notes_thread(
        table, lambda: checked_script(convert(upload.data, upload.file_name, format=format).text)
    )
    if replacing and (old := table.reader.get(Scenario, replacing)):
        # The rule finds this work done, unless the notes have changed again meanwhile.
        script = await on_notes_thread(table, partial(matched, old.script, script))

    def rule(draft: Table) -> Line:
        return edit_scenario(draft, replacing, script) if replacing else add_scenario(draft, script)

    receipt = await asyncio.to_thread(upload.receipt, "notes", replacing)
    return await table.change(rule, upload.sender.seat, upload.key, receipt=receipt, agreed=upload.agreed)


async def keep_picture(table: OpenTable, upload: Upload, location: str) -> Reply:
    receipt = await asyncio.to_thread(upload.receipt, "picture", location)
    # A repeat is answered before its picture is scaled again, and even if its location has gone since.
    if reply := await table.first_reply(receipt):
        return reply
    table.reader.check_exists(Location, location)
    jpeg = await _PICTURES.run(table.code, make_backdrop, upload.data, upload.file_name)

    def rule(draft: Table) -> Line:
        return set_picture(draft, location, jpeg)

    return await table.change(rule, upload.sender.seat, upload.key, receipt=receipt, agreed=upload.agreed)
