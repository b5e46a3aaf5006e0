"""What the demo table shows of kits."""

from app.play.demo import Demo
from app.rules.kits.games.samples import PARTY


async def demo(play: Demo) -> None:
    """Three players have a character in Hack, and the fourth has two ready-made heroes to pick from."""
    await play.act("GM", "choose_kit", kit=PARTY.kit)
    for player, sheet in PARTY.characters.items():
        await play.act(player, "make_character", kit=PARTY.kit, **sheet)
    for sheet in PARTY.heroes:
        await play.act("GM", "add_hero", kit=PARTY.kit, **sheet)
    met, _ = [await play.act("GM", "add_foe", kit=PARTY.kit, **sheet) for sheet in PARTY.foes]
    await play.act("GM", "reveal_sheet", sheet=met.created)
