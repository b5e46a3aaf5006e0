"""Drowned Tower, after The Tinkerage."""

from app.rules.packs.pack import PackedHandout
from app.rules.scene.starters import STARTER_NOTES
from app.rules.tonight.starters.starter import Starter

_TALLY_BOOK = """\
Monday. Nine carts, forty sheep, one bishop. The bishop argued.

Tuesday. Six carts. Six men and a gentleman are camped in the alders. The gentleman has a nose that I know.

Wednesday. Two of them have bows. I have put the takings where the third sister wets her feet.

Thursday. The gentleman asks us down to the ford, to talk. I am sure that it is nothing."""

DROWNED_TOWER = Starter(
    key="drowned_tower",
    notes=STARTER_NOTES["drowned_tower"],
    pictures=(
        "orfyre_hall",
        "the_bridge",
        "keepers_ford",
        "the_tollhouse",
        "under_the_bridge",
        "the_lairds_judgement",
    ),
    cover_picture="the_bridge",
    threats={"Arrows from nowhere": 1, "A duel on the parapet": 2, "The river rises": 2},
    handout=PackedHandout(name="The keeper's tally book", text=_TALLY_BOOK),
)
