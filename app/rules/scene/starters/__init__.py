"""The starters' pictures, and the notes that `add_scenario` offers. `app.rules.tonight` makes packs of them."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Literal, NamedTuple

StarterKey = Literal["drowned_tower", "tomb_of_swords"]


class Mood(NamedTuple):
    """What the notation has no mark for."""

    theme: str
    showcase: str
    rank: int


@dataclass(frozen=True, slots=True)
class StarterNotes:
    title: str
    blurb: str
    text: str
    moods: dict[str, Mood]


class Offer(NamedTuple):
    """A starter that the GM's library lists, and the action that takes its key."""

    action: str
    key: str
    title: str
    blurb: str


OFFERED: list[Offer] = []
"""Filled by the system that has the starters' packs."""


def picture(name: str) -> bytes:
    """A JPEG, drawn by `scripts.starter_art`."""
    return (files(__name__) / "pictures" / f"{name}.jpg").read_bytes()


def _notes(key: StarterKey) -> str:
    return files(__name__).joinpath(f"{key}.txt").read_text(encoding="utf-8")


STARTER_NOTES: dict[StarterKey, StarterNotes] = {
    "drowned_tower": StarterNotes(
        "Drowned Tower",
        "The bridge tolls have stopped coming, and the laird would like it settled quietly.",
        _notes("drowned_tower"),
        {
            "Orfyre Hall": Mood("Faded pride", "Pale squares where the portraits hung", 1),
            "The Bridge": Mood("Watchful", "A glint among the alders", 2),
            "The Ford": Mood("Mournful", "Crows in the willows", 1),
            "The Tollhouse": Mood("Short-tempered", "A chair thrown down the stairs", 2),
            "Under the Bridge": Mood("Treacherous", "Black water, moving fast", 3),
            "The Laird's Judgement": Mood("Blood is blood", "An empty peg where a sword hung", 1),
        },
    ),
    "tomb_of_swords": StarterNotes(
        "Tomb of Swords",
        "A lord's son is lost in a barrow, with something that no weapon can harm.",
        _notes("tomb_of_swords"),
        {
            "The Standing Stone": Mood("Lonely", "Wind in the heather", 1),
            "The Barrow Mouth": Mood("Quarrelsome", "One pot and two spoons", 1),
            "The Hall of Mosaics": Mood("Wistful", "A bride in green glass", 2),
            "The Prince's Chamber": Mood("Hostile to the armed", "Rust, ankle deep", 3),
            "The Moor at Dawn": Mood("Release", "A lark going up", 1),
        },
    ),
}
