"""A starter is its notes, and the rest of an evening's prep."""

from dataclasses import dataclass

from app.rules.packs.pack import (
    FORMAT,
    VERSION,
    Pack,
    PackedArmy,
    PackedBattle,
    PackedHandout,
    PackedLocation,
    PackedScenario,
    PackedThreat,
)
from app.rules.scene.starters import StarterNotes, picture
from app.rules.tonight.starters.casts import heroes_of


@dataclass(frozen=True, slots=True)
class Starter:
    """Its foes are characters in the notes, which any game can bring in."""

    key: str
    notes: StarterNotes
    pictures: tuple[str, ...]
    """One for each location, in order. A picture's name is also its location's id in the pack."""
    cover_picture: str
    threats: dict[str, int]
    """What each costs."""
    handout: PackedHandout
    armies: tuple[PackedArmy, ...] = ()
    battles: tuple[PackedBattle, ...] = ()

    @property
    def title(self) -> str:
        return self.notes.title

    @property
    def blurb(self) -> str:
        return self.notes.blurb

    @property
    def cover(self) -> bytes:
        return picture(self.cover_picture)

    def pack(self) -> Pack:
        places = zip(self.pictures, self.notes.moods.values(), strict=True)
        locations = tuple(PackedLocation(id=name, picture=name, **mood._asdict()) for name, mood in places)
        return Pack(
            format=FORMAT,
            version=VERSION,
            name=self.title,
            scenarios=(PackedScenario(text=self.notes.text, locations=locations),),
            threats=tuple(PackedThreat(name=name, cost=cost) for name, cost in self.threats.items()),
            armies=self.armies,
            battles=self.battles,
            heroes=heroes_of(self.key),
            handouts=(self.handout,),
            pictures={name: picture(name) for name in self.pictures},
        )
