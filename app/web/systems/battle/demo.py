"""What the demo table shows of battles."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """A coalition's battle, fought and reported, and the next one prepared with a secret army in reserve."""
    militia = await _raise(
        play, "Saltmarsh Militia", 450, colour=1, qualities={"morale": 2, "leadership": 2, "discipline": 2}
    )
    fishers = await _raise(play, "Eel Fishers", 150, colour=4, qualities={"morale": 3})
    reavers = await _raise(
        play,
        "Oda’s Reavers",
        1000,
        colour=0,
        qualities={"morale": 1, "leadership": 1, "weapons": 2},
        notes="Unpaid since spring",
    )
    await _fight(play, militia, fishers, reavers)
    await play.act("GM", "recruit", army=militia, troops=120, reason="Word of the victory spreads")
    drowned = await _raise(play, "The Drowned Company", 300, colour=3, qualities={"discipline": 3}, secret=True)
    await play.act(
        "GM",
        "prepare_battle",
        name="Night on the causeway",
        armies=[militia, reavers],
        allies=[[fishers], []],
        reserves=[[], [drowned]],
        missions=[{"side": 0, "factor": "heaven", "text": "Light the beacons along the dyke"}],
        factors={"morale": 0, "leadership": 0, "discipline": 0, "heaven": 1, "weapons": 1},
    )


async def _raise(play: Demo, name: str, troops: int, **fields: object) -> str | None:
    return (await play.act("GM", "add_army", name=name, troops=troops, **fields)).created


async def _fight(play: Demo, militia: str | None, fishers: str | None, reavers: str | None) -> None:
    seat = play.seats
    started = await play.act(
        "GM",
        "start_battle",
        armies=[militia, reavers],
        allies=[[fishers], []],
        factors={"morale": 0, "leadership": 0, "discipline": 0, "earth": 1, "weapons": 1},
        commanders=[seat["Ana"], seat["GM"]],
        suppliers={"leadership": seat["Ana"]},
    )
    battle = started.created
    for round, (offence, results) in enumerate([((0, 2), (2, 3)), ((1, 1), (3, 2)), ((2, 1), (2, 3))], 1):
        if round > 1:
            await play.act("GM", "next_round", battle=battle, round=round - 1)
        for side, commander in enumerate(("Ana", "GM")):
            await play.act(commander, "give_orders", battle=battle, round=round, side=side, offence=offence[side])
        await play.act("GM", "roll_chaos", battle=battle, round=round, results=dict(enumerate(results)))
        await play.act("GM", "reckon", battle=battle, round=round)
        if round == 1:
            text = "Open the sluices and flood the causeway"
            mission = await play.act("Ben", "add_mission", battle=battle, side=0, factor="earth", text=text)
            await play.act("Cy", "join_mission", mission=mission.created)
            await play.act("GM", "resolve_mission", mission=mission.created, outcome="won")
    await play.act("GM", "roll_casualties", battle=battle, results={0: 3, 1: 4})
    await play.act("GM", "close_battle", battle=battle)
