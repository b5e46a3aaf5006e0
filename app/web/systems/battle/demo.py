"""What the demo table shows of battles."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """A battle fought and reported, and two armies with enough left for another."""
    seat = play.seats
    militia = await play.act("GM", "add_army", name="Saltmarsh Militia", troops=600, colour=1)
    reavers = await play.act("GM", "add_army", name="Oda’s Reavers", troops=1000, colour=0, notes="Unpaid since spring")
    started = await play.act(
        "GM",
        "start_battle",
        armies=[militia.created, reavers.created],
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
