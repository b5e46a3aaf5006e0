"""The address in a table's QR code and links, and whom it reaches.

It is the server's public address, else the one that the GM has confirmed, else one of this machine's. None of them
comes from a request. A choice among this machine's is about this evening's network, so it is kept only in memory.
"""

from weakref import WeakSet

from starlette.requests import HTTPConnection

from app.play.open_table import OpenTable
from app.rules.address import ConfirmedAddress
from app.rules.reader import Reader
from app.rules.refusal import NotFound
from app.rules.tv import TvSettings
from app.settings import Settings
from app.views.look import Look, view
from app.web import network
from app.web.addresses import Reach, is_only_this_machine, local_address, offers_own_addresses, prefix_of, reach_of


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
    reach: Reach
    is_fixed: bool
    """Whoever runs the server has set it."""
    is_confirmed: bool
    choices: tuple[Choice, ...]


class Invitations:
    def __init__(self) -> None:
        self.port: int | None = None
        """Set by a server that answers on all this machine's addresses, and has no public one and no proxy."""
        self._public = ""
        self._local = "http://localhost"
        self._chosen: dict[str, str] = {}
        self._last_offered: tuple[network.Address, ...] = ()
        self._up_to_date: WeakSet[OpenTable] = WeakSet()
        """The tables that have drawn their screens again since the addresses last changed."""

    def serve(self, settings: Settings, port: int) -> None:
        self.port = port if offers_own_addresses(settings) else None
        self._public, self._local = settings.public_url, local_address(settings, port)

    def _offered(self) -> tuple[network.Address, ...]:
        offered = network.machine_addresses() if self.port else ()
        if offered != self._last_offered:
            self._last_offered, self._up_to_date = offered, WeakSet()
        return offered

    def redraw_if_stale(self, table: OpenTable) -> None:
        """No move marks a change of network, so open screens keep the old drawing, and new sockets are sent it."""
        self._offered()
        if self.port and table not in self._up_to_date:
            self._up_to_date.add(table)
            table.followers.table_changed(None)

    def _ip(self, code: str, offered: tuple[network.Address, ...]) -> str:
        return next((each for each in offered if each.ip == self._chosen.get(code)), offered[0]).ip

    def address(self, table: Reader, code: str) -> str:
        """The one that others are given."""
        if given := self._public or table.one(ConfirmedAddress).address:
            return given
        offered = self._offered()
        return f"http://{self._ip(code, offered)}:{self.port}" if offered else self._local

    def own_address(self, connection: HTTPConnection, table: OpenTable) -> str:
        """For a link that the asker keeps: the address that they came by, if the shared one may be no use to them."""
        shared, url = self.address(table.reader, table.code), connection.url
        if self._public or is_only_this_machine(url.hostname or "") or shared.partition("://")[2] == url.netloc:
            return shared
        return f"{url.scheme}://{url.netloc}{prefix_of(connection)}"

    def for_gm(self, look: Look) -> Invitation:
        address = self.address(look, look.code)
        confirmed = not self._public and bool(look.one(ConfirmedAddress).address)
        offered = self._offered() if look.viewer.is_gm and not confirmed else ()
        choices = tuple(
            Choice(*each, each.ip == self._ip(look.code, offered), look.link("address", ip=each.ip)) for each in offered
        )
        return Invitation(address, look.code, reach_of(address), bool(self._public), confirmed, choices)

    def on_stage(self, look: Look) -> Invitation | None:
        return self.for_gm(look) if look.one(TvSettings).shows_code else None

    def choose(self, table: OpenTable, ip: str) -> None:
        found = any(each.ip == ip for each in self._offered())
        if found:
            self._chosen[table.code] = ip
        # Either way, since a refused address may be one that the screens still list.
        table.followers.table_changed(None)
        if not found:
            raise NotFound("not_found", "This computer does not have that address now. Pick another.")


invitations = Invitations()
