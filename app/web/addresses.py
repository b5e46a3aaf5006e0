"""Where other devices can reach this server."""

import ipaddress
from functools import lru_cache

import segno
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.settings import Settings
from app.web import network


def lan_address() -> str | None:
    return next((address.ip for address in network.machine_addresses()), None)


def is_only_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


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


def address_for_others(connection: HTTPConnection) -> str:
    """The public address, else the one that this page came from, unless that is `localhost`: no use to a phone."""
    if public := settings_of(connection).public_url:
        return public
    url = connection.url
    if is_only_this_machine(url.hostname or "") and offers_own_addresses(settings_of(connection)):
        url = url.replace(hostname=lan_address() or url.hostname)
    return f"{url.scheme}://{url.netloc}{prefix_of(connection)}"


@lru_cache(maxsize=256)
def qr_svg(address: str) -> Markup:
    drawing = segno.make_qr(address, error="m").svg_inline(omitsize=True, border=3, dark="#10231c", light="#fffdf6")
    return Markup('<div class="qr" role="img" aria-label="A QR code to scan with a phone">{}</div>').format(
        Markup(drawing)
    )


def go_to(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(f"{prefix_of(connection)}{path}", 303)
