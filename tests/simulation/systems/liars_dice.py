"""Liar's Dice. The points' own auditor sees that the stakes are conserved."""


async def play(world):
    contest = world.view()["liars_dice"]
    if not world.view()["extras"]["liars_dice"]:
        await world.act(world.gm, "set_extras", liars_dice=True)
    elif not (contest and contest["up"]):
        seats = world.random.sample([world.gm, *world.players], min(3, len(world.players) + 1))
        await world.act(
            world.someone(world.gm), "start_liars_dice", seats=seats, dice=2, stake=world.random.randint(0, 1)
        )
    else:
        await take_a_turn(world, contest)


async def take_a_turn(world, contest):
    """Played out at once, since a table with secret cups cannot be exported."""
    for _ in range(world.random.randint(2, 8)):
        if not contest["up"]:
            return
        by, bid = world.someone(contest["up"]), contest["bid"]
        if bid and world.random.random() < 0.5:
            await call(world, by, contest)
        else:
            count = (bid["count"] if bid else 0) + world.random.randint(0, 1) or 1
            face = world.random.randint(1, 6)
            if await world.act(by, "bid", contest=contest["id"], count=count, face=face):
                assert by == contest["up"] and face != 1 and count <= sum(cup["dice"] for cup in contest["cups"])
                assert not bid or (count, face) > (bid["count"], bid["face"])
        await audit(world)
        if not (contest := world.view()["liars_dice"]):
            return
    await world.act(world.gm, "end_liars_dice", contest=contest["id"])


async def call(world, by, contest):
    """The outcome is worked out from what each seat saw in its own cup."""
    bid, seats = contest["bid"], [cup["seat"] for cup in contest["cups"]]
    cups = [
        world.view(seat)["liars_dice"]["cups"][at]["faces"] if contest["cups"][at]["dice"] else None
        for at, seat in enumerate(seats)
    ]
    if await world.act(by, "call_bid", contest=contest["id"]):
        after = world.view()["liars_dice"]
        found = sum(face in (1, bid["face"]) for cup in cups for face in cup or ())
        loser = by if found >= bid["count"] else bid["seat"]
        assert by == contest["up"] and after["showdown"] == {"bid": bid, "found": found, "loser": loser}
        assert [cup["lifted"] for cup in after["cups"]] == cups
        left = [cup["dice"] - (cup["seat"] == loser) for cup in contest["cups"]]
        assert [cup["dice"] for cup in after["cups"]] == left


async def contest(world):
    await play(world)
    if (running := world.view()["liars_dice"]) and running["up"]:
        await take_a_turn(world, running)


async def audit(world):
    if not (contest := world.view()["liars_dice"]) or not contest["up"]:
        return
    for viewer in world.viewers:
        cups = world.view(viewer)["liars_dice"]["cups"]
        assert [cup["seat"] for cup in cups if cup["faces"]] == [
            cup["seat"] for cup in cups if cup["seat"] == viewer and cup["dice"]
        ]


MOVES = {contest: 1}
EXPECTED = {"start_liars_dice", "bid", "call_bid"}
