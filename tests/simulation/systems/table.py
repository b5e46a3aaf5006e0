"""Seats and undo."""

NAMES = ["Ana", "ana", "Ben", "Cy", "Dee", "Éowyn", "花子", "<b>Bo</b>"]


async def join(world):
    if len(world.players) < 5:
        joined = await world.http.post(f"/api/tables/{world.code}/seats", json={"name": world.random.choice(NAMES)})
        assert joined.status_code in (201, 403, 409)
        if joined.status_code == 201:
            world.keys[joined.json()["seat"]] = joined.json()["key"]


async def edit_seat(world):
    change = world.random.choice(
        [{"name": world.random.choice(NAMES)}, {"starting_points": world.random.randint(-1, 5)}]
    )
    await world.act(world.someone(world.gm), "edit_seat", seat=world.pick(world.players), **change)


async def remove_seat(world):
    if len(world.players) > 3:
        await world.act(world.someone(world.gm), "remove_seat", seat=world.pick(world.players))


async def give_seat_back(world):
    if removed := world.view()["removed_seats"]:
        renamed = world.random.choice([{}, {"name": world.random.choice(NAMES)}])
        await world.act(world.someone(world.gm), "give_seat_back", seat=world.pick(removed), **renamed)


async def set_door(world):
    await world.act(world.someone(world.gm), "set_door", open=world.random.random() < 0.85)


async def undo(world):
    entry, by = world.random.choice(world.entries[-world.random.choice([1, 3, 8, 40]) :] or [("e1", world.gm)])
    if world.random.random() < 0.25:
        await world.act(world.someone(by), "undo", entry=entry)
    else:
        await world.act(world.gm, "undo", entry=entry, cascade=world.random.random() < 0.5)


async def audit(world):
    names = [seat["name"].casefold() for seat in world.view()["seats"]]
    assert len(set(names)) == len(names)
    for viewer in world.viewers:
        assert world.view(viewer)["seats"] == world.view()["seats"]


MOVES = {join: 4, edit_seat: 3, remove_seat: 1, give_seat_back: 1, set_door: 0.5, undo: 20}
EXPECTED = {"edit_seat", "undo"}
