"""The dice tray and tension. A secret roll carries a secret label."""

# Each with its number of dice, and what its faces come to before any step.
FORMULAS = {
    "3d10>=8 vs 2": (3, lambda faces: sum(face >= 8 for face in faces)),
    "d20+4 vs 15": (1, lambda faces: faces[0] + 4),
    "4d6kh3": (4, lambda faces: sum(faces) - min(faces)),
    "2d6!": (2, sum),
    "d% under 40": (1, sum),
    "d66": (2, lambda faces: 10 * faces[0] + faces[1]),
    "d20+1 adv DC 12": (2, lambda faces: max(faces) + 1),
    "1d8 fire + 1d6": (2, sum),
    "4d6/2": (4, lambda faces: sum(faces) // 2),
    "{d8,d6}kl": (2, min),
    "d10ro1": (1, lambda faces: faces[-1]),
    "3d10>=7f1": (3, lambda faces: sum(face >= 7 for face in faces) - faces.count(1)),
    "2d6>=7": (2, None),
}


def _sometimes(world, chance, value):
    return value if world.random.random() < chance else None


def _options(world, is_gm):
    options = {
        "theme": _sometimes(world, 0.2, world.random.choice(["with", "against"])),
        "boosts": _sometimes(world, 0.15, world.random.choice([1, 1, 2])),
        "target": _sometimes(world, 0.2, world.pick(world.view()["seats"])),
        "tension": _sometimes(world, 0.3 if is_gm else 0.03, True),
        "as_seat": _sometimes(world, 0.15 if is_gm else 0, world.pick(world.players)),
    }
    return {name: value for name, value in options.items() if value}


async def roll(world):
    by = world.someone(world.gm if world.random.random() < 0.4 else None)
    formula, options = world.random.choice(list(FORMULAS)), _options(world, by == world.gm)
    dice, total = FORMULAS[formula]
    secret = world.random.random() < (0.5 if by == world.gm else 0.03)
    faces = _sometimes(world, 0.2, [world.random.randint(1, 7) for _ in range(dice)])
    label = world.secret(world.gm) if secret else "climb"
    reply = await world.act(by, "roll", formula=f"{formula} {label}", secret=secret, faces=faces, **options)
    if not reply:
        return
    made = world.view()["rolls"][0]
    assert made["id"] == reply["created"]
    assert made["steps"] or made["total"] == total(made["faces"])
    assert faces in (None, made["faces"])
    assert not options.get("tension") or world.view()["tension"] == 0
    if options.get("tension") and world.view()["tension_meter"] == "gm":
        world.notes.setdefault("hidden tension", set()).add(made["id"])
    if secret:
        world.notes.setdefault("secret rolls", set()).add(made["id"])


async def boost_roll(world):
    if not (rolls := world.view()["rolls"][:5]):
        return
    before = world.random.choice(rolls)
    if await world.act(world.someone(before["seat"]), "boost", roll=before["id"], face=_sometimes(world, 0.2, 8)):
        after = next(each for each in world.view()["rolls"] if each["id"] == before["id"])
        assert after["faces"][: len(before["faces"])] == before["faces"]
        assert len(after["steps"]) == len(before["steps"]) + 1


async def saved_roll(world):
    by = world.random.choice(world.viewers)
    if saved := world.view(by)["saved_rolls"]:
        await world.act(world.someone(by), "forget_roll", saved=world.pick(saved))
    else:
        await world.act(by, "save_roll", formula=f"2d6+1 {world.secret(by, world.gm)}")


async def safe_action(world):
    before = world.view()
    roll = _sometimes(world, 0.4, world.pick(before["rolls"][:3]))
    if reply := await world.act(world.someone(world.gm), "safe_action", roll=roll):
        assert world.view()["tension"] == before["tension"] + 1
        if before["tension_meter"] == "gm":
            world.notes.setdefault("secret lines", set()).add(reply["entry"])


async def spend_tension(world):
    gm, before = world.someone(world.gm), world.view()
    match world.random.randrange(3):
        case 0:
            await world.act(gm, "spend_tension")
        case 1:
            if await world.act(gm, "tension_threat", name="Gas leak"):
                assert world.view()["threats"][-1]["dice"] == before["tension"]
                assert (world.view()["tension"], world.view()["held"]) == (0, before["held"])
        case _:
            await world.act(gm, "roll_threat", threat=world.pick(before["threats"]))


async def dice_rules(world):
    gm, choose = world.someone(world.gm), world.random.choice
    await world.act(gm, "set_tension_rules", meter=choose(["public", "public", "gm", "gm", "off"]))
    await world.act(gm, "set_dice_rules", real_dice=choose(["anyone", "gm"]), pool_die=choose([6, 10, 12]))


def _check_told(world, seen, whole):
    """Others get a roll as the GM does, except that hidden tension is in its formula and not among its steps.

    A hidden goal is in neither, and there is no verdict.
    """
    if whole["id"] in world.notes.get("hidden tension", ()):
        steps = [step for step in whole["steps"] if not step.endswith("from tension")]
        assert seen["formula"] != whole["formula"]
        whole = whole | {"formula": seen["formula"], "steps": steps}
    if whole["id"] in world.notes.get("hidden goals", ()):
        assert " vs " not in seen["formula"] and " under " not in seen["formula"]
        whole = whole | {"formula": seen["formula"], "success": None}
    assert seen == whole


async def audit(world):
    gm = world.view()
    hidden = world.notes.get("secret rolls", set()) | world.notes.get("secret lines", set())
    public = [each for each in gm["rolls"] if not each["secret"]]
    assert not any(each["id"] in hidden for each in public)
    assert (gm["tension"] is None) == (gm["tension_meter"] == "off")
    for viewer in set(world.viewers) - {world.gm}:
        view, pushed = world.view(viewer), world.pushed.get(viewer, "")
        own = {id for id, seat in world.notes.get("private rolls", {}).items() if seat == viewer}
        known = [each for each in gm["rolls"] if not each["secret"] or each["id"] in own]
        for seen, whole in zip(view["rolls"], known, strict=True):
            _check_told(world, seen, whole)
        assert view["tension"] == (gm["tension"] if gm["tension_meter"] == "public" else None)
        assert not any(id in pushed for id in hidden)
        assert gm["tension_meter"] == "public" or "tension-meter" not in pushed


MOVES = {roll: 14, boost_roll: 5, saved_roll: 2, safe_action: 5, spend_tension: 3, dice_rules: 1}
EXPECTED = {"roll", "save_roll", "safe_action", "set_tension_rules"}
