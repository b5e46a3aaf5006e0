"""Whatever play has made of a table, it can be exported, and a server will take it in again unchanged."""

REVISIONS_BETWEEN = 150


async def set_tv(world):
    theme, shows_code = world.random.choice(["dark", "light"]), world.random.random() < 0.7
    await world.act(world.someone(world.gm), "set_tv", theme=theme, shows_code=shows_code)


MOVES = {set_tv: 0.5}
EXPECTED = set()


async def audit(world):
    revision = world.table.state.revision
    if revision < world.notes.get("exported", 0) + REVISIONS_BETWEEN:
        return
    # Not through `world.request`: the GM's file rightly holds what the log keeps from every screen.
    file = await world.http.get(f"/api/tables/{world.code}/export", headers=_bearer(world.keys[world.gm]))
    if file.status_code == 409:
        return
    world.notes["exported"] = revision
    imported = await world.http.post("/api/tables/import", content=file.content)
    assert imported.status_code == 201, imported.text
    copy, key = f"/api/tables/{imported.json()['code']}", _bearer(imported.json()["key"])
    assert (await world.http.get(f"{copy}/export", headers=key)).content == file.content
    assert (await world.http.delete(copy, headers=key)).status_code == 204


def _bearer(key):
    return {"Authorization": f"Bearer {key}"}
