"""Secret armies and recruiting. A reason given in secret is a secret word for good, whatever becomes of its army."""

QUALITIES = ["morale", "leadership", "discipline", "weapons"]
ENOUGH = 8


def _troops(world, army):
    return next(each["troops"] for each in world.view()["armies"] if each["id"] == army)


async def plot(world):
    """Other systems may field any army, so this one is gone again before they can, and its name stays secret."""
    added = await world.act(world.gm, "add_army", name=world.secret(world.gm), troops=50, secret=True)
    await audit(world)
    await world.act(world.someone(world.gm), "recruit", army=added["created"], troops=world.random.choice([5, -51]))
    await world.act(world.gm, "edit_army", army=added["created"], name=world.secret(world.gm))
    await world.read_pushes()
    assert await world.act(world.gm, "undo", entry=added["entry"], cascade=True)


async def hide_or_reveal(world):
    armies = world.view()["armies"]
    qualities = {world.random.choice(QUALITIES): world.random.randrange(5)}
    fields = {"secret": world.random.random() < 0.6, "qualities": qualities}
    if len(armies) < ENOUGH:
        await world.act(world.someone(world.gm), "add_army", name="Ambush", troops=400, **fields)
    else:
        await world.act(world.someone(world.gm), "edit_army", army=world.pick(armies), **fields)


async def recruit(world):
    if not (armies := world.view()["armies"]):
        return
    army, gain = world.random.choice(armies), world.random.choice([1, 200, -1, -500, 0])
    reason = world.secret(world.gm) if army["secret"] else "Levy"
    if await world.act(world.someone(world.gm), "recruit", army=army["id"], troops=gain, reason=reason):
        assert _troops(world, army["id"]) == army["troops"] + gain >= 0
        page = await world.request(world.someone(), "GET", f"/t/{world.code}/war")
        assert page.status_code == 200


async def audit(world):
    view = world.view()
    known = [army | {"notes": ""} for army in view["armies"] if not army["secret"]]
    for viewer in world.viewers:
        assert viewer == world.gm or world.view(viewer)["armies"] == known
    if (battle := view["battle"]) and battle["phase"] != "over":
        assert {army for side in battle["sides"] for army in side["armies"]} <= {army["id"] for army in known}


MOVES = {plot: 1, hide_or_reveal: 1, recruit: 2}
EXPECTED = {"recruit"}
