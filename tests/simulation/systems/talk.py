"""Messages and whispers. A whisper's words are a secret, which every page, push and stream is checked for."""

EXPECTED = {"say", "take_back_message", "mark_read"}
REVISIONS_BETWEEN = 150


async def say(world):
    by = world.someone(world.random.choice([world.gm, None]))
    others = world.players if by == world.gm or world.random.random() < 0.1 else [world.gm]
    to = world.random.sample(others, min(len(others), world.random.randint(0, 2))) or None
    word = world.secret(by, *to) if to else "Hello"
    if reply := await world.act(by, "say", text=word, to=to):
        world.notes.setdefault("said", {})[reply["created"]] = (word, {by, *to} if to else None)


async def take_back(world):
    said = world.notes.get("said", {})
    message = world.pick(list(said)[-3:])
    if await world.act(world.someone(world.gm), "take_back_message", message=message):
        word, readers = said.pop(message)
        if readers:
            world.erase(word)


async def read(world):
    await world.act(world.someone(), "mark_read", topic="messages")


MOVES = {say: 4, take_back: 1, read: 1}


async def audit(world):
    revision, said = world.table.state.revision, world.notes.get("said", {})
    if revision < world.notes.get("messages audited", 0) + REVISIONS_BETWEEN:
        return
    world.notes["messages audited"] = revision
    for viewer in world.viewers:
        mine = [id for id, (_, readers) in said.items() if viewer != "tv" and (not readers or viewer in readers)]
        assert [each["id"] for each in world.view(viewer)["messages"]] == mine[::-1][:50]
        assert (await world.request(viewer, "GET", "/messages")).json()["messages"] == world.view(viewer)["messages"]
        for page in ("messages", "journal"):
            await world.request(viewer, "GET", f"/t/{world.code}/{page}")
