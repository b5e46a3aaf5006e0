"""Who is asking, and at which table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode, urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.play.open_table import OpenTable, no_key
from app.play.randomness import digest
from app.play.tables import Tables
from app.rules.action import Action
from app.rules.refusal import Malformed, NotFound, NotYours
from app.rules.seats.keys import Key
from app.rules.viewer import Viewer
from app.views.look import Look
from app.web import cookies
from app.web.addresses import prefix_of, settings_of
from app.web.guards import guards_of


@dataclass(frozen=True, slots=True)
class Access:
    table: OpenTable
    viewer: Viewer
    key: str
    root: str
    """The path prefix that this server is under, if any."""

    def look(self) -> Look:
        return Look(self.table.state, self.viewer, self.table.presence.seats)

    def url(self, page: str = "", **query: object) -> str:
        """The path of this viewer's screen, or of `/t/{code}/{page}` for them."""
        path = f"{self.root}/t/{self.table.code}/{page}".rstrip("/")
        return f"{path}?{urlencode({'as': self.viewer.holder, **query})}"

    def check_is_gm(self) -> None:
        if not self.viewer.is_gm:
            raise NotYours("not_yours", "Only the GM can do that.")


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def table_by_code(connection: HTTPConnection) -> OpenTable:
    """For the routes that need no key."""
    code, guards = connection.path_params["code"], guards_of(connection)
    table = await tables_of(connection).find(code)
    if table:
        await table.refresh()
    # A guesser is refused right codes too, or the refusal would tell them apart. Key holders play on.
    if not guards.may_guess(connection) and not (table and _holds_a_key(connection, table)):
        guards.check_may_guess(connection)
    if table is None or table.gone:
        guards.wrong_code(connection, code)
        raise NotFound("no_table", "No table has that code. Check it with the GM, and type it again.")
    return table


def _holds_a_key(connection: HTTPConnection, table: OpenTable) -> bool:
    keys = [key for code, _, key in cookies.held(connection) if code == table.code]
    return any(map(table.viewer, (*keys, _bearer(connection) or "")))


def admit(connection: HTTPConnection) -> None:
    """For a post that needs no key, at a table."""
    check_origin(connection, required=False)
    guards_of(connection).entering(connection)


def check_origin(connection: HTTPConnection, *, required: bool) -> None:
    """Browsers send cookies with another site's posts and sockets too, but they say which site it was."""
    origin = connection.headers.get("origin")
    if origin is None and not required:
        return
    try:
        ours = urlsplit(origin or "").netloc.lower() == connection.headers.get("host", "?").lower()
    except ValueError:
        ours = False
    if not ours and (origin or "?") != settings_of(connection).public_origin:
        raise NotYours("wrong_origin", "That request came from another site. Open the table itself and try again.")


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme is meant for a proxy in front of us.
    return key.strip() if scheme.lower() == "bearer" else None


def names_its_key(connection: HTTPConnection) -> bool:
    """Otherwise the key is chosen from among the browser's cookies."""
    return _bearer(connection) is not None or bool(connection.query_params.get("as"))


def _key(connection: HTTPConnection, table: OpenTable) -> str | None:
    if (key := _bearer(connection)) is not None:
        return key
    if holder := connection.query_params.get("as"):
        found = cookies.key_for(connection, table.code, holder)
    else:
        found = _first_taken(connection, table)
    # Only for a key that works: any other refusal than "no key" would tell a guesser that the table exists.
    if found and connection.scope.get("method") not in ("GET", "HEAD") and table.viewer(found):
        check_origin(connection, required=True)
    return found


def _first_taken(connection: HTTPConnection, table: OpenTable) -> str | None:
    working = [
        (viewer.seat is None, table.reader.need(Key, digest(key)).serial, key)
        for code, _, key in cookies.held(connection)
        if code == table.code and (viewer := table.viewer(key))
    ]
    return min(working)[2] if working else None


def access_to(connection: HTTPConnection, table: OpenTable) -> Access | None:
    key = _key(connection, table)
    viewer = table.viewer(key) if key else None
    return Access(table, viewer, key, prefix_of(connection)) if key and viewer else None


async def to_act(connection: HTTPConnection) -> Access:
    """Trusts memory, since the commit that follows finds out whether it was behind."""
    table = await tables_of(connection).find(connection.path_params["code"])
    return (table and access_to(connection, table)) or await to_read(connection)


def paced(connection: HTTPConnection, access: Access, parse: Callable[[bytes], Action], body: bytes) -> Action:
    """Parse an action and count it against its seat. The pause is never counted, so never refused or traceable."""
    try:
        action = parse(body)
    except Malformed:
        _count_move(connection, access)
        raise
    if not action.anonymous:
        _count_move(connection, access)
    return action


def _count_move(connection: HTTPConnection, access: Access) -> None:
    guards_of(connection).acting(access.table.code, access.viewer.holder)


async def to_read(connection: HTTPConnection) -> Access:
    """Catches up with the store first, so that what is shown is current."""
    table = await tables_of(connection).find(connection.path_params["code"])
    if table:
        await table.refresh()
        if access := access_to(connection, table):
            return access
    raise no_key()


async def _viewing(connection: HTTPConnection, code: str) -> Access:
    access = await to_read(connection)
    if connection.scope["method"] not in ("GET", "HEAD"):
        _count_move(connection, access)
    return access


Viewing = Annotated[Access, Depends(_viewing)]
"""A route's parameter: any key of the table in the path."""


async def _gm(access: Viewing) -> Access:
    access.check_is_gm()
    return access


Gm = Annotated[Access, Depends(_gm)]
"""A route's parameter: the GM's key to the table in the path."""
