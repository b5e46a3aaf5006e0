"""The address in a table's QR code, which the GM may pick from among this machine's.

Screens share what is drawn here, so none of it comes from a request. A choice is about this machine and this
evening's network, so it is kept in memory and is no part of the table.
"""

from weakref import WeakSet

from starlette.requests import HTTPConnection

from app.play.open_table import OpenTable
from app.rules.refusal import NotFound
from app.views.look import Look, view
from app.web import network
from app.web.access import tables_of
from app.web.addresses import address_for_others, is_only_this_machine


@view
class Choice:
    ip: str
    adapter: str
    chosen: bool
    link: str


@view
class Invitation:
    address: str
    code: str
    choices: tuple[Choice, ...] = ()


class Invitations:
    def __init__(self) -> None:
        self.port: int | None = None
        """Set by a server that answers on all this machine's addresses, and has no public one and no proxy."""
        self._chosen: dict[str, str] = {}
        self._last_offered: tuple[network.Address, ...] = ()
        self._up_to_date: WeakSet[object] = WeakSet()
        """The watchers that have drawn their screens again since the addresses last changed."""

    def _offered(self) -> tuple[network.Address, ...]:
        offered = network.machine_addresses() if self.port else ()
        if offered != self._last_offered:
            self._last_offered, self._up_to_date = offered, WeakSet()
        return offered

    def _redraw_if_stale(self, table: OpenTable | None) -> None:
        """No move marks a change of network, so open screens keep the old drawing, and new sockets are sent it."""
        self._offered()
        if self.port and table and table.watcher and table.watcher not in self._up_to_date:
            self._up_to_date.add(table.watcher)
            table.watcher.table_changed(None)

    def _ip(self, code: str, offered: tuple[network.Address, ...]) -> str:
        return next((each for each in offered if each.ip == self._chosen.get(code)), offered[0]).ip

    def shown(self, look: Look) -> Invitation | None:
        if not (offered := self._offered()):
            return None
        ip = self._ip(look.code, offered)
        choices = (Choice(*each, each.ip == ip, look.link("address", ip=each.ip)) for each in offered)
        return Invitation(f"http://{ip}:{self.port}", look.code, tuple(choices) if look.viewer.is_gm else ())

    def choose(self, table: OpenTable, ip: str) -> None:
        found = any(each.ip == ip for each in self._offered())
        if found:
            self._chosen[table.code] = ip
        # Either way, since a refused address may be one that the screens still list.
        if table.watcher:
            table.watcher.table_changed(None)
        if not found:
            raise NotFound("not_found", "This computer does not have that address now. Pick another.")

    def _shared_address(self, connection: HTTPConnection, code: str) -> str | None:
        """`None` for a page that came through a proxy, a container's port or a name, which knows better than we do."""
        url, offered = connection.url, self._offered()
        if not offered or url.scheme != "http":
            return None
        host = url.hostname or ""
        is_ours = is_only_this_machine(host) or any(each.ip == host for each in offered)
        same_port = url.netloc.endswith(f":{self.port}") or (self.port == 80 and ":" not in url.netloc)
        return f"http://{self._ip(code, offered)}:{self.port}" if is_ours and same_port else None

    def address(self, connection: HTTPConnection, code: str) -> str:
        return self._shared_address(connection, code) or address_for_others(connection)

    def of_its_own(self, connection: HTTPConnection, code: str) -> Invitation | None:
        """What this one page shows in place of the shared invitation, if anything. The shared one catches up too."""
        self._redraw_if_stale(tables_of(connection).open.get(code))
        return None if self._shared_address(connection, code) else Invitation(address_for_others(connection), code)


invitations = Invitations()
