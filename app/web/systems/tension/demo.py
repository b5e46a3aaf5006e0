"""What the demo table shows of tension."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """The party plays safe three times, and then Ana has a near miss that she can still boost."""
    await play.act("GM", "safe_action")
    for name, formula in (("Cy", "3d10>=8 first aid"), ("Dee", "4d10>=8 barring the gate")):
        roll = await play.act(name, "roll", formula=formula)
        await play.act("GM", "safe_action", roll=roll.created)
    await play.act("Ana", "roll", formula="5d10>=8 vs 2 athletics", faces=[4, 9, 2, 7, 5])
