"""Notes and pictures, which are too large to be actions. They are worked on away from the loop that serves play."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.play.open_table import OpenTable, Reply
from app.play.scene.backdrop import LONGEST_SIDE, make_backdrop
from app.play.scene.converting import Asked, convert
from app.play.turns import Turns
from app.play.uploads import Upload
from app.rules.line import Line
from app.rules.record import Record
from app.rules.scene.importing import add_scenario, checked_script, edit_scenario
from app.rules.scene.locations import Location
from app.rules.scene.notes.matching import matched
from app.rules.scene.picture_changes import set_picture
from app.rules.scene.scenario import Scenario
from app.rules.table import Table

T = TypeVar("T")

# One picture at a time, since the largest can take a gigabyte while it is decoded.
_PICTURES = Turns("pictures")
_NOTES = Turns("notes")


async def on_notes_thread(table: OpenTable, work: Callable[[], T]) -> T:
    """For anything that goes through a whole scenario."""
    return await _NOTES.run(table.code, work)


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
    return await keep_scaled(table, upload, Location, location, lambda draft, jpeg: set_picture(draft, location, jpeg))


async def keep_scaled(
    table: OpenTable,
    upload: Upload,
    kind: type[Record],
    id: str | None,
    rule: Callable[[Table, bytes], Line],
    longest_side: int = LONGEST_SIDE,
) -> Reply:
    """Gives `rule` the picture as a JPEG. It is for the record of this kind and id, or with no id for a new one."""
    receipt = await asyncio.to_thread(upload.receipt, "picture", id)
    # A repeat is answered before its picture is scaled again, and even if what it was for has gone since.
    if reply := await table.first_reply(receipt):
        return reply
    if id is not None:
        table.reader.check_exists(kind, id)
    jpeg = await _PICTURES.run(table.code, make_backdrop, upload.data, upload.file_name, longest_side)
    return await table.change(
        lambda draft: rule(draft, jpeg), upload.sender.seat, upload.key, receipt=receipt, agreed=upload.agreed
    )
