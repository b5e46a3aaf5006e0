"""What the demo table shows of messages."""

from app.play.demo import Demo
from app.rules.talk.messages import TOPIC


async def demo(play: Demo) -> None:
    """A word to the table, and a whisper with its answer. Everyone has read them."""
    await play.act("Ben", "say", text="Back in two minutes. Keep my place at the gate.")
    await play.act("Ana", "say", text="While they argue, I pocket the key.", to=[play.seats["GM"]])
    await play.act("GM", "say", text="Nobody sees you. It is still warm.", to=[play.seats["Ana"]])
    for name in play.seats:
        await play.act(name, "mark_read", topic=TOPIC)
