"""Merits and the clock."""

PHRASES = ["Sly", "Stubborn", "Tall", "Lucky"]


async def choose(world):
    on = world.random.random() < 0.9
    await world.act(world.someone(world.gm), "set_extras", merits=on, clock_minutes=world.random.choice([0, 1, 1, 2]))


async def write(world):
    merits = world.random.sample(PHRASES, world.random.randint(0, 3))
    await world.act(world.someone(), "write_merits", merits=merits)


async def call_on(world):
    if not (merits := world.view()["merits"]):
        await (write if world.view()["extras"]["merits"] else choose)(world)
        return
    merit = world.random.choice(merits)
    by, before = world.someone(merit["seat"]), world.random.random() < 0.4
    if before:
        reply = await world.act(by, "roll", formula="3d10>=8", merit=merit["id"])
    else:
        rolled = await world.act(by, "roll", formula="d20")
        reply = await world.act(by, "call_on_merit", merit=merit["id"], roll=rolled["created"] if rolled else None)
    if reply:
        assert by == merit["seat"] and not merit["spent"]
        assert merit | {"spent": True} in world.view()["merits"]


async def answer_clock(world):
    before = world.view()
    if not before["clock"]:
        await choose(world)
        return
    world.now += world.random.choice([0, 60, 120])
    move = world.random.choice(["clock_tension", "clock_tension", "skip_clock"])
    if await world.act(world.someone(world.gm), move):
        assert before["clock"]["due_at"] <= world.now < world.view()["clock"]["due_at"]
        assert world.view()["tension"] == before["tension"] + (move == "clock_tension")


async def audit(world):
    gm = world.view()
    assert all(merit["seat"] in world.players for merit in gm["merits"])
    assert gm["extras"]["merits"] or not gm["merits"]
    if gm["clock"]:
        assert (gm["clock"]["due_at"] is None) == gm["paused"]
        assert gm["paused"] or gm["clock"]["due_at"] <= world.now + 60 * gm["extras"]["clock_minutes"]
    for viewer in set(world.viewers) - {world.gm}:
        view = world.view(viewer)
        assert view["merits"] == [merit for merit in gm["merits"] if merit["seat"] == viewer]
        assert len(view["merits"]) <= 3
        assert view["clock"] is None


MOVES = {choose: 1, write: 2, call_on: 4, answer_clock: 3}
EXPECTED = {"set_extras", "write_merits", "call_on_merit", "clock_tension"}
