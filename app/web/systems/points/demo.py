"""What the demo table shows of points."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """Last week's game session, and the first hour of tonight's."""
    for name, rank in (("Ana", 3), ("Ben", 2), ("Cy", 2), ("Dee", 3)):
        await play.join(name)
        await play.act("GM", "edit_seat", seat=play.seats[name], starting_points=rank)
    seat = play.seats
    await play.act("GM", "start_session")
    await play.act("Cy", "toss", to=seat["Dee"], reason="Talked the toll keeper into paying us")
    await play.act("GM", "toss", to=seat["Ben"], points=2, reason="The speech on the ferry")
    await play.act("GM", "end_session")

    await play.act("GM", "start_session")
    await play.act("GM", "prepare_threat", name="The weir gives way", cost=4)
    ambush = await play.act("GM", "play_threat", name="Ambush at the ford", cost=6)
    await play.act("Ben", "boost")
    await play.act("GM", "overcome_threat", threat=ambush.created)
    await play.act("GM", "play_threat", name="Smugglers on the jetty", cost=5)
    twist = await play.act("Cy", "propose_twist", text="The ferryman is my brother", price=4)
    await play.act("Cy", "pledge", twist=twist.created, points=2)
    await play.act("GM", "offer_compel", to=[seat["Ana"]], points=2, text="You owe Oda a favour. Let her go.")
    await play.act("Dee", "toss", to=seat["Ana"], reason="Swung across on the mill rope")
