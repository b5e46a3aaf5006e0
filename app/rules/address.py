"""The address that the GM has confirmed for inviting players, such as a tunnel's."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.action import Action, Who
from app.rules.line import GmLine, Line
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table

_BYTE = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
# A name's last part starts with a letter, or a browser would read it as a number: `127.1` is this machine.
_HOST = rf"{_BYTE}(?:\.{_BYTE}){{3}}|\[[0-9a-f]*:[0-9a-f:]+\]|(?:[a-z0-9-]+\.)*[a-z][a-z0-9-]*"
_ADDRESS = re.compile(rf"(https?)://({_HOST})(?::([1-9]\d{{0,4}}))?(?:/|/t/\S*)?", re.ASCII)


def _as_a_browser_writes_it(typed: str) -> str:
    match = _ADDRESS.fullmatch(typed.strip().lower())
    if match is None or int(match[3] or 0) > 65535:
        raise ValueError("must be written like https://tuesday.example.org, with no path")
    scheme, host, port = match.groups()
    usual = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}{'' if usual else f':{port}'}"


Origin = Annotated[str, StringConstraints(max_length=300), AfterValidator(_as_a_browser_writes_it)]


class ConfirmedAddress(Single):
    stored_as = "confirmed_addresses"
    noun = "address"
    # It leads to this server, and an export is for another.
    exported = False

    address: str = ""


class AddressSet(GmLine):
    logged_as = "set_address"
    undoable = False
    quiet = True

    confirmed: bool

    def text(self) -> str:
        return "Invitations give a new address" if self.confirmed else "Invitations give the server’s own address"


class SetAddress(Action):
    """Choose the address in this table's QR codes and links. A server's `--public-url` wins over it."""

    type: Literal["set_address"]
    who = Who.GM
    address: Origin | None = Field(None, description="Leave it out to go back to the server's own.")

    def play(self, table: Table, actor: Seat) -> Line | None:
        address = self.address or ""
        if table.one(ConfirmedAddress).address == address:
            return None
        table.put(ConfirmedAddress(address=address))
        return AddressSet(confirmed=bool(address))
