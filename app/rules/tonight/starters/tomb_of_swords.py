"""Tomb of Swords, after The Tinkerage."""

from app.rules.packs.pack import PackedHandout
from app.rules.scene.starters import STARTER_NOTES
from app.rules.tonight.starters.starter import Starter

_VERSE = """\
Here lies a prince, and here his bride,
still keen, still faithful, at his side.

Who comes with steel, with steel shall stay.
The open hand may walk away.

No blade goes past me, dull or bright.
A cup once shared may end the fight."""

TOMB_OF_SWORDS = Starter(
    key="tomb_of_swords",
    notes=STARTER_NOTES["tomb_of_swords"],
    pictures=(
        "the_standing_stone",
        "the_barrow_mouth",
        "the_hall_of_mosaics",
        "the_princes_chamber",
        "the_moor_at_dawn",
    ),
    cover_picture="the_standing_stone",
    threats={"The light goes out": 1, "The roof begins to fall": 2, "A storm of blades": 2},
    handout=PackedHandout(name="The verse on the stone", text=_VERSE),
)
