"""Kits. Every foe has a secret name until it is revealed."""

from app.rules.kits.health import foe_health
from app.rules.kits.hits import Hit
from app.rules.reader import Reader
from tests.support.heroes import HEROES, foe, hero, lines


def _kit(world):
    return (
        world.view()["kit"] if world.view()["kit"] and world.random.random() > 0.05 else world.random.choice([*HEROES])
    )


def _reader(world):
    return Reader(world.table.state.records, world.table.state.balances)


def _sheets(world):
    return world.view()["characters"] + world.view()["foes"]


def _someones_sheet(world):
    """A sheet and, usually, whoever may change it."""
    sheet = world.random.choice(_sheets(world))
    return sheet, world.someone(sheet["seat"] or world.gm)


async def choose_kit(world):
    # The kits with damage and healing have the most to go wrong, so they come up more.
    kit = world.random.choice([None, *HEROES, "hack", "hack", "excursion", "fighting_fantasy", "own"])
    await world.act(world.someone(world.gm), "choose_kit", kit=kit)


async def fill_the_table(world):
    if not world.view()["kit"] and world.random.random() < 0.3:
        await world.act(world.someone(world.gm), "add_foe", **foe("own", world.secret(world.gm)))
    elif not world.view()["kit"]:
        await choose_kit(world)
    await world.act(world.someone(), "make_character", **hero(_kit(world)))
    if len(world.view()["foes"]) < 3:
        fields = foe(_kit(world), world.secret(world.gm))
        await world.act(world.someone(world.gm), "add_foe", **fields, count=world.random.choice([1, 1, 2, 3]))


async def reveal_sheet(world):
    if foes := world.view()["foes"]:
        chosen, revealed = world.random.choice(foes), world.random.random() < 0.8
        if await world.act(world.someone(world.gm), "reveal_sheet", sheet=chosen["id"], revealed=revealed) and revealed:
            world.reveal(chosen["name"])


async def count(world):
    if not _sheets(world):
        return
    sheet, by = _someones_sheet(world)
    key, gain = world.random.choice([*sheet["counters"]] or ["health"]), world.random.randint(-6, 4)
    if await world.act(by, "count", sheet=sheet["id"], counter=key, gain=gain):
        was = sheet["counters"][key]
        now = next(each for each in _sheets(world) if each["id"] == sheet["id"])["counters"][key]
        assert now["left"] == min(max(was["left"] + gain, 0), was["full"])


async def edit_or_remove(world):
    if not _sheets(world):
        return
    sheet, by = _someones_sheet(world)
    if world.random.random() < 0.15:
        await world.act(by, "remove_sheet", sheet=sheet["id"])
    elif "counters" in sheet["lists"] and world.random.random() < 0.6:
        sizes = {name: world.random.randint(1, 9) for name in ("Luck", "Arrows", "Ki") if world.random.random() < 0.6}
        await world.act(by, "edit_sheet", sheet=sheet["id"], lists={"counters": lines(**sizes)})
    else:
        key = world.random.choice([*sheet["numbers"], "health"])
        await world.act(by, "edit_sheet", sheet=sheet["id"], numbers={key: world.random.randint(0, 15)})


async def kit_roll(world):
    if not _sheets(world):
        return
    chance, (sheet, by) = world.random.random, _someones_sheet(world)
    move = world.random.choice(sheet["moves"] or [{"key": "none", "aimed": False, "numbers": [], "texts": {}}])
    asked = {
        "numbers": {key: world.random.randint(0, 3) for key in move["numbers"] if chance() < 0.3},
        "texts": {key: world.random.choice(options) for key, options in move["texts"].items() if options},
        "against": world.pick(_sheets(world)) if chance() < (0.7 if move["aimed"] else 0.03) else None,
        "boosts": int(chance() < 0.1),
        "waits": chance() < 0.5,
    }
    reply = await world.act(by, "kit_roll", sheet=sheet["id"], move=move["key"], **asked)
    if reply and chance() < 0.7:
        await apply_roll(world, by)


async def apply_roll(world, by=None):
    if rolls := world.view()["rolls"][: 1 if by else 4]:
        to = world.pick(_sheets(world)) if world.random.random() < 0.7 else None
        await world.act(world.someone(by or world.gm), "apply_roll", roll=world.pick(rolls), to=to)


async def save_template(world):
    characters = world.view()["characters"]
    sheet = world.pick(characters) if characters and world.random.random() < 0.8 else None
    await world.act(world.someone(world.gm), "save_template", sheet=sheet)


async def land_or_dismiss(world):
    """A hit that waits, however old, or any recent roll."""
    rolls = [hit.id for hit in _reader(world).all(Hit)] + [roll["id"] for roll in world.view()["rolls"][:2]]
    roll, chance = world.pick(rolls), world.random.random()
    if chance < 0.25:
        done = await world.act(world.someone(world.gm), "dismiss_roll", roll=roll)
    elif chance < 0.45:
        done = await world.act(world.someone(world.gm), "apply_roll", roll=roll)
    else:
        on = {each["id"]: world.random.choice(["full", "half", "none"]) for each in _sheets(world) if each["counters"]}
        done = await world.act(world.someone(world.gm), "land_roll", roll=roll, on=on, heals=chance > 0.9)
    assert not (done and _reader(world).get(Hit, roll))


async def change_health(world):
    if _sheets(world):
        sheet, by = _someones_sheet(world)
        amount, heals = world.random.randint(1, 6), world.random.random() < 0.4
        await world.act(by, "change_health", sheet=sheet["id"], amount=amount, heals=heals)


async def set_fight_rules(world):
    setting = world.random.choice(["exact", "words", "hidden"])
    await world.act(world.someone(world.gm), "set_fight_rules", foe_health=setting)


def _as_others_see(foe, setting):
    if setting == "exact":
        return foe
    state = foe["state"] if setting == "words" or foe["state"] in (None, "down") else "standing"
    texts = {key: text for key, text in foe["texts"].items() if key == "description"}
    return foe | {"numbers": {}, "counters": {}, "lists": {}, "moves": [], "texts": texts, "state": state}


async def use_a_tool(world):
    await world.act(world.someone(world.gm), world.random.choice(["rest", "end_effects", "draw_lot"]))


async def audit(world):
    view = world.view()
    assert view["kit"] or not view["characters"]
    assert len({each["name"] for each in view["foes"]}) == len(view["foes"])
    players = [each["seat"] for each in view["characters"]]
    assert len(set(players)) == len(players) and set(players) <= set(world.players)
    for sheet in _sheets(world):
        assert all(0 <= counter["left"] <= counter["full"] for counter in sheet["counters"].values())
    for viewer in set(world.viewers) - {world.gm}:
        assert world.view(viewer)["characters"] == view["characters"]
        setting = foe_health(_reader(world))
        assert world.view(viewer)["foes"] == [_as_others_see(foe, setting) for foe in view["foes"] if foe["revealed"]]


MOVES = {
    choose_kit: 1.5,
    fill_the_table: 5,
    reveal_sheet: 2,
    count: 4,
    edit_or_remove: 2,
    kit_roll: 12,
    apply_roll: 2,
    save_template: 0.5,
    land_or_dismiss: 3,
    change_health: 1,
    set_fight_rules: 1,
    use_a_tool: 1,
}
EXPECTED = {"choose_kit", "make_character", "add_foe", "reveal_sheet", "count", "kit_roll", "apply_roll", "land_roll"}
