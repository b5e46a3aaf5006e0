"""Tables that toss as fast as they are answered, each toss waited for on all six screens."""

import asyncio
import json
import re
import time
from urllib.parse import urlencode

from websockets.asyncio.client import connect

from tests.support.group import PLAYERS

REVISION = re.compile(r'data-revision="(\d+)"')


class Tosser:
    """One table's sockets and one bare keep-alive connection: httpx would cost more than the server does."""

    def __init__(self, group, route="json"):
        """By the `form` route it posts as a phone's page does."""
        self._post = {"json": self._post_json, "form": self._post_form}[route]
        self.group = group
        self.tosses = 0
        self.largest_push = 0

    async def open(self, screens=(*PLAYERS, "GM", "TV"), watching=None):
        self._revision = self.group.view()["revision"]
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.group.server.port)
        self._sockets = [await watch(self.group, name, watching) for name in screens]
        return self

    async def close(self):
        self._writer.close()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def toss(self):
        giver, receiver = PLAYERS[self.tosses % 4], PLAYERS[(self.tosses + 1) % 4]
        self.tosses += 1
        return await self.act(giver, "toss", to=self.group.seat[receiver])

    async def act(self, by, type, **fields):
        """Gives the seconds until the last screen had it."""
        started = time.perf_counter()
        self._post(by, {"id": str(time.monotonic_ns()), "type": type, **fields})
        head = await self._reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self._revision += 1
        for socket in self._sockets:
            while int(REVISION.findall(push := await socket.recv())[-1]) < self._revision:
                pass
            self.largest_push = max(self.largest_push, len(push.encode()))
        return time.perf_counter() - started

    def _post_json(self, giver, toss):
        self._send(
            f"/api/tables/{self.group.code}/actions", f"Authorization: Bearer {self.group.key[giver]}", json.dumps(toss)
        )

    def _post_form(self, giver, toss):
        code, seat = self.group.code, self.group.seat[giver]
        headers = (
            f"Origin: http://127.0.0.1\r\nCookie: cooltable_{code}_{seat}={self.group.key[giver]}\r\nHX-Request: true"
        )
        self._send(f"/t/{code}/act?as={seat}", headers, urlencode(toss))

    def _send(self, path, headers, body):
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\nContent-Length: {len(body)}"
        self._writer.write(f"{head}\r\n\r\n{body}".encode())


async def watch(group, name, server=None):
    address = f"ws://127.0.0.1:{(server or group.server).port}/t/{group.code}/live"
    socket = await connect(address, additional_headers=group.headers(name), proxy=None, max_size=None)
    await socket.recv()
    return socket


async def tosses_a_second(groups, seconds):
    tossers = [await Tosser(group).open() for group in groups]

    async def toss_for(tosser, seconds):
        deadline = time.perf_counter() + seconds
        while time.perf_counter() < deadline:
            await tosser.toss()

    await asyncio.gather(*(toss_for(tosser, 1) for tosser in tossers))
    before, started = sum(tosser.tosses for tosser in tossers), time.perf_counter()
    await asyncio.gather(*(toss_for(tosser, seconds) for tosser in tossers))
    rate = (sum(tosser.tosses for tosser in tossers) - before) / (time.perf_counter() - started)
    await asyncio.gather(*(tosser.close() for tosser in tossers))
    return rate
