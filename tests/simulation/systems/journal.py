"""The journal and the recap. A private note is a secret word of its writer's; a shared one is never in a recap."""

from app.rules.game_session import GameSession


def _notes(world):
    """By id, each note that was ever written: its writer, and whether it is private."""
    return world.notes.setdefault("journal", {})


async def _journal(world, viewer):
    return (await world.request(viewer, "GET", "/journal")).json()


async def write(world):
    writer, private = world.someone(), world.random.random() < 0.5
    place = world.random.choice([None, world.pick(world.view()["locations"])])
    text = f"Jotted {world.secret(writer) if private else 'for all'}"
    if reply := await world.act(writer, "add_journal_note", text=text, location=place, private=private):
        _notes(world)[reply["created"]] = (writer, private)


async def change(world):
    note = world.pick(list(_notes(world))[-3:])
    writer, private = _notes(world).get(note, (None, False))
    by = world.someone(writer)
    if world.random.random() < 0.6:
        text = f"Jotted again {world.secret(by) if private else 'for all'}"
        assert not await world.act(by, "edit_journal_note", note=note, text=text) or by == writer
    elif await world.act(by, "remove_journal_note", note=note):
        assert by == writer or (by == world.gm and not private)


async def read(world):
    """`request` checks each reply for secret words."""
    viewer = world.random.choice(world.viewers)
    journal, public = await _journal(world, viewer), await _journal(world, "tv")
    assert {place["id"] for place in journal["places"]} == {place["id"] for place in public["places"]}
    here = world.view(viewer)["location"]
    assert [place["id"] for place in journal["places"] if place["here"]] == ([here["id"]] if here else [])
    assert {foe["id"] for foe in journal["foes"] if foe["in_play"]} == {foe["id"] for foe in world.view("tv")["foes"]}
    assert all(note["seat"] == viewer for note in journal["notes"] if note["private"])
    assert (await world.request(viewer, "GET", f"/t/{world.code}/journal")).status_code == 200
    recap = await world.request(viewer, "GET", f"/t/{world.code}/recaps/{world.random.randint(1, 2)}")
    world.check_secrets("tv", recap.text)
    assert "Jotted" not in recap.text


def _tell_the_scenario(world):
    """A recap may give the title that a scenario had as the party came into it, or began a game session there."""
    view, session = world.view(), world.table.reader.newest(GameSession)
    here = view["location"] and view["location"]["id"]
    now = (here, session and session.started)
    if here and now != world.notes.get("stood"):
        scenario = next(place["scenario"] for place in view["locations"] if place["id"] == here)
        world.reveal(str([each["name"] for each in view["scenarios"] if each["id"] == scenario]))
    world.notes["stood"] = now


async def audit(world):
    _tell_the_scenario(world)
    for pushed in world.pushed.values():
        assert "Jotted" not in pushed


MOVES = {write: 1, change: 1, read: 1}
EXPECTED = {"add_journal_note", "edit_journal_note", "remove_journal_note"}
