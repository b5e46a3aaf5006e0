"""The council, and Same again. The audit remembers who took which side, and what each last advised."""

from tests.simulation.systems.battle import IN_PHASE, start


async def _battle_in(world, *phases):
    """Plays on a little, to find one of these phases."""
    for _ in range(4):
        battle = world.view()["battle"]
        if not battle or battle["phase"] == "over":
            await start(world)
        elif battle["phase"] in phases:
            return battle
        else:
            await world.random.choice(IN_PHASE[battle["phase"]])(world, battle)
    return None


async def advise(world):
    if not (battle := await _battle_in(world, "orders")):
        return
    for _ in range(3):
        by, side = world.someone(), world.random.choice(battle["sides"])
        offence = world.random.randrange(side["strength"] + 2)
        taken = world.notes.setdefault("councils", {}).get((battle["id"], by), (side["side"],))[0]
        loyal = taken == side["side"] and battle["sides"][1 - taken]["commander"] != by
        allowed = by in world.players and loyal and side["strength"] >= max(offence, 1)
        here = {"battle": battle["id"], "round": battle["round"], "side": side["side"]}
        assert bool(await world.act(by, "advise_orders", **here, offence=offence)) == allowed
        if allowed:
            world.notes["councils"][battle["id"], by] = (side["side"], battle["round"], side["commander"], offence)
            assert {"seat": by, "offence": offence} in world.view(by)["battle"]["sides"][side["side"]]["advice"]


async def same_again(world):
    if not (battle := await _battle_in(world, "missions")):
        return
    if world.random.random() < 0.7:
        for side in (0, 1):
            await world.act(world.gm, "set_commander", battle=battle["id"], side=side, seat=world.gm)
    before = world.view()["battle"]
    if reply := await world.act(world.someone(world.gm), "same_again", battle=battle["id"], round=battle["round"] + 1):
        after = world.view()["battle"]
        assert after["round"] == before["round"] + 1
        for was, now in zip(before["sides"], after["sides"], strict=True):
            assert was["commander"] == world.gm
            assert now["offence"] == min(was["offence"], was["strength"]) or was["offence"] == was["defence"] == 0
        if world.random.random() < 0.3:
            assert await world.act(world.gm, "undo", entry=reply["entry"])
            assert world.view()["battle"] == before


async def audit(world):
    if not (battle := world.view()["battle"]):
        return
    councils = {seat: last for (id, seat), last in world.notes.get("councils", {}).items() if id == battle["id"]}
    for side in battle["sides"]:
        advisers = {seat for seat, last in councils.items() if last[0] == side["side"]}
        assert battle["phase"] == "over" or battle["sides"][1 - side["side"]]["commander"] not in advisers
        seen = {viewer: world.view(viewer)["battle"]["sides"][side["side"]]["advice"] for viewer in world.viewers}
        standing = seen.get(side["commander"], []) if battle["phase"] == "orders" else []
        for viewer, advice in seen.items():
            assert advice == (standing if viewer in (side["commander"], *advisers) else [])
        for each in standing:
            assert councils[each["seat"]] == (side["side"], battle["round"], side["commander"], each["offence"])
            assert each["seat"] in world.players
            assert each["offence"] <= side["strength"]


MOVES = {advise: 3, same_again: 2}
EXPECTED = {"advise_orders", "same_again"}
