"""What the demo table shows of handouts."""

from app.play.demo import Demo


async def demo(play: Demo) -> None:
    """One is still a secret, and everyone has seen the other."""
    await play.act(
        "GM", "add_handout", name="A sealed letter", text="Come alone, at low water. Tell the others nothing."
    )
    notice = await play.act(
        "GM", "add_handout", name="The toll board", text="On foot, one penny.\nAfter dark, turn back."
    )
    await play.act("GM", "give_handout", handout=notice.created)
    await play.act("GM", "put_down_handout")
    for player in [name for name in play.seats if name != "GM"]:
        await play.act(player, "mark_read", topic=notice.created)
