"""What the demo table shows of asked rolls."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """A private ask that one player has answered, and one has still to."""
    seats = [play.seats["Ana"], play.seats["Ben"]]
    asked = await play.act("GM", "ask_roll", seats=seats, text="Notice the tripwire", rating="standard", private=True)
    await play.act("Ana", "answer_ask", ask=asked.created, move="int", faces=[6])
