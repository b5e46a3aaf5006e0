"""Mass battles. The audit works Sizes out for itself, and remembers who gave which orders."""

import math
from fractions import Fraction

FACTORS = ["morale", "heaven", "earth", "leadership", "discipline", "weapons"]
FIGHTING = ("orders", "chaos", "missions")


def _side(world):
    return world.random.randrange(2)


def _anyone(world):
    return world.random.choice([world.gm, *world.players])


def _here(world, battle):
    return {"battle": world.pick([battle]), "round": battle["round"] + (world.random.random() < 0.04)}


async def army(world):
    gm, armies = world.someone(world.gm), world.view()["armies"]
    troops = world.random.choice([1, 40, 550, 1000, 1000, 0])
    match world.random.randrange(3) if len(armies) > 3 else 0:
        case 0:
            await world.act(gm, "add_army", name="Host", troops=troops, notes=world.secret(world.gm))
        case 1:
            await world.act(gm, "edit_army", army=world.pick(armies), troops=troops, name="Horde")
        case _:
            await world.act(gm, "remove_army", army=world.pick(armies))


async def start(world):
    view = world.view()
    able = [each["id"] for each in view["armies"] if each["troops"]]
    if len(able) < 4:
        return await world.act(world.gm, "add_army", name="Levy", troops=600)
    factors = {factor: _side(world) for factor in FACTORS if world.random.random() < 0.6}
    first, second, *others = world.random.sample(able, len(able))
    allies, reserves = [[], []], [[], []]
    for other in others[: world.random.randrange(4)]:
        world.random.choice([allies, reserves])[_side(world)].append(other)
    return await world.act(
        world.someone(world.gm),
        "start_battle",
        armies=[first, world.pick(able) if world.random.random() < 0.2 else second],
        allies=allies,
        reserves=reserves,
        factors=factors,
        commanders=[_anyone(world), _anyone(world)],
        suppliers={factor: _anyone(world) for factor in list(factors)[:1]},
        threat=view["threats"][0]["id"] if view["threats"] else None,
    )


async def give_orders(world, battle):
    side = world.random.choice([each for each in battle["sides"] for _ in range(1 + 4 * each["awaited"])])
    by, offence = world.someone(side["commander"]), world.random.choice([*range(side["strength"] + 1)] * 6 + [6])
    if await world.act(by, "give_orders", **_here(world, battle), side=side["side"], offence=offence):
        assert by == side["commander"]
        assert side["strength"] == 0 or world.view(by)["battle"]["sides"][side["side"]]["offence"] == offence


def _real_dice(world):
    real = {"side": _side(world), "result": world.random.choice([0, 1, 2, 3, 6, 7, 21])}
    return real if world.random.random() < 0.25 else {}


async def roll_chaos(world, battle):
    by = world.someone(world.random.choice([world.gm, battle["sides"][_side(world)]["commander"]]))
    await world.act(by, "roll_chaos", **_here(world, battle), **_real_dice(world))


def _losses(battle):
    losses = [0, 0]
    for own, enemy in (battle["sides"], battle["sides"][::-1]):
        edge, rolled = own["offence"] - enemy["defence"], own["roll"]["total"]
        if battle["dice"] == "pool":
            losses[enemy["side"]] += max(0, rolled + edge)
        else:
            losses[enemy["side"]] += sum(rolled + 2 * edge >= least for least in (6, 11, 20))
            losses[own["side"]] += rolled + 2 * edge <= 0
    return losses


async def reckon(world, battle):
    if reply := await world.act(world.someone(world.gm), "reckon", **_here(world, battle)):
        expected = [max(0, side["size"] - loss) for side, loss in zip(battle["sides"], _losses(battle), strict=True)]
        assert [side["size"] for side in world.view()["battle"]["sides"]] == expected
        if world.random.random() < 0.1:
            assert await world.act(world.gm, "undo", entry=reply["entry"])
            assert world.view()["battle"] == battle


async def boost(world, battle):
    rolls = [side["roll"] for side in battle["sides"] if side["roll"]]
    await world.act(_anyone(world), "boost", roll=world.pick(rolls))


async def next_round(world, battle):
    await world.act(world.someone(world.gm), "next_round", **_here(world, battle))


def _troops(world):
    return {each["id"]: each["troops"] for each in world.view()["armies"]}


async def reserve(world, battle):
    troops, side = _troops(world), _side(world)
    fighting = [army for each in battle["sides"] for army in each["armies"]]
    army = world.pick([army for army in troops if army not in fighting or world.random.random() < 0.1])
    if await world.act(world.someone(world.gm), "bring_reserve", battle=battle["id"], side=side, army=army):
        forces = world.table.state.records["battles"][battle["id"]].forces
        larger = max(sum(troops[each.army] for each in force.armies if not each.joined) for force in forces)
        added = math.ceil(Fraction(10 * troops[army], larger)) * battle["scale"]
        before, after = battle["sides"][side], world.view("tv")["battle"]["sides"][side]
        assert battle["phase"] == "missions"
        assert after["armies"] == [*before["armies"], army]
        assert after["size"] == before["size"] + added <= 100
        assert after["survivors"] == before["survivors"] + troops[army]


