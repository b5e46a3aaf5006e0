"""Locations, pictures and scenario notes. Every word that the GM prepares is a secret until a move shows it."""

from io import BytesIO

from PIL import Image

from tests.rules.scene.random_edits import Author, check_nothing_lost, check_nothing_new, played_on, states

_picture = BytesIO()
Image.new("RGB", (8, 8)).save(_picture, "PNG")


def _secrets(world, number):
    return [world.secret(world.gm) for _ in range(number)]


def _place(world, id):
    return next((place for place in world.view()["locations"] if place["id"] == id), None)


def _some_place(world):
    return world.pick(world.view()["locations"])


async def lines_of(world, scenario):
    response = await world.request(world.gm, "GET", f"/notes/{scenario}/lines")
    return response.json() if response.status_code == 200 else []


async def _some_line(world):
    """Mostly of the scenario being run, and mostly one that is within reach."""
    scenarios = world.view()["scenarios"]
    scenario = world.pick([each for each in scenarios if each["running"] or world.random.random() < 0.1])
    lines = [each for each in await lines_of(world, scenario) if each["can_reveal"] or world.random.random() < 0.1]
    play = world.random.choice(lines) if lines else {"line": {"line": "none"}}
    return {"scenario": scenario, "line": play["line"]["line"]}, play


async def add_location(world):
    if len(world.view()["locations"]) < 8:
        fields = dict(zip(("name", "concept", "theme", "showcase", "notes"), _secrets(world, 5), strict=True))
        await world.act(world.someone(world.gm), "add_location", rank=world.random.randint(0, 11), **fields)


async def edit_location(world):
    change = {"rank": world.random.randint(0, 4), "notes": world.secret(world.gm)}
    await world.act(world.someone(world.gm), "edit_location", location=_some_place(world), **change)


async def _heading(world, place):
    """The location's `::` line as written, if it has one."""
    if not place["scenario"]:
        return ""
    outline = (await world.request(world.gm, "GET", f"/notes/{place['scenario']}")).json()
    written = next(each for each in outline["locations"] if each["id"] == place["id"])
    text = (await world.request(world.gm, "GET", f"/notes/{place['scenario']}/text")).text
    return [line for line in text.splitlines() if line.startswith("::")][outline["locations"].index(written)]


async def enter_location(world):
    """Only the first visit shows anything new."""
    id = _some_place(world)
    place = _place(world, id)
    if await world.act(world.someone(world.gm), "enter_location", location=id) and not place["entered"]:
        world.reveal(" ".join(place[name] for name in ("name", "concept", "theme", "showcase")))
        world.reveal(await _heading(world, place))
        world.notes.setdefault("entered", set()).add(id)


async def show_changes(world):
    id = _some_place(world)
    place = _place(world, id)
    if await world.act(world.someone(world.gm), "show_location_changes", location=id) and place["entered"]:
        world.reveal(await _heading(world, place))


async def tidy_up(world):
    move = world.random.choice(["delete_location", "remove_picture"])
    await world.act(world.someone(world.gm), move, location=_some_place(world))


async def the_place_acts(world):
    moves = ["end_round", "end_round", "skip_location_action", "resist_location", "location_acts", "leave_location"]
    await world.act(world.someone(world.gm), world.random.choice(moves))


async def pictures(world):
    id, by = _some_place(world), world.someone(world.gm)
    await world.request(by, "PUT", f"/locations/{id}/picture", content=_picture.getvalue())
    place, by = _place(world, id), world.random.choice(world.viewers)
    if place and place["picture"]:
        for path in (f"/locations/{id}/picture", f"/t/{world.code}/pictures/{place['picture']}"):
            shown = (await world.request(by, "GET", path)).status_code == 200
            assert shown == (by == world.gm or place["entered"])


def _author(world):
    return Author(world.random, lambda: world.secret(world.gm))


async def import_notes(world):
    scenarios = world.view()["scenarios"]
    if len(scenarios) < 2:
        text = _author(world).notes()
        await world.request(world.someone(world.gm), "POST", "/notes", content=text.encode())
    else:
        move = world.random.choice(["delete_scenario", "run_scenario"])
        await world.act(world.someone(world.gm), move, scenario=world.pick(scenarios))


async def edit_notes(world):
    scenario = world.pick(world.view()["scenarios"])
    await world.request(world.someone(), "GET", f"/notes/{scenario}/text")
    written = await world.request(world.gm, "GET", f"/notes/{scenario}/text")
    if written.status_code != 200:
        return
    text, lines = written.text, await lines_of(world, scenario)
    for _ in range(3):
        new, seen = _author(world).edit(text, played_on(text, lines)), world.view("tv")
        if not await world.act(world.someone(world.gm), "edit_scenario", scenario=scenario, text=new):
            return
        new_lines = await lines_of(world, scenario)
        check_nothing_lost(states(text, lines), states(new, new_lines))
        check_nothing_new(seen, world.view("tv"))
        text, lines = new, new_lines


async def reveal(world):
    on, play = await _some_line(world)
    if await world.act(world.someone(world.gm), "reveal_line", **on) and play["line"]["kind"] != "location":
        world.reveal(str(play))


async def tick(world):
    on, _ = await _some_line(world)
    move, fields = world.random.choice(
        [
            ("hide_line", {}),
            ("tick_resilience", {"member": world.random.choice([0, 0, 2]), "hits": world.random.choice([1, 1, -1])}),
            ("tick_uses", {"uses": world.random.choice([1, -2])}),
            ("set_mob", {"mob": world.random.random() < 0.5}),
            ("set_condition", {"condition": "wet", "on": world.random.random() < 0.7}),
        ]
    )
    await world.act(world.someone(world.gm), move, **on, **fields)


def _lines_shown(view):
    """But for their health, of which the GM can know more than the others."""
    apart = {"resilience": None, "brought_in": None}
    return [{**card, "line": card["line"] | apart} for card in view["revealed"]]


async def audit(world):
    view = world.view()
    current = [place["id"] for place in view["locations"] if place["current"]]
    assert current == ([view["location"]["id"]] if view["location"] else [])
    assert {place["id"] for place in view["locations"] if place["entered"]} <= world.notes.get("entered", set())
    for viewer in set(world.viewers) - {world.gm}:
        seen = world.view(viewer)
        assert (seen["location"], _lines_shown(seen)) == (view["location"], _lines_shown(view))
        assert seen["revealed"] == world.view("tv")["revealed"]
        assert seen["locations"] == seen["scenarios"] == []


MOVES = {
    add_location: 1,
    edit_location: 1,
    enter_location: 3,
    tidy_up: 1,
    the_place_acts: 3,
    pictures: 1.5,
    import_notes: 1.5,
    edit_notes: 1.5,
    show_changes: 0.5,
    reveal: 5,
    tick: 5,
}
EXPECTED = {"enter_location", "reveal_line", "edit_scenario"}
