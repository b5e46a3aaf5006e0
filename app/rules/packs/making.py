"""A table's prep as a pack. What play has done to it stays behind."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from app.rules.battle.army import Army
from app.rules.battle.battle import Battle
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.handouts.handout import Handout
from app.rules.kits.bands import Band
from app.rules.kits.figures import Foe, Place
from app.rules.kits.heroes import Hero
from app.rules.kits.template import SheetTemplate
from app.rules.packs.lists import LISTS
from app.rules.packs.pack import FORMAT, VERSION, Pack
from app.rules.points.threats import Threat
from app.rules.reader import R, Reader
from app.rules.record import Record
from app.rules.refusal import NotFound, NotNow
from app.rules.scene.headings import unshown_changes
from app.rules.scene.locations import Location
from app.rules.scene.scenario import Scenario, locations_by_heading

Fields = dict[str, Any]


def prep_of(table: Reader) -> dict[str, list[Record]]:
    """All that can go in a pack, by the name of its list."""
    from_notes = {id for band in table.all(Band) for id in band.foes}

    def is_prep(record: Record) -> bool:
        match record:
            case Location():
                return record.scenario is None  # The others go with their scenario.
            case Foe():
                return record.id not in from_notes  # Their scenario brings them in again.
            case Threat():
                return not record.played
            case PreparedBattle():
                return all(table.get(Army, id) for id in record.army_ids)
        return True

    return {name: list(filter(is_prep, table.all(each.kind))) for name, each in LISTS.items()}


class Packing:
    """The `chosen` prep, or with `None` all of it. A battle brings its armies."""

    def __init__(self, table: Reader, chosen: Collection[str] | None = None) -> None:
        self._table = table
        self._prep = [record for records in prep_of(table).values() for record in records]
        offered = {record.id for record in self._prep}
        self._chosen = offered if chosen is None else set(chosen)
        if chosen is not None and not chosen:
            raise NotNow("empty_pack", "Nothing is ticked. Tick what goes in the pack.")
        if not self._chosen <= offered:
            raise NotFound("not_found", "Something that you ticked has gone or been played. Close this and tick again.")
        self._chosen |= {id for battle in self._all(PreparedBattle) for id in battle.army_ids}
        self._scenes = [(each, self._locations_in(each)) for each in self._all(Scenario)]
        places = [*(place for _, places in self._scenes for place in places), *self._all(Location)]
        owners: list[Location | Handout] = [*places, *self._all(Handout)]
        fought_at = {battle.location for battle in self._all(PreparedBattle)}
        # Numbered afresh, so that the pack says nothing of its table, and the same prep makes the same file.
        self._pictures = _numbered("picture", (owner.picture for owner in owners))
        self._locations = _numbered("location", (place.id for place in places if place.id in fought_at))
        self._armies = _numbered("army", (army.id for army in self._all(Army)))
        self._groups = _numbered("group", (foe.made_with for foe in self._all(Foe)))

    @property
    def pictures(self) -> list[str]:
        """The ids of those that `pack` needs."""
        return list(self._pictures)

    def pack(self, name: str, jpegs: Mapping[str, bytes], battles: Sequence[Battle]) -> Pack:
        """`battles` are all that the table has fought, which say how strong its armies were before them."""
        strongest: dict[str, int] = {}
        for each in (army for battle in battles for force in battle.forces for army in force.armies):
            strongest[each.army] = max(each.troops, strongest.get(each.army, 0))
        fields = {
            "scenarios": [
                {"text": each.text, "locations": list(map(self._location, places))} for each, places in self._scenes
            ],
            "locations": [self._location(each) for each in self._all(Location)],
            "foes": [_figure(each) | {"group": self._groups.get(each.made_with)} for each in self._all(Foe)],
            "heroes": [_figure(each) | {"finished": True} for each in self._all(Hero)],
            "places": [_figure(each) for each in self._all(Place)],
            "threats": [_only(each, "name", "cost") for each in self._all(Threat)],
            "armies": [self._army(each, strongest.get(each.id, 0)) for each in self._all(Army)],
            "battles": [self._battle(each) for each in self._all(PreparedBattle)],
            "handouts": [_only(each, "name", "text") | self._picture(each) for each in self._all(Handout)],
            "templates": [{"kit": each.id, "sheet": each.sheet} for each in self._all(SheetTemplate)],
            "pictures": {packed: jpegs[id] for id, packed in self._pictures.items()},
        }
        return Pack.model_validate({"format": FORMAT, "version": VERSION, "name": name, **fields})

    def _all(self, kind: type[R]) -> list[R]:
        return [record for record in self._prep if isinstance(record, kind) and record.id in self._chosen]

    def _locations_in(self, scenario: Scenario) -> list[Location]:
        by_heading = locations_by_heading(self._table, scenario)
        return [by_heading[heading.key] for heading in scenario.script.headings]

    def _picture(self, owner: Location | Handout) -> Fields:
        return {"picture": self._pictures.get(owner.picture or "")}

    def _location(self, place: Location) -> Fields:
        rewritten = unshown_changes(self._table, place) or place
        return {
            **_only(place, "theme", "showcase", "rank", "virtue", "vice", "notes"),
            **self._picture(place),
            "id": self._locations.get(place.id),
            "name": rewritten.name,
            "concept": rewritten.concept,
        }

    def _army(self, army: Army, strongest: int) -> Fields:
        own = _only(army, "name", "colour", "notes", "qualities")
        return own | {"id": self._armies[army.id], "troops": max(army.troops, strongest)}

    def _battle(self, battle: PreparedBattle) -> Fields:
        def packed(armies: tuple[str, ...]) -> list[str]:
            return [self._armies[id] for id in armies]

        return _only(battle, "name", "factors", "scale", "die", "target", "missions") | {
            "location": self._locations.get(battle.location or ""),
            "armies": packed(battle.armies),
            "allies": list(map(packed, battle.allies)),
            "reserves": list(map(packed, battle.reserves)),
        }


def _numbered(noun: str, ids: Iterable[str | None]) -> dict[str, str]:
    return {id: f"{noun}-{number}" for number, id in enumerate(dict.fromkeys(filter(None, ids)), 1)}


def _only(record: Record, *fields: str) -> Fields:
    return record.model_dump(include=set(fields))


def _figure(record: Record) -> Fields:
    return _only(record, "kit", "name", "sheet")
