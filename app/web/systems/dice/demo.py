"""What the demo table shows of dice."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """Saved rolls to tap, and a roll that only the GM sees."""
    for name, formula in (
        ("GM", "4d10>=8 vs 2 smugglers"),
        ("Ana", "5d10>=8 vs 2 athletics"),
        ("Ana", "2d6+3 sabre"),
        ("Ben", "4d10>=8 vs 2 persuade"),
    ):
        await play.act(name, "save_roll", formula=formula)
    await play.act("Ben", "roll", formula="4d10>=8 vs 2 persuade", faces=[9, 3, 10, 6])
    await play.act("GM", "roll", formula="3d10>=8 vs 1 Oda’s hearing", secret=True)
