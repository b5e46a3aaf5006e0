"""Prepared battles. Their names and missions are secret words until they start."""


def _set_up(world):
    view = world.view()
    ids = [each["id"] for each in view["armies"]]
    world.random.shuffle(ids)
    return {
        "name": world.secret(world.gm),
        "armies": [ids[0], ids[1] if world.random.random() < 0.9 else world.pick(ids)],
        "allies": [ids[2:3], []],
        "reserves": [[], ids[3:4]],
        "factors": {"earth": world.random.randrange(2)},
        "commanders": [world.gm, world.random.choice([world.gm, *world.players])],
        "location": world.random.choice([None, *(each["id"] for each in view["locations"][:2])]),
        "missions": [{"side": 0, "factor": "earth", "text": world.secret(world.gm)}] * world.random.randrange(2),
    }


async def prepare(world):
    view, gm = world.view(), world.someone(world.gm)
    if len(view["armies"]) < 2:
        await world.act(world.gm, "add_army", name="Levy", troops=600)
    elif len(view["prepared_battles"]) < 3:
        await world.act(gm, "prepare_battle", **_set_up(world))
    elif world.random.random() < 0.5:
        await world.act(gm, "edit_prepared_battle", prepared=world.pick(view["prepared_battles"]), **_set_up(world))
    else:
        await world.act(gm, "remove_prepared_battle", prepared=world.pick(view["prepared_battles"]))


async def start(world):
    view = world.view()
    if not view["prepared_battles"]:
        await prepare(world)
        return
    plan, troops = (
        world.random.choice(view["prepared_battles"]),
        {each["id"]: each["troops"] for each in view["armies"]},
    )
    fielded = [[leader, *allies] for leader, allies in zip(plan["armies"], plan["allies"], strict=True)]
    can_start = plan["army_names"].keys() <= troops.keys() and all(troops[id] for side in fielded for id in side)
    at_peace = not view["battle"] or view["battle"]["phase"] == "over"
    started = await world.act(world.gm, "start_battle", prepared=plan["id"])
    assert bool(started) == (can_start and at_peace)
    if started:
        world.reveal(str([plan["name"], plan["missions"], [plan["army_names"][id] for side in fielded for id in side]]))
        battle = world.view()["battle"]
        assert [side["armies"] for side in battle["sides"]] == fielded
        assert [side["troops"] for side in battle["sides"]] == [sum(troops[id] for id in side) for side in fielded]
        assert [each["text"] for each in battle["missions"]] == [each["text"] for each in plan["missions"]]
        assert battle["factors"] == plan["factors"]


async def audit(world):
    for viewer in set(world.viewers) - {world.gm}:
        assert world.view(viewer)["prepared_battles"] == []


MOVES = {prepare: 2, start: 2}
EXPECTED = {"prepare_battle"}
