"""What the demo table shows of scenes."""

from app.play.demo import Demo
from app.rules.scene import starters
from app.rules.scene.locations import Location
from app.rules.scene.picture_changes import set_picture
from app.rules.scene.scenario import Scenario


async def demo(play: Demo) -> None:
    """The party has reached the bridge of Drowned Tower, and been shot at."""
    id = str((await play.act("GM", "add_scenario", starter="drowned_tower")).created)
    bridge = next(place for place in play.table.reader.all(Location) if place.name == "The Bridge")
    jpeg = starters.picture("the_bridge")
    await play.table.change(lambda table: set_picture(table, bridge.id, jpeg), play.seats["GM"])
    await play.act("GM", "enter_location", location=bridge.id)
    pieces = play.table.reader.need(Scenario, id).script.sections[str(bridge.heading)]
    last_of_kind = {piece.note_line.kind: piece for piece in pieces}
    for piece in last_of_kind["event"], last_of_kind["character"]:
        await play.act("GM", "reveal_line", scenario=id, line=piece.key)
