"""Notes and pictures, which are too large to be actions. They are worked on away from the loop that serves play."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from app.play.open_table import OpenTable, Reply
from app.play.scene.backdrop import make_backdrop
from app.play.scene.decoding import decode_notes
from app.rules.scene.importing import add_scenario, checked_script, edit_scenario
from app.rules.scene.locations import Location
from app.rules.scene.picture_changes import set_picture

T = TypeVar("T")

# One picture at a time, since one can take a quarter of a gigabyte while it is scaled.
_PICTURE_THREAD = ThreadPoolExecutor(1, "cooltable-pictures")
_NOTES_THREAD = ThreadPoolExecutor(1, "cooltable-notes")


async def on_notes_thread(work: Callable[[], T]) -> T:
    """For anything that goes through a whole scenario."""
    return await asyncio.get_running_loop().run_in_executor(_NOTES_THREAD, work)


async def keep_notes(table: OpenTable, gm: str | None, data: bytes, name: str | None, replacing: str | None) -> Reply:
    script = await on_notes_thread(lambda: checked_script(decode_notes(data, name)))
    if replacing:
        return await table.change(lambda draft: edit_scenario(draft, replacing, script), gm)
    return await table.change(lambda draft: add_scenario(draft, script), gm)


async def keep_picture(table: OpenTable, gm: str | None, location: str, data: bytes, name: str | None) -> Reply:
    table.reader.check_exists(Location, location)
    jpeg = await asyncio.get_running_loop().run_in_executor(_PICTURE_THREAD, make_backdrop, data, name)
    return await table.change(lambda draft: set_picture(draft, location, jpeg), gm)
