"""What the demo table shows of kits."""

from app.play.demo import Demo
from app.rules.kits.games.samples import PARTY


async def demo(play: Demo) -> None:
    """A party waits on the shelf: choosing its kit under House rules brings it out. One seat has no character yet."""
    await play.act("GM", "choose_kit", kit=PARTY.kit)
    for player, sheet in PARTY.characters.items():
        await play.act(player, "make_character", kit=PARTY.kit, **sheet)
    met, _ = [await play.act("GM", "add_foe", kit=PARTY.kit, **sheet) for sheet in PARTY.foes]
    await play.act("GM", "reveal_sheet", sheet=met.created)
    await play.act("GM", "choose_kit", kit=None)
