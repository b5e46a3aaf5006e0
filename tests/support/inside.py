"""A real Cooltable on loopback, in a thread of this process, so that a test can change its limits and its network."""

import socket
import threading

import httpx
import uvicorn

from app.settings import Settings
from app.store.migrate import open_database
from app.web.invitations import invitations
from app.web.server import configure
from tests.support.server import PLAIN_HTTP, until


class ServerInside:
    def __init__(self, database, **settings):
        """It listens on loopback, whichever `host` it is told that it has."""
        self._settings = Settings(**{"database": str(database), "host": "127.0.0.1", "rate_limits": False, **settings})

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._server = uvicorn.Server(configure(self._settings, open_database(self._settings.database), self.port))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        until(lambda: self._server.started)
        self.http = httpx.Client(base_url=self.url, timeout=30, **PLAIN_HTTP)
        return self

    def __exit__(self, *_):
        self.http.close()
        self._server.should_exit = True
        self._thread.join(20)
        invitations.port = None