async def mission(world, battle):
    one = world.pick(battle["missions"])
    match world.random.randrange(5) if battle["missions"] else 0:
        case 0:
            aim = {"side": _side(world), "factor": world.random.choice(FACTORS)}
            await world.act(_anyone(world), "add_mission", battle=battle["id"], text="Raid", **aim)
        case 1 | 2:
            await world.act(world.someone(), world.random.choice(["join_mission", "leave_mission"]), mission=one)
        case _:
            outcome = world.random.choice(["won", "lost", "tied", "called_off"])
            await world.act(world.someone(world.gm), "resolve_mission", mission=one, outcome=outcome)


async def correct(world, battle):
    choose = world.random.choice
    type, fields = choose(
        [
            ("correct_size", {"side": _side(world), "size": choose([0, 1, 3, 12, 60])}),
            ("correct_factor", {"factor": choose(FACTORS), "side": choose([0, 1, None])}),
            ("set_commander", {"side": _side(world), "seat": _anyone(world)}),
            ("end_battle", {"winner": choose([0, 1, None])}),
        ]
    )
    await world.act(world.someone(world.gm), type, battle=battle["id"], **fields)


async def roll_casualties(world, battle):
    await world.act(world.someone(world.gm), "roll_casualties", battle=battle["id"], **_real_dice(world))


async def close(world, battle):
    brought = _troops(world)
    if await world.act(world.someone(world.gm), "close_battle", battle=battle["id"]):
        troops = _troops(world)
        assert all(troops[army] <= brought[army] for army in brought)
        for side in world.view()["battle"]["sides"]:
            assert sum(troops[army] for army in side["armies"]) == side["survivors"]
            if len(side["armies"]) == 1:
                assert side["survivors"] == side["troops"] * side["size"] // side["starting_size"]
        report = await world.request(
            world.random.choice(world.viewers), "GET", f"/t/{world.code}/battles/{battle['id']}"
        )
        assert report.status_code == 200


IN_PHASE = {
    "orders": [give_orders],
    "chaos": [roll_chaos, roll_chaos, boost, reckon, reckon],
    "missions": [mission, mission, mission, reserve, next_round, next_round],
    "casualties": [roll_casualties, roll_casualties, boost, close],
}
AT_ANY_TIME = [*(move for moves in IN_PHASE.values() for move in moves), *[correct] * 12]


async def fight(world):
    """A few moves together, or the undos of random play would never let a battle end."""
    for _ in range(3):
        battle = world.view()["battle"]
        if battle and world.random.random() < 0.12:
            await world.random.choice(AT_ANY_TIME)(world, battle)
        elif battle and battle["phase"] != "over":
            await world.random.choice(IN_PHASE[battle["phase"]])(world, battle)
        else:
            await start(world)
        await audit(world)


def _secret_orders_stay_with_their_commander(world, battle):
    for viewer in world.viewers:
        for side, seen in zip(battle["sides"], world.view(viewer)["battle"]["sides"], strict=True):
            if battle["phase"] != "orders":
                assert seen == side
            elif viewer != side["commander"]:
                assert seen["offence"] is seen["defence"] is None
            elif side["strength"]:
                assert side["awaited"] == (seen["offence"] is None)
                assert side["awaited"] or seen["offence"] + seen["defence"] == side["strength"]


async def audit(world):
    view = world.view()
    if not (battle := view["battle"]):
        return
    phase, sides = battle["phase"], battle["sides"]
    _secret_orders_stay_with_their_commander(world, battle)
    volunteers = [seat for each in battle["missions"] for seat in each["volunteers"]]
    assert len(set(volunteers)) == len(volunteers)
    assert phase in FIGHTING or not battle["missions"]
    assert phase != "orders" or any(side["awaited"] for side in sides)
    assert phase != "missions" or all(side["roll"] for side in sides)
    fighting = [army for side in sides for army in side["armies"]]
    assert len(set(fighting)) == len(fighting)
    assert phase == "over" or set(fighting) <= {each["id"] for each in world.view("tv")["armies"]}
    for side in sides:
        assert len(side["armies"]) <= 6
        assert (phase in FIGHTING) <= side["size"] <= side["starting_size"]
        assert side["strength"] == list(battle["factors"].values()).count(side["side"])
        if phase != "over":
            assert side["commander"] in (world.gm, *world.players)
            assert side["troops"] == sum(_troops(world)[army] for army in side["armies"])


MOVES = {army: 2, fight: 14}
EXPECTED = {
    "start_battle",
    "give_orders",
    "reckon",
    "resolve_mission",
    "roll_casualties",
    "close_battle",
    "bring_reserve",
}
