"""Many taps at once, each sent again under the same id until it is answered, as the pages do."""

import random
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.group import PLAYERS
from tests.support.server import PLAIN_HTTP, until


class Crowd:
    """Every player tosses without a break, through any of the servers, until the block ends."""

    def __init__(self, group, servers):
        self._group = group
        self._urls = [server.url for server in servers]
        self._stopping = threading.Event()
        self.tosses = []
        """(entry, giver, receiver) for each that was accepted."""
        self.troubles = Counter()

    def __enter__(self):
        self._start = dict(zip(PLAYERS, self._group.points(*PLAYERS), strict=True))
        self._threads = ThreadPoolExecutor(len(PLAYERS))
        self._players = [self._threads.submit(self._play, name) for name in PLAYERS]
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._threads.shutdown()
        for player in self._players:
            player.result()

    def plays_on(self, tosses=20):
        enough = len(self.tosses) + tosses
        until(lambda: len(self.tosses) >= enough or [player.result() for player in self._players if player.done()], 60)

    def expected_points(self):
        points = dict(self._start)
        for _, giver, receiver in self.tosses:
            points[giver] -= 1
            points[receiver] += 1
        return [points[name] for name in PLAYERS]

    def _play(self, name):
        chance = random.Random(name)
        with httpx.Client(headers=self._group.headers(name), timeout=30, **PLAIN_HTTP) as http:
            while not self._stopping.is_set():
                to = chance.choice([other for other in PLAYERS if other != name])
                response = self._deliver(http, chance, {"id": uuid.uuid4().hex, "to": self._group.seat[to]})
                if response.status_code == 200:
                    self.tosses.append((response.json()["entry"], name, to))
                else:
                    assert response.json()["error"] == "not_enough_points", response.text

    def _deliver(self, http, chance, toss):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            url = f"{chance.choice(self._urls)}/api/tables/{self._group.code}/actions"
            try:
                response = http.post(url, json={"type": "toss", **toss})
            except httpx.TransportError:
                self.troubles["no answer"] += 1
            else:
                if response.status_code != 503:
                    return response
                self.troubles[503] += 1
            time.sleep(0.05)
        raise AssertionError("the server never recovered")
