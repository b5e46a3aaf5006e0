"""What the demo table shows of the extras."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    await play.act("GM", "set_extras", merits=True)
    await play.act("Ana", "write_merits", merits=["Raised by smugglers", "Never forgets a face"])
