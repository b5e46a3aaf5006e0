"""Handouts. Their words are secret from whoever was never given them, and their pictures from all but the holders."""

from io import BytesIO

from PIL import Image

_picture = BytesIO()
Image.new("RGB", (8, 8)).save(_picture, "PNG")


def _some(world):
    id = world.pick(world.view()["handouts"])
    return id, next((each for each in world.view()["handouts"] if each["id"] == id), None)


async def prepare(world):
    if len(world.view()["handouts"]) < 4:
        words = {"name": world.secret(world.gm), "text": world.secret(world.gm)}
        if made := await world.act(world.someone(world.gm), "add_handout", **words):
            await world.request(world.gm, "PUT", f"/handouts/{made['created']}/picture", content=_picture.getvalue())


async def give(world):
    (id, handout), to = _some(world), [world.pick(world.players)]
    if await world.act(world.someone(world.gm), "give_handout", handout=id, to=to):
        world.share(f"{handout['name']} {handout['text']}", *to)


async def show(world):
    (id, handout), by = _some(world), world.random.choice(world.viewers)
    if await world.act(by, "give_handout", handout=id):
        assert by == world.gm or by in handout["holders"] or handout["everyone"]
        world.reveal(f"{handout['name']} {handout['text']}")


async def tidy_up(world):
    move = world.random.choice(["take_back_handout", "take_back_handout", "delete_handout", "put_down_handout"])
    fields = {} if move == "put_down_handout" else {"handout": _some(world)[0]}
    await world.act(world.someone(world.gm), move, **fields)


async def look_for_one(world):
    id, handout = _some(world)
    for viewer in world.viewers if handout else ():
        holds = viewer == world.gm or handout["everyone"] or viewer in handout["holders"]
        assert holds == any(each["id"] == id for each in world.view(viewer)["handouts"])
        if not holds:
            # One that was taken back is no longer a secret word to its old holders, so it is looked for by name.
            for path in ("/journal", "/log", f"/t/{world.code}"):
                assert handout["name"] not in (await world.request(viewer, "GET", path)).text
        for path in (f"/handouts/{id}/picture", f"/t/{world.code}/handouts/{id}/picture"):
            status = (await world.request(viewer, "GET", path)).status_code
            assert status == (200 if holds and handout["picture"] else 404)


async def audit(world):
    """The TV holds just those that everyone does, and shows only one of them."""
    tv = world.view("tv")
    public = {each["id"] for each in world.view()["handouts"] if each["everyone"]}
    assert {each["id"] for each in tv["handouts"]} == public
    assert tv["handout_shown"] in (None, *public)


MOVES = {prepare: 1, give: 1.5, show: 1, tidy_up: 1, look_for_one: 1}
EXPECTED = {"add_handout", "give_handout", "take_back_handout"}
