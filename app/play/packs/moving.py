"""Making packs and adding them, away from the loop that serves play."""

import asyncio
import hashlib
from collections.abc import AsyncIterable, Collection
from dataclasses import replace

from app.play.open_table import OpenTable, Reply
from app.play.packs.reading import read_pack
from app.play.packs.writing import pack_file
from app.play.scratch_file import scratch_file
from app.play.turns import Turns
from app.play.uploads import Upload
from app.rules.battle.battle import Battle
from app.rules.packs.adding import add_pack, read_notes_in
from app.rules.packs.making import Packing
from app.rules.packs.pack import Pack
from app.rules.refusal import NotNow, StorageDown
from app.rules.scene.pictures import Picture
from app.store.rows import Receipt

# One pack at a time is in memory, since the largest takes a few hundred megabytes.
_PACKS = Turns("packs")


async def _made(table: OpenTable, name: str, chosen: Collection[str] | None) -> Pack:
    packing = await asyncio.to_thread(Packing, table.reader, chosen)
    jpegs = {picture.id: picture.jpeg for id in packing.pictures for picture in await table.stored(Picture, id=id)}
    if len(jpegs) < len(packing.pictures):
        raise NotNow("prep_changed", "A picture was cleared while the pack was being made. Try again.")
    return await asyncio.to_thread(packing.pack, name, jpegs, await table.stored(Battle))


async def file_of(table: OpenTable, name: str, chosen: Collection[str] | None = None) -> bytes:
    async with _PACKS.turn(table.code):
        return await asyncio.to_thread(pack_file, await _made(table, name, chosen))


async def _keep(table: OpenTable, pack: Pack, upload: Upload, receipt: Receipt | None) -> Reply:
    await asyncio.to_thread(read_notes_in, pack)
    seat, agreed = upload.sender.seat, upload.agreed
    return await table.change(
        lambda draft: add_pack(draft, pack), seat, upload.key, receipt=receipt, agreed=agreed, slow=True
    )


async def copy_pack(source: OpenTable, name: str, chosen: Collection[str], to: OpenTable, upload: Upload) -> Reply:
    """`upload` is from the GM of `to`, and its data is whatever was sent to ask for this."""
    receipt = upload.receipt("pack", source.code)
    if reply := await to.first_reply(receipt):
        return reply
    async with _PACKS.turn(source.code):
        return await _keep(to, await _made(source, name, chosen), upload, receipt)


async def keep_pack(table: OpenTable, chunks: AsyncIterable[bytes], upload: Upload) -> Reply:
    """The file waits its turn on disk, so `upload` need hold no data."""
    digest = hashlib.sha256()
    try:
        async with scratch_file() as file:
            async for chunk in chunks:
                digest.update(chunk)
                await asyncio.to_thread(file.write, chunk)
            receipt = replace(upload, data=digest.digest()).receipt("pack", None)
            if reply := await table.first_reply(receipt):
                return reply
            async with _PACKS.turn(table.code):
                return await _keep(table, await asyncio.to_thread(read_pack, file), upload, receipt)
    except OSError as error:
        raise StorageDown("storage_down", "The server has no room to check that file. Try again later.") from error
