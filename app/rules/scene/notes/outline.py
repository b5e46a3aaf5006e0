"""Jottings sorted into who has what and where: the shape in which outside programs get a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.rules.scene.notes.note_line import Jotting, Rating, owners


@dataclass
class Rated:
    rating: Rating
    text: str
    conditions: list[str]


@dataclass
class Equipment:
    name: str
    left: int | None
    max: int | None
    conditions: list[str]


@dataclass
class Character:
    name: str
    type: str | None
    count: int
    resilience: int | None
    conditions: list[str]
    traits: list[Rated] = field(default_factory=list)
    equipment: list[Equipment] = field(default_factory=list)


@dataclass(kw_only=True)
class Contents:
    notes: list[str] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    features: list[Rated] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    equipment: list[Equipment] = field(default_factory=list)
    characters: list[Character] = field(default_factory=list)


@dataclass
class Place(Contents):
    name: str
    description: str | None
    id: str | None = None


@dataclass
class Outline(Contents):
    title: str | None = None
    locations: list[Place] = field(default_factory=list)
    id: str | None = None


def outline(jottings: Sequence[Jotting]) -> Outline:
    whole = Outline()
    here: Contents = whole
    for jotting, owner in zip(jottings, owners(jottings), strict=True):
        if jotting.kind == "title":
            whole.title = jotting.text or None
        elif jotting.kind == "location":
            here = Place(jotting.text, jotting.detail, conditions=list(jotting.conditions))
            whole.locations.append(here)
        else:
            _file(jotting, here, here if owner is None else here.characters[-1])
    return whole


def _file(jotting: Jotting, here: Contents, owner: Contents | Character) -> None:
    text, conditions = jotting.text, list(jotting.conditions)
    if jotting.rating:
        rated = owner.traits if isinstance(owner, Character) else owner.features
        rated.append(Rated(jotting.rating, text, conditions))
    elif jotting.kind == "character":
        here.characters.append(Character(text, jotting.detail, jotting.count, jotting.resilience, conditions))
    elif jotting.kind == "equipment":
        owner.equipment.append(Equipment(text, jotting.left, jotting.most, conditions))
    elif jotting.kind == "condition":
        owner.conditions.extend(conditions)
    else:
        (here.notes if jotting.kind == "note" else here.events).append(text)
