"""Characters brought in from the notes. A line and its foes have one number between them."""

from tests.simulation.systems.scene import lines_of


async def _some_character(world):
    scenario = world.pick(world.view()["scenarios"])
    lines = [each["line"] for each in await lines_of(world, scenario)]
    lines = [each for each in lines if each["kind"] == "character" or each["owner"] or world.random.random() < 0.05]
    characters = [each for each in lines if not each["owner"]]
    line = world.random.choice(characters) if characters else {"line": "none"}
    return scenario, line, [each for each in lines if each["owner"] == line["line"]]


async def bring_in(world):
    if len(world.view()["foes"]) > 8:
        return
    (scenario, line, details), choose = await _some_character(world), world.random.choice
    on, before = {"scenario": scenario, "line": line["line"]}, {foe["id"] for foe in world.view()["foes"]}
    fields = {"count": choose([None, None, 2]), "cost": choose([None, 0, 2, 99]), "revealed": choose([True, False])}
    if not await world.act(world.someone(world.gm), "bring_in", **on, **fields, joins=choose([True, False])):
        return
    # What goes on the sheet is seen whenever the foe is, and its name is the secret that says when.
    world.reveal(str([line["detail"], details, line["text"] * fields["revealed"]]))
    await world.act(world.gm, "tick_resilience", **on, hits=world.random.randint(1, 3))
    health = [foe["counters"]["health"] for foe in world.view()["foes"] if foe["id"] not in before]
    [now] = (each["line"] for each in await lines_of(world, scenario) if each["line"]["line"] == line["line"])
    assert [(each["left"], each["max"]) for each in now["resilience"]] == [(of["left"], of["full"]) for of in health]


async def one_more(world):
    threat = world.pick(world.view()["threats"])
    await world.act(world.gm, "reinforce_threat", threat=threat)
    wanted = world.random.random() < 0.7
    await world.act(world.someone(world.gm), "bring_one_more", threat=threat, wanted=wanted, joins=True)


async def audit(world):
    """A line shows a player no health that the player's own foes do not."""
    seen = world.view("tv")
    health = {(of["left"], of["full"]) for foe in seen["foes"] if (of := foe["counters"].get("health"))}
    for line in (card["line"] for card in seen["revealed"] if card["line"]["brought_in"]):
        assert {(each["left"], each["max"]) for each in line["resilience"] if each["left"]} <= health


MOVES = {bring_in: 3, one_more: 1}
EXPECTED = {"bring_in"}
