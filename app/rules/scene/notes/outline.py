"""Note lines sorted into who has what and where: the shape in which outside programs get a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.rules.scene.notes.note_line import NoteLine, Rating, owners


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
    stats: list[str] = field(default_factory=list)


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


def outline(note_lines: Sequence[NoteLine]) -> Outline:
    whole = Outline()
    here: Contents = whole
    for note_line, owner in zip(note_lines, owners(note_lines), strict=True):
        if note_line.kind == "title":
            whole.title = note_line.text or None
        elif note_line.kind == "location":
            here = Place(note_line.text, note_line.detail, conditions=list(note_line.conditions))
            whole.locations.append(here)
        else:
            _file(note_line, here, here if owner is None else here.characters[-1])
    return whole


def _file(note_line: NoteLine, here: Contents, owner: Contents | Character) -> None:
    text, conditions = note_line.text, list(note_line.conditions)
    if note_line.rating:
        rated = owner.traits if isinstance(owner, Character) else owner.features
        rated.append(Rated(note_line.rating, text, conditions))
    elif note_line.kind == "character":
        here.characters.append(Character(text, note_line.detail, note_line.count, note_line.resilience, conditions))
    elif note_line.kind == "equipment":
        owner.equipment.append(Equipment(text, note_line.left, note_line.most, conditions))
    elif note_line.kind == "condition":
        owner.conditions.extend(conditions)
    elif isinstance(owner, Character):
        owner.stats.append(text)
    else:
        (here.notes if note_line.kind == "note" else here.events).append(text)
