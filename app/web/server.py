"""Starting up: the port, the database, and what the terminal says."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import segno
import uvicorn

from app.settings import Settings
from app.store.migrate import open_database
from app.web.addresses import address_for_phones, local_address
from app.web.app import create_app


class CannotListen(Exception):
    """The message is one line for whoever started the program."""


def run(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with _listen(settings) as listener:
        database = open_database(settings.database)
        config = uvicorn.Config(
            create_app(settings, database),
            log_config=None,
            # An access log would show who pressed the pause.
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=1024,
            # Compression would double each socket's memory, for pushes that are small already.
            ws_per_message_deflate=False,
            # Long enough for those who wait on a frozen Postgres to be given their 503.
            timeout_graceful_shutdown=5,
        )
        # A toss makes many short-lived objects, and what was made at start-up is never garbage.
        gc.freeze()
        gc.set_threshold(20_000, 20, 20)
        _greet(settings, listener.getsockname()[1], database.shown_as)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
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
    print(f"  Your data:         {data}\n".encode(errors="replace").decode(sys.stdout.encoding, errors="replace"))
    with suppress(UnicodeEncodeError):
        segno.make_qr(address).terminal(compact=True, border=2)
    sys.stdout.flush()
    if not settings.no_open:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
