"""Adding a pack to a table. It only ever makes new records, so one undo takes it all back."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from app.rules.battle.army import Army, raise_army
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.fields import folded
from app.rules.handouts.handout import Handout
from app.rules.kits.boxes import fill, illegal
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Foe, Place
from app.rules.kits.heroes import Hero, keep_hero
from app.rules.kits.names import new_names, stem_of
from app.rules.kits.shelf import KITS
from app.rules.kits.template import SheetTemplate
from app.rules.kits.writing import new_sheet
from app.rules.line import GmLine, Line
from app.rules.packs.lists import LISTS, name_of
from app.rules.packs.pack import (
    Pack,
    PackedBattle,
    PackedFigure,
    PackedFoe,
    PackedHero,
    PackedLocation,
    PackedScenario,
    PackedSheet,
)
from app.rules.points.threats import Threat
from app.rules.record import Record
from app.rules.refusal import Malformed, NotNow
from app.rules.scene.importing import add_scenario
from app.rules.scene.locations import Location
from app.rules.scene.picture_changes import keep_picture, make_room
from app.rules.scene.scenario import Scenario, locations_by_heading
from app.rules.seat import Seat
from app.rules.setup import Setup
from app.rules.table import Table
from app.rules.words import counted, listed, quoted

T = TypeVar("T")
U = TypeVar("U")

MOST_NAMED = 3


class PackAdded(GmLine):
    logged_as = "add_pack"

    name: str
    counts: dict[str, int]
    """By the name of the pack's list."""
    template_kept: bool = False

    def text(self) -> str:
        added = ((self.counts[name], each) for name, each in LISTS.items() if name in self.counts)
        things = listed([counted(count, each.kind.noun, each.plural) for count, each in added] or ["nothing new"])
        return f"Added the pack {self.name}: {things}" + (". The table kept its own template" * self.template_kept)


class PackAddedClearingOld(PackAdded):
    logged_as = "add_pack_clearing_old"
    undoable = False

    def text(self) -> str:
        return f"{super().text()}. Pictures no longer in use were cleared to make room"


def add_pack(table: Table, pack: Pack) -> Line:
    _check_room(table, pack)
    adding = _Adding(table, pack)
    adding.scenes()
    adding.sheets()
    adding.war()
    for threat in pack.threats:
        table.put(Threat(id=table.new_id("t"), name=threat.name, cost=threat.cost, played=False))
    for each in pack.handouts:
        table.put(Handout(id=table.new_id("h"), name=each.name, text=each.text, picture=adding.picture(each.picture)))
    _warn_of_heroes_on_offer(table, pack)
    _warn_of_doubles(table)
    counts = {name: count for name, each in LISTS.items() if (count := len(table.added(each.kind)))}
    line = PackAddedClearingOld if make_room(table) else PackAdded
    return line(name=pack.name, counts=counts, template_kept=counts.get("templates", 0) < len(pack.templates))


def _warn_of_heroes_on_offer(table: Table, pack: Pack) -> None:
    """All else in a pack stays the GM's secret, and a hero's story may give away some of next week's."""
    kit = kit_of(table.glance)
    heroes = [hero for hero in pack.heroes if kit and hero.kit == kit.key]
    if heroes and table.glance.find(Seat, "role", "player"):
        table.warn(f"Players will be able to read the pack’s {counted(len(heroes), 'hero', 'heroes')} at once.")


def _likeness(record: Record) -> tuple[str, str]:
    """A second foe or hero of one name has been given a number."""
    if isinstance(record, Foe | Hero):
        return record.kit, folded(stem_of(record.name))
    return record.kit if isinstance(record, Place) else "", folded(name_of(record))


def _warn_of_doubles(table: Table) -> None:
    """A pack leaves no mark of its own, so one that has been added before is known by the names in it."""
    doubled: list[str] = []
    for kind, _, _ in LISTS.values():
        held = {_likeness(each): name_of(each) for each in table.before.all(kind)}
        # A scenario speaks for its locations.
        added = (each for each in table.added(kind) if not (isinstance(each, Location) and each.scenario))
        doubled += (held[like] for like in map(_likeness, added) if like in held)
    if names := list(dict.fromkeys(doubled)):
        rest = [counted(len(names) - MOST_NAMED, "more thing")] if len(names) > MOST_NAMED else []
        things = listed([*map(quoted, names[:MOST_NAMED]), *rest])
        table.warn(f"{table.glance.one(Setup).name} already has {things}. Add the pack anyway, and have both?")


def _for_each(things: str, items: Iterable[T], work: Callable[[T], U]) -> list[U]:
    """Says which thing in the file a rule has refused. A full table is no fault of the file's."""
    done = []
    for number, item in enumerate(items, 1):
        try:
            done.append(work(item))
        except Malformed as refusal:
            message = f"That pack cannot be added, because of {LISTS[things].kind.noun} {number}. {refusal.message}"
            raise Malformed("damaged_pack", message) from None
    return done


