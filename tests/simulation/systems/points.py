"""Cool points."""


def _points(world):
    return world.random.choice([1, 1, 1, 1, 2, 2, 3, 6, 0, 1000])


def _seats(world):
    return world.pick(world.view()["seats"])


def _some_players(world, most):
    return world.random.sample(world.players, min(len(world.players), world.random.randint(0, most)))


async def game_session(world):
    gm = world.someone(world.gm)
    if not world.view()["in_session"]:
        await world.act(gm, "start_session", absent=_some_players(world, 1))
    elif world.random.random() < 0.15:
        await world.act(gm, "end_session")
    else:
        await world.act(gm, "deal_in", seat=_seats(world))


async def toss(world):
    by, before = world.someone(), world.table.state
    source = world.random.choice(["own", "own", "pot"])
    reply = await world.act(by, "toss", to=_seats(world), points=_points(world), source=source)
    if reply and world.random.random() < 0.2:
        await world.act(by, "set_reason", entry=reply["entry"], reason="So cool")
    elif reply and world.random.random() < 0.1:
        assert await world.act(by, "undo", entry=reply["entry"])
        assert world.table.state.balances == before.balances


async def boost(world):
    await world.act(world.random.choice(world.viewers), "boost", target=world.random.choice([None, _seats(world)]))


async def threat(world):
    gm, view = world.someone(world.gm), world.view()
    prepared, played = world.pick(view["prepared_threats"]), world.pick(view["threats"])
    match world.random.randrange(8):
        case 0:
            await world.act(gm, "prepare_threat", name=world.secret(world.gm), cost=_points(world))
        case 1:
            if await world.act(gm, "play_threat", threat=prepared):
                world.reveal(next(each["name"] for each in view["prepared_threats"] if each["id"] == prepared))
        case 2 | 3:
            await world.act(gm, "play_threat", name="Wolves", cost=_points(world))
        case 4:
            await world.act(gm, "reinforce_threat", threat=played, points=_points(world))
        case 5:
            await world.act(gm, "withdraw_threat", threat=world.random.choice([prepared, played]))
        case _:
            await world.act(gm, "overcome_threat", threat=played, without=_some_players(world, 1))


async def twist(world):
    twists = world.view()["twists"]
    gm, player, one = world.someone(world.gm), world.someone(), world.pick(twists)
    match world.random.randrange(10) if twists else 0:
        case 0:
            await world.act(player, "propose_twist", text="A chute", price=world.random.choice([1, 1, 4]))
        case 1:
            await world.act(player, world.random.choice(["withdraw_pledge", "withdraw_twist"]), twist=one)
        case 2:
            await world.act(gm, "reprice_twist", twist=one, price=_points(world))
        case 3 | 4 | 5:
            await world.act(gm, world.random.choice(["approve_twist"] * 3 + ["decline_twist"]), twist=one)
        case _:
            await world.act(player, "pledge", twist=one, points=_points(world))


async def compel(world):
    offers = world.view()["compels"]
    if not offers or world.random.random() < 0.2:
        to, private = _some_players(world, 2) or world.players[:1], world.random.random() < 0.5
        text = world.secret(world.gm, *to) if private else "Run"
        await world.act(
            world.someone(world.gm), "offer_compel", to=to, points=_points(world), text=text, private=private
        )
    elif world.random.random() < 0.1:
        await world.act(world.someone(world.gm), "withdraw_compel", compel=world.pick(offers))
    else:
        offer = world.random.choice(offers)
        by = world.someone(world.random.choice(offer["to"]))
        await world.act(by, "answer_compel", compel=offer["id"], accept=world.random.random() < 0.8)


async def self_compel(world):
    if asked := world.view()["self_compels"]:
        approve = world.random.random() < 0.8
        await world.act(world.someone(world.gm), "answer_self_compel", self_compel=world.pick(asked), approve=approve)
    else:
        await world.act(world.gm, "self_compel", as_seat=_seats(world))


async def adjust(world):
    to = world.pick(["pot", "bank", *world.view()["seats"], *world.view()["threats"]])
    source = world.random.choice(["bank", "bank", "pot", _seats(world)])
    await world.act(world.someone(world.gm), "adjust", source=source, to=to, points=_points(world), reason="Oops")


async def house_rules(world):
    choose = world.random.choice
    rules = {"pot_carries_over": choose([True, False]), "twists_pay": choose(["gm", "pot", "bank"])}
    rules["self_compels_at_once"] = choose([False, False, True])
    await world.act(world.gm, "set_house_rules", **rules, self_compels_from=choose(["bank", "budget"]))


async def audit(world):
    """Points are conserved, and the table is one that play could have reached."""
    view = world.view()
    stashes = [seat["points"] for seat in view["seats"]]
    assert sum(stashes) + view["pot"] + view["held"] + world.table.state.balances.get("bank", 0) == 0
    assert min(*stashes, view["pot"], *(seat["xp"] for seat in view["seats"])) >= 0
    dealt_in = {seat["id"] for seat in view["seats"] if seat["dealt_in"]}
    assert all(seat["id"] in dealt_in for seat in view["seats"] if seat["points"])
    assert (world.gm in dealt_in) == view["in_session"] == bool(dealt_in)
    assert all(set(offer["to"]) <= dealt_in for offer in view["compels"])
    assert all(ask["seat"] in dealt_in for ask in view["self_compels"])
    for number, each in enumerate(view["twists"]):
        pledges = sum(world.view(seat)["twists"][number]["your_pledge"] for seat in dealt_in)
        assert pledges == each["pledged"] <= each["price"]


MOVES = {
    game_session: 8,
    toss: 14,
    boost: 4,
    threat: 12,
    twist: 12,
    compel: 8,
    self_compel: 3,
    adjust: 4,
    house_rules: 1,
}
EXPECTED = {"start_session", "end_session", "toss", "boost", "overcome_threat", "pledge", "answer_compel", "adjust"}
