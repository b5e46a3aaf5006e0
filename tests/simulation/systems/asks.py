"""Asked rolls. A private ask carries secret words, and a hidden goal is a number that nothing else comes to."""

RATINGS = ["very_low", "low", "standard", "high", "very_high"]
HIDDEN_GOAL = 987


def _difficulty(world, hidden):
    own = [each for each in world.view()["rolls"] if each["seat"] == world.gm]
    return world.random.choice(
        [
            {},
            {"rating": world.random.choice(RATINGS)},
            {"goal": HIDDEN_GOAL if hidden else 11},
            {"against": world.pick(own[:3])},
            {"against_formula": "d20+1"},
        ]
    )


async def ask(world):
    chance = world.random.random
    seats = [seat for seat in world.players if chance() < 0.7]
    private, hidden = chance() < 0.35, chance() < 0.35
    text = world.secret(world.gm, *seats) if private else world.random.choice(["Swim", "Listen"])
    fields = {"seats": seats, "text": text, "private": private, "hide_goal": hidden, **_difficulty(world, hidden)}
    if reply := await world.act(world.someone(world.gm), "ask_roll", **fields):
        for note, holds in (("private asks", private), ("hidden asks", hidden)):
            if holds:
                world.notes.setdefault(note, set()).add(reply["created"])


async def answer(world):
    if not (asks := world.view()["asks"]):
        await ask(world)
        return
    asked = world.random.choice(asks[-3:])
    seat = world.random.choice(asked["seats"])
    way = {"formula": world.random.choice(["d20+2", "4d10>=8", "2d6 vs 7", "d100 under 50"])}
    sheet = next((each for each in world.view()["characters"] if each["seat"] == seat), None)
    if sheet and sheet["moves"] and world.random.random() < 0.6:
        way = {"sheet": sheet["id"], "move": world.random.choice(sheet["moves"][:6])["key"]}
    by, stand_in = (world.gm, {"as_seat": seat}) if world.random.random() < 0.2 else (world.someone(seat), {})
    if reply := await world.act(by, "answer_ask", ask=asked["id"], **way, **stand_in):
        roller = world.view()["rolls"][0]["seat"]
        assert roller in asked["seats"]
        assert roller not in [each["seat"] for each in asked["answers"]]
        if asked["private"]:
            world.notes.setdefault("private rolls", {})[reply["created"]] = roller
        if asked["hide_goal"]:
            world.notes.setdefault("hidden goals", set()).add(reply["created"])


async def close(world):
    await world.act(world.someone(world.gm), "close_ask", ask=world.pick(world.view()["asks"][:2]))


async def resist(world):
    await world.act(world.someone(world.gm), "ask_resist")


def _check_verdicts(asked, rolls):
    answered = [each["seat"] for each in asked["answers"]]
    assert len(set(answered)) == len(answered)
    assert set(answered) <= set(asked["seats"])
    rival = rolls.get(asked["against"])
    for each in asked["answers"]:
        roll = rolls.get(each["roll"])
        if roll and rival:
            assert each["success"] == roll["success"] == (roll["total"] >= rival["total"])
        elif roll and not asked["against"]:
            assert each["success"] == roll["success"]


def _as_seen_by(asked, viewer):
    seats = [seat for seat in asked["seats"] if seat == viewer or not asked["private"]]
    answers = [each for each in asked["answers"] if each["seat"] in seats]
    if asked["hide_goal"]:
        asked, answers = asked | {"rating": None, "goal": None}, [each | {"success": None} for each in answers]
    return asked | {"seats": seats, "answers": answers, "against": None}


async def audit(world):
    gm = world.view()
    rolls = {each["id"]: each for each in gm["rolls"]}
    for asked in gm["asks"]:
        assert asked["seats"] and set(asked["seats"]) <= set(world.players)
        assert asked["private"] == (asked["id"] in world.notes.get("private asks", ()))
        assert asked["hide_goal"] or asked["id"] not in world.notes.get("hidden asks", ())
        _check_verdicts(asked, rolls)
    for viewer in set(world.viewers) - {world.gm}:
        view, pushed = world.view(viewer), world.pushed.get(viewer, "")
        known = [_as_seen_by(each, viewer) for each in gm["asks"] if viewer in each["seats"] or not each["private"]]
        assert [each | {"against": None} for each in view["asks"]] == known
        assert not any(id in pushed for id, seat in world.notes.get("private rolls", {}).items() if seat != viewer)
        assert not any(f"{word} {HIDDEN_GOAL}" in pushed for word in ("vs", "under", "needs", "Needs", "needed"))


MOVES = {ask: 3, answer: 8, close: 2, resist: 1}
EXPECTED = {"ask_roll", "answer_ask", "close_ask"}
