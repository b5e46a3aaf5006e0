"""The ways of coming by a key. Each makes one here, and stores only its digest."""

from dataclasses import dataclass

from app.play.open_table import OpenTable
from app.play.randomness import digest, new_key
from app.rules.line import Line
from app.rules.seats import keys, knocks, seating
from app.rules.table import Table


@dataclass(frozen=True, slots=True)
class Admission:
    seat: str
    """A seat's id, or `tv`."""
    key: str


async def join(table: OpenTable, name: str) -> Admission:
    key = new_key()

    def sit_down(draft: Table) -> Line:
        line = seating.join(draft, name)
        keys.grant(draft, str(draft.created), digest(key))
        return line

    return Admission(str((await table.change(sit_down)).created), key)


async def grant(table: OpenTable, holder: str, use: keys.Use = "key", *, asked_by: str | None = None) -> Admission:
    """`asked_by` is the GM's key, unless it is whoever runs the server that asks."""
    key = new_key()
    await table.change(lambda draft: keys.grant(draft, holder, digest(key), use), key=asked_by)
    return Admission(holder, key)


async def redeem(table: OpenTable, link: str) -> Admission:
    key = new_key()
    reply = await table.change(lambda draft: keys.redeem(draft, digest(link), digest(key)))
    return Admission(str(reply.created), key)


async def knock(table: OpenTable, holder: str) -> Admission:
    """The key opens nothing until the GM lets the device in."""
    key = new_key()
    await table.change(lambda draft: knocks.knock(draft, holder, digest(key)))
    return Admission(holder, key)
