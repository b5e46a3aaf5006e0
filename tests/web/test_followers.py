"""Screens and streams in a server that runs in this process, where a fault can be put into it."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from app.rules.refusal import NotFound
from app.web.live import events
from app.web.live.drawing import Drawing
from tests.simulation.world import World


@asynccontextmanager
async def a_world(folder):
    world = World(str(folder / "cooltable.db"), 0)
    await world.start()
    try:
        await world.make_table("pool")
        yield world
    finally:
        await world.stop()


def as_gm(world):
    return {"Authorization": f"Bearer {world.keys[world.gm]}"}


def test_a_view_that_raises_cuts_off_only_its_own_screen(tmp_path, monkeypatch, caplog):
    build = Drawing._build

    def broken_for_the_gm(drawing, look):
        if look.viewer.is_gm:
            raise NotFound("not_found", "A fault in a view.")
        return build(drawing, look)

    async def play():
        async with a_world(tmp_path) as world:
            address = f"ws://127.0.0.1:{world.port}/t/{world.code}/live"
            await world._read("tv")
            for is_open_already in (True, False):
                async with connect(address, additional_headers=as_gm(world), proxy=None) as socket:
                    if is_open_already:
                        await socket.recv()
                        monkeypatch.setattr(Drawing, "_build", broken_for_the_gm)
                        assert await world.act(world.gm, "pause")
                    with pytest.raises(ConnectionClosed, match="1013"):
                        await socket.recv()
            assert await world.act(world.gm, "resume")
            assert "The game was resumed" in await world._read("tv")

    asyncio.run(play())
    assert {record.name for record in caplog.records if record.levelname == "ERROR"} == {"cooltable.live"}


def test_a_quiet_stream_has_heartbeats(tmp_path, monkeypatch):
    monkeypatch.setattr(events, "HEARTBEAT_SECONDS", 0.01)

    async def listen():
        async with a_world(tmp_path) as world:
            path = f"/api/tables/{world.code}/events"
            async with world.http.stream("GET", path, headers=as_gm(world)) as stream:
                lines = stream.aiter_lines()
                return [await anext(lines) for _ in range(6)]

    assert asyncio.run(listen()) == [": still here", ""] * 3
