"""Packs. All that one brings is a secret, and a refused one changes nothing."""

import json

from app.rules.packs.lists import LISTS
from tests.support.heroes import HEROES


async def add(world):
    if sum(entry.line.logged_as == "add_pack" for lines in world.table.state.recent.values() for entry in lines) > 2:
        return
    word = world.secret(world.gm)
    sheet = HEROES[world.view()["kit"] or "own"]
    pack = {
        "format": "cooltable-pack",
        "version": 1,
        "name": world.secret(world.gm),
        "threats": [{"name": "From a pack", "cost": 1}],
        "handouts": [{"name": word, "text": world.secret(world.gm)}],
        "heroes": [{"kit": world.view()["kit"] or "own", "name": "Packed", "sheet": sheet}],
        "locations": [{"name": "Packed", "notes": world.secret(world.gm)}],
    }
    by, is_whole, before = world.someone(world.gm), world.random.random() < 0.8, world.table.state
    reply = await world.request(by, "POST", "/pack", content=json.dumps(pack)[: None if is_whole else -9])
    assert (reply.status_code == 201) == (is_whole and by == world.gm), reply.text
    if reply.status_code == 201:
        assert world.table.state.revision == before.revision + 1
        assert world.view()["handouts"][-1]["name"] == word
    else:
        assert world.table.state is before


async def make(world):
    by = world.someone(world.gm)
    reply = await world.request(by, "GET", "/pack")
    assert reply.status_code == (200 if by == world.gm else 403)
    if by == world.gm:
        assert reply.json().keys() <= {"format", "version", "name", "checksum", "pictures", *LISTS}
        assert not [seat for seat in world.players if f'"{seat}"' in reply.text]
        assert len(reply.json().get("handouts", ())) == len(world.view()["handouts"])


async def audit(world):
    for viewer in set(world.viewers) - {world.gm}:
        assert not any("Added the pack" in line["text"] for line in await _log(world, viewer))


async def _log(world, viewer):
    return (await world.request(viewer, "GET", "/log", params={"limit": 5})).json()["entries"]


MOVES = {add: 1, make: 1}
EXPECTED = set()
