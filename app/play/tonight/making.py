"""Making a table with a starter laid out on it, and the party in its first room."""

from app.play.tables import NewTable, Tables
from app.rules.scene.locations import EnterLocation, Location
from app.rules.tonight.evening import DICE, set_up_evening
from app.rules.tonight.starters import STARTERS


async def make_evening(tables: Tables, starter: str, game: str) -> NewTable:
    made = await tables.create(STARTERS[starter].title, DICE)
    table = await tables.find(made.code)
    assert table is not None
    await table.change(lambda draft: set_up_evening(draft, starter, game), made.seat, slow=True)
    # A move of its own, since the recap finds the room where play began by this line of the log.
    first = table.reader.all(Location)[0]
    await table.act(made.key, EnterLocation(id="first-room", type="enter_location", location=first.id))
    return made
