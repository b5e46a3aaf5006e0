"""What the demo table shows of fights."""

from app.play.demo import Demo
from app.web.systems.kits.bringing_in import bring_in_the_archers


async def demo(play: Demo) -> None:
    """The archers from the notes, in the first round of a fight."""
    await bring_in_the_archers(play)
    fight = (await play.act("GM", "start_fight")).created
    for name, initiative in (("Ben", 17), ("Ana", 12)):
        await play.act(name, "set_initiative", fight=fight, fighter=play.seats[name], initiative=initiative)
    await play.act("GM", "add_condition", fighter=play.seats["Cy"], condition="pinned down", rounds=2)
    await play.act("Ben", "next_turn", fight=fight, turn=1)
