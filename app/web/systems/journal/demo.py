"""What the demo table shows of the journal."""

from app.play.demo import Demo
from app.rules.reader import Reader
from app.rules.scene.locations import Whereabouts


async def demo(play: Demo) -> None:
    state = play.table.state
    here = Reader(state.records, state.balances).one(Whereabouts).location
    await play.act("Ben", "add_journal_note", text="Somebody oiled these hinges last week.", location=here)
    await play.act("Ana", "add_journal_note", text="I still owe the ferryman two silver.", private=True)
