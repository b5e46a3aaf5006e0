"""Missions as scenes: the spotlight, a mission's fight and its opposed roll."""


def _missions(view):
    return view["battle"]["missions"] if view["battle"] else []


async def spotlight(world):
    if missions := _missions(world.view()):
        chosen = world.random.choice([*(each["id"] for each in missions), None])
        if await world.act(world.someone(world.gm), "spotlight_mission", mission=chosen):
            assert [each["id"] for each in _missions(world.view()) if each["spotlight"]] == [chosen] * bool(chosen)


async def fight(world):
    if missions := _missions(world.view()):
        await world.act(world.someone(world.gm), "start_mission_fight", mission=world.pick(missions))


async def roll(world):
    if not (missions := _missions(world.view())):
        return
    mission = world.random.choice(missions)
    seats = mission["volunteers"] or list(world.players)[:1]
    goal, face = world.random.randint(9, 11), world.random.randint(9, 11)
    asking = {"seats": seats, "text": "Storm the gate", "against_formula": "d20", "against_faces": [goal]}
    if not (asked := await world.act(world.gm, "ask_roll", mission=mission["id"], **asking)):
        return
    if await world.act(world.gm, "answer_ask", ask=asked["created"], formula="d20", faces=[face], as_seat=seats[0]):
        verdict = next(each["verdict"] for each in _missions(world.view()) if each["id"] == mission["id"])
        assert verdict == ("won" if face > goal else "tied" if face == goal else "lost")


async def audit(world):
    lit = [each["id"] for each in _missions(world.view()) if each["spotlight"]]
    assert len(lit) <= 1
    for viewer in world.viewers:
        assert [each["id"] for each in _missions(world.view(viewer)) if each["spotlight"]] == lit


MOVES = {spotlight: 3, fight: 1, roll: 2}
EXPECTED = set()
