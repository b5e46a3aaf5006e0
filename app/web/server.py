"""Starting up: the port, the database, and what the terminal says."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Any

import segno
import uvicorn
import websockets.http11

from app.settings import Settings
from app.store.database import Database
from app.store.migrate import open_database
from app.web.addresses import address_for_phones, local_address
from app.web.app import create_app
from app.web.connections import LARGEST_HEAD, Connection
from app.web.invitations import invitations
from app.web.live.direct import DirectSocket
from app.web.warming import warm_up


class CannotListen(Exception):
    """The message is one line for whoever started the program."""


def run(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with _listen(settings) as listener:
        database = open_database(settings.database)
        config = configure(settings, database, listener.getsockname()[1])
        # A toss makes many short-lived objects, and what was made at start-up is never garbage.
        # The middle generation stays small, as every table waits while it is looked through.
        gc.freeze()
        gc.set_threshold(20_000, 4, 100)
        _greet(settings, listener.getsockname()[1], database.shown_as)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def configure(settings: Settings, database: Database, port: int) -> uvicorn.Config:
    app = create_app(settings, database)
    warm_up(app)
    invitations.serve(settings, port)
    # A socket's handshake is parsed a second time, by a library that would stop at 8 kB of cookies.
    websockets.http11.MAX_LINE_LENGTH = LARGEST_HEAD
    return uvicorn.Config(
        app,
        log_config=None,
        # An access log would show who pressed the pause.
        access_log=False,
        server_header=False,
        proxy_headers=False,
        http=Connection,
        ws=DirectSocket,
        ws_max_size=1024,
        # Compression would double each socket's memory, for pushes that are small already.
        ws_per_message_deflate=False,
        # Long enough for those who wait on a frozen Postgres to be given their 503.
        timeout_graceful_shutdown=5,
    )


def listening_options(host: str) -> dict[str, Any]:
    """`::` means every address, and phones are given an IPv4 one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return {"family": family, "dualstack_ipv6": host == "::" and socket.has_dualstack_ipv6(), "backlog": 2048}


def _listen(settings: Settings) -> socket.socket:
    try:
        listener = socket.create_server((settings.host, settings.port), **listening_options(settings.host))
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(f"Port {settings.port} is in use. Stop what has it, or choose another --port.") from None
        why = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotListen(
            f"Cannot listen on {settings.host}:{settings.port}: {why}. Check --host and --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _greet(settings: Settings, port: int, data: str) -> None:
    here, for_phones = local_address(settings, port), address_for_phones(settings, port)
    address = for_phones or here
    print(f"Cooltable is running. Stop it with Ctrl+C.\n\n  On this computer:  {here}")
    print(f"  On phones:         {address if for_phones else 'out of reach, as this is not listening on a network'}")
    encoding = sys.stdout.encoding or "utf-8"
    print(f"  Your data:         {data}\n".encode(encoding, errors="backslashreplace").decode(encoding))
    with suppress(UnicodeEncodeError):
        segno.make_qr(address).terminal(compact=True, border=2)
    sys.stdout.flush()
    if not settings.no_open:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
