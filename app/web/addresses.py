"""Where other devices can reach this server."""

import ipaddress
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

import segno
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web import network

Reach = Literal["machine", "network", "anyone"]

_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")


def lan_address() -> str | None:
    return next((address.ip for address in network.machine_addresses()), None)


def is_only_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def reach_of(address: str) -> Reach:
    """Who could open it, going only by how it is written."""
    try:
        host = urlsplit(address).hostname or ""
    except ValueError:
        return "machine"
    if is_only_this_machine(host):
        return "machine"
    try:
        return "anyone" if ipaddress.ip_address(host).is_global else "network"
    except ValueError:
        return "network" if "." not in host or host.endswith(_LOCAL_ENDINGS) else "anyone"


def listens_everywhere(settings: Settings) -> bool:
    return settings.host in ("0.0.0.0", "::", "")


def offers_own_addresses(settings: Settings) -> bool:
    """Behind a proxy, this machine's addresses are no use to those at the table, and none of their business."""
    return listens_everywhere(settings) and not settings.public_url and not settings.trusted_proxies


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


def is_https(connection: HTTPConnection) -> bool:
    """As the browser sees it. A server with a public address may also be reached directly, over plain HTTP."""
    direct = connection.headers.get("origin", "").startswith("http:")
    return connection.scope["scheme"] == "https" or (settings_of(connection).public_url[:6] == "https:" and not direct)


def address_for_phones(settings: Settings, port: int) -> str | None:
    """With no request to go by. `None` if only this machine can reach the server."""
    if settings.public_url:
        return settings.public_url
    if listens_everywhere(settings):
        return (lan := lan_address()) and f"http://{lan}:{port}"
    return None if is_only_this_machine(settings.host) else local_address(settings, port)


def local_address(settings: Settings, port: int) -> str:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return f"http://{'localhost' if listens_everywhere(settings) else host}:{port}{settings.prefix}"


def prefix_of(connection: HTTPConnection) -> str:
    return str(connection.scope.get("root_path", ""))


@lru_cache(maxsize=256)
def qr_svg(address: str) -> Markup:
    drawing = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, dark="#10231c", light="#fffdf6")
    return Markup('<div class="qr" role="img" aria-label="A QR code to scan with a phone">{}</div>').format(
        Markup(drawing)
    )


def go_to(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(f"{prefix_of(connection)}{path}", 303)
