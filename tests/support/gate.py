"""A browser's only way out: a SOCKS proxy that leads the made-up host name to one server, and refuses all else."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.support.screens import HOST

NO_PASSWORD = b"\x05\x00"
GRANTED, REFUSED = (bytes([5, answer, 0, 1, 0, 0, 0, 0, 0, 0]) for answer in (0, 5))
BY_NAME = 3


class _Caller(socketserver.BaseRequestHandler):
    def read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)

    def destination(self):
        self.read(self.read(2)[1])
        self.request.sendall(NO_PASSWORD)
        if self.read(4)[3] != BY_NAME:
            return None
        return self.read(self.read(1)[0]).decode(), int.from_bytes(self.read(2))

    def handle(self):
        # Either end may hang up at any moment.
        with suppress(OSError, IndexError), socket.socket() as table:
            port = self.server.table_port
            if self.destination() != (HOST, port) or table.connect_ex(("127.0.0.1", port)):
                self.request.sendall(REFUSED)
                return
            self.request.sendall(GRANTED)
            other = {table: self.request, self.request: table}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)


@contextmanager
def gate(server):
    """Gives the proxy's port."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Caller) as proxy:
        proxy.daemon_threads, proxy.table_port = True, server.port
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
