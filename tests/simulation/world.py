"""A real server in this process, so that its memory can be looked at, with a socket for everyone at one table."""

import asyncio
import itertools
import json
import random
import re
import socket
from collections import Counter

import httpx
import uvicorn
from websockets.asyncio.client import connect

from app.settings import Settings
from app.store.migrate import open_database
from app.views.look import Look
from app.web.app import create_app
from app.web.table_view import view_as_json
from tests.rules.tabletop import LoadedDice
from tests.simulation.streams import Stream
from tests.support.server import PLAIN_HTTP

SECRET = re.compile(r"zq\d+x")


class World:
    """People are known by seat id, and the TV as "tv". All chance comes from `random`, so a seed replays."""

    def __init__(self, database, seed):
        self.database = database
        self.random = random.Random(seed)
        self.dice = LoadedDice(seed)
        self.now = 1_800_000_000.0
        self.keys = {}
        self.entries = []
        """(entry, seat) for each action taken."""
        self.outcomes = Counter()
        """By action type and status."""
        self.notes = {}
        """For the systems' own use."""
        self.pushed = {}
        """What each viewer was sent since the last step."""
        self._secrets = {}
        self._sockets = {}
        self._streams = {}
        self._streamed = {}
        self._ids = itertools.count()
        self._views = {}

    async def start(self):
        self.app = create_app(Settings(database=self.database, rate_limits=False), open_database(self.database))
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self._server = uvicorn.Server(uvicorn.Config(self.app, log_config=None, ws="websockets-sansio"))
        self._serving = asyncio.create_task(self._server.serve([listener]))
        while not self._server.started:
            await asyncio.sleep(0.01)
        self.app.state.tables.dice = self.dice
        self.app.state.tables.clock = lambda: self.now
        self.http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}", timeout=30, **PLAIN_HTTP)

    async def stop(self):
        await asyncio.gather(*(each.close() for each, _ in self._sockets.values()))
        self._sockets = {}
        for stream in self._streams.values():
            await stream.close()
        await self.http.aclose()
        self._server.should_exit = True
        await self._serving

    async def make_table(self, dice):
        made = (await self.http.post("/api/tables", json={"name": "Simulated", "dice": dice})).json()
        self.code, self.gm = made["code"], made["seat"]
        self.keys = {self.gm: made["key"], "tv": made["screen_key"]}
        await self.request(self.gm, "GET")

    @property
    def table(self):
        return self.app.state.tables.open[self.code]

    @property
    def viewers(self):
        return [holder for holder, key in self.keys.items() if self.table.viewer(key)]

    @property
    def players(self):
        return [seat["id"] for seat in self.view()["seats"] if seat["role"] == "player"]

    def view(self, by=None):
        """The API's view, the GM's by default."""
        state, by = self.table.state, by or self.gm
        if self._views.get(by, (None,))[0] is not state:
            text = view_as_json(Look(state, self.table.viewer(self.keys[by]))).decode()
            self.check_secrets(by, text)
            self._views[by] = (state, json.loads(text))
        return self._views[by][1]

    def someone(self, usually=None):
        """`usually` that seat, or a player; now and then anyone at all, to be refused."""
        if self.random.random() < 0.08 or not (usually or self.players):
            return self.random.choice(self.viewers)
        return usually if usually in self.viewers else self.random.choice(self.players or [self.gm])

    def pick(self, things):
        """The id of one of these, or now and then of nothing."""
        ids = [thing["id"] if isinstance(thing, dict) else thing for thing in things]
        return self.random.choice(ids) if ids and self.random.random() > 0.03 else "x0none"

    def secret(self, *knowers):
        """A word that must reach nobody but these seats, until it is revealed."""
        word = f"zq{len(self._secrets)}x"
        self._secrets[word] = set(knowers)
        return word

    def reveal(self, text):
        """Call it once an action has made the secrets in this text public."""
        for word in SECRET.findall(text):
            self._secrets[word] = None

    def share(self, text, *knowers):
        """Call it once an action has told these seats the secrets in this text."""
        for word in SECRET.findall(text):
            if self._secrets[word] is not None:
                self._secrets[word].update(knowers)

    def erase(self, word):
        """From now on this secret must reach nobody."""
        self._secrets[word] = set()

    def check_secrets(self, viewer, text):
        for word in set(SECRET.findall(text)):
            knowers = self._secrets[word]
            assert knowers is None or viewer in knowers, f"{viewer} was shown {text.partition(word)[0][-200:]}{word}"

    async def request(self, by, method, path="", **options):
        """`path` follows `/api/tables/{code}`, unless it starts with `/t/`."""
        url = path if path.startswith("/t/") else f"/api/tables/{self.code}{path}"
        response = await self.http.request(method, url, headers={"Authorization": f"Bearer {self.keys[by]}"}, **options)
        assert response.status_code < 500, response.text
        self.check_secrets(by, response.text)
        return response

    async def act(self, by, type, /, **fields):
        """Gives the reply, or `None` for a refusal, having checked that it changed nothing."""
        before = self.table.state
        body = {"id": str(next(self._ids)), "type": type, **fields}
        response = await self.http.post(
            f"/api/tables/{self.code}/actions", json=body, headers={"Authorization": f"Bearer {self.keys[by]}"}
        )
        self.outcomes[type, response.status_code] += 1
        if response.status_code != 200:
            assert response.status_code in (403, 404, 409, 422), response.text
            assert response.json()["message"].endswith((".", "?", "”")), response.text
            assert self.table.state is before, "a refusal changed the table"
            self.check_secrets(by, SECRET.sub(lambda word: "" if word[0] in str(body) else word[0], response.text))
            return None
        reply = response.json()
        if reply["entry"]:
            self.entries.append((reply["entry"], by))
        if self.random.random() < 0.05 and self.table.viewer(self.keys[by]) and type != "pause":
            after = self.table.state
            assert (await self.request(by, "POST", "/actions", json=body)).json() == reply
            assert self.table.state is after, "a request sent twice counted twice"
        return reply

    async def read_pushes(self):
        """Bring every socket up to date, opening any that is missing."""
        viewers = self.viewers
        for gone in self._sockets.keys() - set(viewers):
            await self._sockets.pop(gone)[0].close()
        self.pushed = {viewer: await self._read(viewer) for viewer in viewers}
        for gone in self._streams.keys() - {self.keys[viewer] for viewer in viewers}:
            await self._streams.pop(gone).close()
        for viewer in viewers:
            await self._read_stream(viewer)

    async def streamed(self, viewer):
        """The log lines that this viewer's event stream has sent since this was last asked."""
        await self._read_stream(viewer)
        return self._streamed.pop(viewer)

    async def _read_stream(self, viewer):
        key = self.keys[viewer]
        lines = await self._streams.setdefault(key, Stream(self, key)).read()
        self.check_secrets(viewer, json.dumps(lines))
        self._streamed.setdefault(viewer, []).extend(lines)

    async def _read(self, viewer):
        if viewer not in self._sockets:
            headers = {"Authorization": f"Bearer {self.keys[viewer]}"}
            address = f"ws://127.0.0.1:{self.port}/t/{self.code}/live"
            self._sockets[viewer] = [await connect(address, additional_headers=headers, proxy=None, max_size=None), 0]
        listening, pushed = self._sockets[viewer], ""
        while listening[1] < self.table.state.revision:
            push = await asyncio.wait_for(listening[0].recv(), 20)
            listening[1] = int(re.findall(r'data-revision="(\d+)"', push)[-1])
            pushed += push
        self.check_secrets(viewer, pushed)
        return pushed
