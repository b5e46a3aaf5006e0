"""Ready-made heroes, and the starters that bring them. Play never changes a hero, and no hero has two players."""

from app.rules.tonight.starters import STARTERS
from tests.support.heroes import HEROES, hero


def _prepared(view):
    return [each | {"seat": None} for each in view["heroes"]]


async def prepare(world):
    view, chance = world.view(), world.random.random()
    by, kit = world.someone(world.gm), view["kit"] or world.random.choice([*HEROES])
    if not view["kit"]:
        await world.act(by, "choose_kit", kit=kit)
    if len(view["heroes"]) < 2:
        await world.act(by, "add_hero", **hero(kit, name="Wren"))
    elif chance < 0.2:
        await world.act(by, "save_hero", sheet=world.pick(view["characters"]))
    elif chance < 0.5:
        await world.act(by, "remove_hero", hero=world.pick(view["heroes"]))
    else:
        await world.act(by, "edit_hero", hero=world.pick(view["heroes"]), numbers={"health": int(chance * 20)})
    assert not view["kit"] or world.view()["characters"] == view["characters"]


async def take(world):
    if not world.view()["heroes"]:
        await prepare(world)
    by, before = world.someone(), world.view()
    own = next((each for each in before["characters"] if each["seat"] == by), None)
    if own and by not in [each["seat"] for each in before["heroes"]] and world.random.random() < 0.5:
        await world.act(by, "remove_sheet", sheet=own["id"])
    id = world.pick(before["heroes"])
    if await world.act(by, "take_hero", hero=id):
        was, now = (next(each for each in view["heroes"] if each["id"] == id) for view in (before, world.view()))
        (mine,) = (each for each in world.view()["characters"] if each["seat"] == by)
        assert now["seat"] == by
        if was["seat"]:
            assert (was["seat"], mine) == (by, own), "taking one's own hero again changed it"
        else:
            assert all(mine[part] == was[part] for part in ("name", "numbers", "texts", "lists"))
            assert all(counter["left"] == counter["full"] for counter in mine["counters"].values())
    assert _prepared(world.view()) == _prepared(before)


async def add_starter(world):
    """Once a run, and undone at once, since its notes and pictures would slow every later step."""
    if world.outcomes["add_starter", 200]:
        return
    before = {viewer: world.view(viewer) for viewer in world.viewers}
    if reply := await world.act(world.someone(world.gm), "add_starter", starter=world.random.choice([*STARTERS])):
        assert len(world.view()["scenarios"]) == len(before[world.gm]["scenarios"]) + 1
        for viewer in before.keys() - {world.gm}:
            assert all(world.view(viewer)[key] == before[viewer][key] for key in ("scenarios", "handouts", "armies"))
        assert await world.act(world.gm, "undo", entry=reply["entry"])
        assert all(world.view()[key] == before[world.gm][key] for key in ("scenarios", "handouts", "armies", "heroes"))


async def audit(world):
    view = world.view()
    players = [each["seat"] for each in view["heroes"] if each["seat"]]
    assert len(set(players)) == len(players) and set(players) <= {each["seat"] for each in view["characters"]}
    assert all(world.view(viewer)["heroes"] == view["heroes"] for viewer in world.viewers)


MOVES = {prepare: 1, take: 2, add_starter: 0.5}
EXPECTED = {"add_hero", "take_hero", "add_starter"}
