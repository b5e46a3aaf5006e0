"""What a browser is shown at a table's address, given the cookies that it holds."""

from dataclasses import dataclass

from fastapi import Request, Response

from app.play.open_table import OpenTable
from app.play.randomness import digest
from app.rules.seats.keys import Key
from app.rules.viewer import TV_HOLDER
from app.views.table.seats import my_removed_seat, newest_recovery_link
from app.web import cookies
from app.web.access import Access, names_its_key
from app.web.addresses import prefix_of
from app.web.pages.entering import door_page, join_page, link_to


@dataclass(frozen=True, slots=True)
class Welcome:
    """What the GM of a new table is told."""

    recovery_link: str | None
    recovery_serial: int
    imported: bool


def welcome(request: Request, access: Access) -> Welcome:
    link = cookies.key_for(request, access.table.code, cookies.RECOVERY)
    works = link and access.viewer.is_gm and access.table.reader.get(Key, digest(link))
    address = link_to(request, access.table, link, to_keep=True) if link and works else None
    return Welcome(address, newest_recovery_link(access.look()), "imported" in request.query_params)


def _seat_keys(request: Request, table: OpenTable) -> dict[str, str]:
    held = {holder: key for code, holder, key in cookies.held(request) if code == table.code}
    return {holder: key for holder, key in held.items() if holder not in (TV_HOLDER, cookies.RECOVERY)}


def fell_back_to_tv(request: Request, access: Access) -> bool:
    """A browser that has lost its seat wants the door, though it may still hold the TV's key."""
    return access.viewer.seat is None and not names_its_key(request) and bool(_seat_keys(request, access.table))


def door(request: Request, table: OpenTable) -> Response:
    wanted = request.query_params.get("as")
    for holder, key in _seat_keys(request, table).items():
        if wanted in (None, holder) and (seat := my_removed_seat(table.reader, digest(key))):
            here = f"{prefix_of(request)}/t/{table.code}/removed?as={seat.id}"
            return door_page(request, table, "pages/removed.html", seat=seat, here=here)
    return join_page(request, table)
