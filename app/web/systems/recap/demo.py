"""What the demo table shows of recaps."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """Moments for the recap. Coming last, they also leave the demo's log showing points."""
    await play.act("GM", "toss", to=play.seats["Cy"], reason="Flooded the causeway")
    await play.act("Ana", "toss", to=play.seats["Dee"], source="pot", reason="That accent")
    await play.act("Dee", "toss", to=play.seats["Ben"], reason="Talked the dogs into changing sides")