def read_notes_in(pack: Pack) -> int:
    """Reading notes is slow, so call this ahead of the table's turn. Gives the number of locations in them."""
    return sum(_for_each("scenarios", pack.scenarios, lambda scenario: len(scenario.script.headings)))


def _check_room(table: Table, pack: Pack) -> None:
    coming = {name: len(getattr(pack, name)) for name in LISTS}
    coming["locations"] += read_notes_in(pack)
    coming["foes"] = sum(foe.count for foe in pack.foes)
    for name, (kind, plural, _) in LISTS.items():
        if (held := len(table.glance.all(kind))) + coming[name] > kind.most:
            raise NotNow(
                "table_full",
                f"A table has room for {kind.most} {plural}. This one has {held}, and the pack brings "
                f"{coming[name]:,}. Remove some, or make a smaller pack.",
            )


class _Adding:
    """Remembers what each of the pack's ids has become."""

    def __init__(self, table: Table, pack: Pack) -> None:
        self._table = table
        self._pack = pack
        self._pictures: dict[str, str] = {}
        self._locations: dict[str, str] = {}
        self._armies: dict[str, Army] = {}
        self._groups: dict[tuple[str, str], str] = {}

    def picture(self, id: str | None) -> str | None:
        if id and id not in self._pictures:
            self._pictures[id] = keep_picture(self._table, self._pack.pictures[id])
        return id and self._pictures[id]

    def scenes(self) -> None:
        for scenario in self._pack.scenarios:
            self._scenario(scenario)
        for packed in self._pack.locations:
            self._location(Location(id=self._table.new_id("l"), name=packed.name), packed)

    def _scenario(self, packed: PackedScenario) -> None:
        add_scenario(self._table, packed.script)
        made = locations_by_heading(self._table.glance, self._table.added(Scenario)[-1])
        for heading, location in zip(packed.script.headings, packed.locations, strict=False):
            self._location(made[heading.key], location)

    def _location(self, plain: Location, packed: PackedLocation) -> None:
        given = packed.model_dump(exclude={"id", "picture"}, exclude_none=True)
        self._table.put(plain.but(**given, picture=self.picture(packed.picture)))
        if packed.id:
            self._locations[packed.id] = plain.id

    def sheets(self) -> None:
        _for_each("heroes", self._pack.heroes, self._hero)
        _for_each("foes", self._pack.foes, self._foes)
        _for_each("places", self._pack.places, self._place)
        _for_each("templates", self._pack.templates, self._template)

    def _hero(self, packed: PackedHero) -> None:
        layout, given = KITS[packed.kit].character, packed.sheet
        sheet = fill(layout.boxes(given, False), given) if packed.finished else new_sheet(self._table, layout, given)
        keep_hero(self._table, packed.kit, packed.name, sheet)

    def _place(self, packed: PackedFigure) -> None:
        table, kit = self._table, KITS[packed.kit]
        if kit.place is None:
            raise illegal(f"{kit.name} gives places no sheet.")
        sheet = new_sheet(table, kit.place, packed.sheet)
        table.put(Place(id=table.new_id("p"), kit=kit.key, name=packed.name, sheet=sheet)).resize(table)

    def _foes(self, packed: PackedFoe) -> None:
        table, names = self._table, [packed.name]
        others = [foe.name for foe in table.glance.find(Foe, "kit", packed.kit)]
        if packed.count > 1 or folded(packed.name) in map(folded, others):
            names = new_names(packed.name, packed.count, others)
        ids = [table.new_id("f") for _ in names]
        group = ids[0] if packed.count > 1 else ""
        if packed.group:
            group = self._groups.setdefault((packed.kit, packed.group), ids[0])
        for id, name in zip(ids, names, strict=True):
            sheet = new_sheet(table, KITS[packed.kit].foe, packed.sheet)
            table.put(Foe(id=id, kit=packed.kit, name=name, sheet=sheet, made_with=group)).resize(table)

    def _template(self, packed: PackedSheet) -> None:
        kit = KITS[packed.kit]
        if not kit.has_template:
            raise illegal(f"{kit.name} has no templates.")
        sheet = fill(kit.character.boxes(packed.sheet, True), packed.sheet)
        if not self._table.glance.get(SheetTemplate, kit.key):
            self._table.put(SheetTemplate(id=kit.key, sheet=sheet))

    def war(self) -> None:
        for each in self._pack.armies:
            army = raise_army(
                self._table, each.name, each.troops, each.colour, each.notes, secret=True, qualities=each.qualities
            )
            if each.id:
                self._armies[each.id] = army
        for battle in self._pack.battles:
            self._battle(battle)

    def _battle(self, packed: PackedBattle) -> None:
        def ids(armies: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self._armies[id].id for id in armies)

        fields = packed.model_dump() | {
            "id": self._table.new_id("b"),
            "location": packed.location and self._locations[packed.location],
            "armies": ids(packed.armies),
            "allies": tuple(map(ids, packed.allies)),
            "reserves": tuple(map(ids, packed.reserves)),
            "army_names": {self._armies[id].id: self._armies[id].name for id in packed.army_ids},
        }
        self._table.put(PreparedBattle.model_validate(fields))
