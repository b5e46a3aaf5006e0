"""What a pack holds: prep as it was prepared. Its ids are its own, and mean nothing outside the file."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Final, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from app.rules.battle.army import Banner
from app.rules.battle.battle import Face
from app.rules.battle.factors import Factor, Qualities, Side
from app.rules.battle.prepared_battle import Followers, OfferedMissions
from app.rules.battle.troops import MOST_ARMIES, Scale, TroopsOrNone
from app.rules.fields import Id, Name, PointsOrNone, TextOrBlank
from app.rules.kits.boxes import illegal
from app.rules.kits.foes import MOST_AT_ONCE
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.kits.shelf import KitKey
from app.rules.packs.lists import LISTS
from app.rules.record import Value
from app.rules.scene.importing import checked_script
from app.rules.scene.locations import Rank
from app.rules.scene.notes.script import Script
from app.rules.scene.scenario import NotesText
from app.rules.words import counted

FORMAT: Final = "cooltable-pack"
VERSION: Final = 1
"""Raise it when a release writes what an earlier one cannot read, and keep reading the older files."""


class PackedLocation(Value):
    id: Id | None = Field(None, description="Needed only if a battle is fought there.")
    name: Name | None = Field(None, description="In a scenario, it is the `::` line's unless given.")
    concept: TextOrBlank | None = Field(None, description="In a scenario, it is the `::` line's unless given.")
    theme: TextOrBlank = ""
    showcase: TextOrBlank = ""
    rank: Rank = 1
    virtue: TextOrBlank = ""
    vice: TextOrBlank = ""
    notes: TextOrBlank = ""
    picture: Id | None = None


class LooseLocation(PackedLocation):
    name: Name


def _joined(text: object) -> object:
    return "\n".join(text) if isinstance(text, list) and all(isinstance(line, str) for line in text) else text


class PackedScenario(Value):
    text: Annotated[NotesText, BeforeValidator(_joined, json_schema_input_type=str | list[str])]
    locations: tuple[PackedLocation, ...] = Field((), description="None, or one for each `::` line, in order.")

    @cached_property
    def script(self) -> Script:
        script = checked_script(self.text)
        if self.locations and len(self.locations) != len(script.headings):
            given, needed = counted(len(self.locations), "location"), counted(len(script.headings), ":: line")
            raise illegal(f"It lists {given} for {needed}. Give one for each, or none.")
        return script


class PackedSheet(Value):
    kit: KitKey
    sheet: Sheet = BLANK


class PackedFigure(PackedSheet):
    name: Name


class PackedHero(PackedFigure):
    finished: bool = Field(
        False, description="The sheet is as it stood at a table. Otherwise it is made as a new character's is."
    )


class PackedFoe(PackedFigure):
    count: int = Field(1, ge=1, le=MOST_AT_ONCE)
    group: Id | None = Field(None, description="Foes of one group share an initiative roll.")


class PackedThreat(Value):
    name: Name
    cost: PointsOrNone


class PackedArmy(Value):
    id: Id | None = Field(None, description="Needed only if it is in a battle.")
    name: Name
    troops: TroopsOrNone
    colour: Banner | None = None
    notes: TextOrBlank = ""
    qualities: Qualities = Field(default_factory=dict)


class PackedBattle(Value):
    name: Name
    location: Id | None = None
    armies: tuple[Id, Id]
    allies: tuple[Followers, Followers] = ((), ())
    reserves: tuple[Followers, Followers] = ((), ())
    factors: dict[Factor, Side] = Field(default_factory=dict)
    scale: Scale = 1
    die: Face = 10
    target: Face = 8
    missions: OfferedMissions = ()

    @property
    def army_ids(self) -> tuple[str, ...]:
        return *self.armies, *(id for side in (*self.allies, *self.reserves) for id in side)

    @model_validator(mode="after")
    def _can_be_fought(self) -> Self:
        if self.target > self.die:
            raise ValueError(f"has a target of {self.target}, which a d{self.die} never shows")
        if len(set(self.army_ids)) < len(self.army_ids):
            raise ValueError("has the same army twice")
        if any(1 + len(self.allies[side]) + len(self.reserves[side]) > MOST_ARMIES for side in (0, 1)):
            raise ValueError(f"has more than {MOST_ARMIES} armies on a side")
        return self


class PackedHandout(Value):
    name: Name
    text: TextOrBlank = ""
    picture: Id | None = None


class Pack(Value):
    format: Literal["cooltable-pack"]
    version: Literal[1]
    name: Name
    scenarios: tuple[PackedScenario, ...] = ()
    locations: tuple[LooseLocation, ...] = Field((), description="Those that are in no scenario.")
    foes: tuple[PackedFoe, ...] = ()
    places: tuple[PackedFigure, ...] = Field((), description="For a kit that gives places a sheet.")
    threats: tuple[PackedThreat, ...] = ()
    armies: tuple[PackedArmy, ...] = ()
    battles: tuple[PackedBattle, ...] = ()
    handouts: tuple[PackedHandout, ...] = ()
    heroes: tuple[PackedHero, ...] = ()
    templates: tuple[PackedSheet, ...] = ()
    pictures: dict[Id, bytes] = Field(default_factory=dict, description="Each is a JPEG, in base64.")
    checksum: str | None = Field(None, description="Shows up an edit. A pack that is written by hand has none.")

    @property
    def every_location(self) -> tuple[PackedLocation, ...]:
        return *(place for scenario in self.scenarios for place in scenario.locations), *self.locations

    @property
    def pictures_used(self) -> list[str]:
        """In the order of their first use."""
        owners: tuple[PackedLocation | PackedHandout, ...] = (*self.every_location, *self.handouts)
        return list(dict.fromkeys(owner.picture for owner in owners if owner.picture))

    @property
    def is_empty(self) -> bool:
        return not any(getattr(self, name) for name in LISTS)

    @model_validator(mode="after")
    def _holds_all_that_it_names(self) -> Self:
        locations = _distinct("locations", "id", (each.id for each in self.every_location))
        armies = _distinct("armies", "id", (each.id for each in self.armies))
        _distinct("templates", "kit", (each.kit for each in self.templates))
        _check_held("picture", self.pictures_used, set(self.pictures))
        _check_held("location", (each.location for each in self.battles), locations)
        _check_held("army", (id for each in self.battles for id in each.army_ids), armies)
        return self


def _distinct(things: str, field: str, values: Iterable[str | None]) -> set[str]:
    seen = set[str]()
    for value in filter(None, values):
        if value in seen:
            raise ValueError(f"two {things} have the {field} “{value}”")
        seen.add(value)
    return seen


def _check_held(noun: str, named: Iterable[str | None], held: set[str]) -> None:
    for id in filter(None, named):
        if id not in held:
            raise ValueError(f"it names the {noun} “{id}”, which is not in it")
