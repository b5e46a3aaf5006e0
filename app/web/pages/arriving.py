"""What a browser is shown at a table's address, given the cookies that it holds."""

from dataclasses import dataclass

from fastapi import Request, Response

from app.play.open_table import OpenTable
from app.play.randomness import digest
from app.rules.seats.keys import Key
from app.rules.viewer import TV_HOLDER
from app.web import cookies
from app.web.access import Access, names_its_key
from app.web.pages.entering import join_page, link_to


@dataclass(frozen=True, slots=True)
class Welcome:
    """What the GM of a new table is told."""

    recovery_link: str | None


def welcome(request: Request, access: Access) -> Welcome:
    link = cookies.key_for(request, access.table.code, cookies.RECOVERY)
    works = link and access.viewer.is_gm and access.table.reader.get(Key, digest(link))
    return Welcome(link_to(request, access.table.code, link) if link and works else None)


def _seat_keys(request: Request, table: OpenTable) -> dict[str, str]:
    held = {holder: key for code, holder, key in cookies.held(request) if code == table.code}
    return {holder: key for holder, key in held.items() if holder not in (TV_HOLDER, cookies.RECOVERY)}


def fell_back_to_tv(request: Request, access: Access) -> bool:
    """A browser that has lost its seat wants the door, though it may still hold the TV's key."""
    return access.viewer.seat is None and not names_its_key(request) and bool(_seat_keys(request, access.table))


def door(request: Request, table: OpenTable) -> Response:
    return join_page(request, table)
