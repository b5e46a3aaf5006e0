"""Whatever has a sheet: characters, and the GM's foes and places.

A counter is two accounts, what is left and what is lost, and changes are transfers between them. So two hits at once
both count, and the guard against overdrafts keeps every undo between empty and full.
"""

from collections.abc import Mapping

from pydantic import Field, ValidationInfo, field_validator

from app.rules.fields import Name, name_key
from app.rules.formulas.reading import signed
from app.rules.invariants import must
from app.rules.kits.boxes import check_fits, with_defaults
from app.rules.kits.choosing import check_kit_in_play, foe_kit, kit_of, need_kit
from app.rules.kits.kit import HEALTH, Counter, Kit, Layout, Standing
from app.rules.kits.names import told_apart
from app.rules.kits.sheet import BoxKey, Sheet
from app.rules.kits.shelf import KITS, KitKey
from app.rules.ledger import SUPPLY
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotFound, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer


class WithSheet(Record):
    """A name and a finished sheet: one that has every box filled in."""

    kit: KitKey
    name: Name
    sheet: Sheet

    @classmethod
    def layout_in(cls, kit: Kit) -> Layout | None:
        raise NotImplementedError

    @field_validator("sheet")
    @classmethod
    def _with_every_box(cls, sheet: Sheet, info: ValidationInfo) -> Sheet:
        layout = cls.layout_in(KITS[info.data["kit"]]) if "kit" in info.data else None
        if layout is None:
            raise ValueError("is not one that its kit has")
        return with_defaults(layout.boxes(sheet, False), sheet)

    @property
    def layout(self) -> Layout:
        layout = self.layout_in(KITS[self.kit])
        assert layout
        return layout

    def check(self, table: Reader) -> None:
        check_fits(self.layout.boxes(self.sheet, False), self.sheet)


class Figure(WithSheet):
    """A sheet in play, which can be hurt."""

    effects: dict[BoxKey, int] = Field(default_factory=dict)

    @property
    def secret(self) -> bool:
        return False

    @property
    def owner(self) -> str | None:
        """The player's seat. The rest are the GM's."""
        return None

    @property
    def sheet_counters(self) -> dict[str, Counter]:
        return self.layout.counters_of(self.sheet)

    def counter(self, name: str) -> str:
        return super().counter(self._account_name(name))

    def lost(self, counter: str) -> str:
        return super().counter(f"lost_{self._account_name(counter)}")

    def _account_name(self, key: str) -> str:
        """A counter that a player named is kept apart from the kit's, whatever they called it."""
        return key if key == HEALTH or key in self.layout.counters else f"named:{name_key(key)}"

    def resize(self, table: Table, old: "Figure | None" = None) -> None:
        """Bring each counter to its size. Growth is gained at once; shrinking takes first what was lost."""
        sizes = {(self.counter(key), self.lost(key)): 0 for key in (old.sheet_counters if old else ())}
        sizes |= {(self.counter(key), self.lost(key)): each.full for key, each in self.sheet_counters.items()}
        for (left, lost), full in sizes.items():
            growth = full - table.glance.balance(left) - table.glance.balance(lost)
            forgotten = min(table.glance.balance(lost), max(0, -growth))
            table.count(lost, -forgotten)
            table.count(left, growth + forgotten)

    def standing(self, table: Reader) -> Standing:
        left = {key: table.glance.balance(self.counter(key)) for key in self.sheet_counters}
        return Standing(self.name, self.sheet, left, self.effects)

    def is_down(self, table: Reader) -> bool:
        return HEALTH in self.sheet_counters and not table.glance.balance(self.counter(HEALTH))

    def shifted(self, shifts: Mapping[str, int]) -> "Figure":
        summed = {key: self.effects.get(key, 0) + shifts.get(key, 0) for key in (*self.effects, *shifts)}
        return self.but(effects={key: amount for key, amount in summed.items() if amount})

    def check(self, table: Reader) -> None:
        super().check(table)
        must(self.effects.keys() <= KITS[self.kit].effects.keys(), "an effect that its kit does not have")
        for key, counter in self.sheet_counters.items():
            held = table.balance(self.counter(key)) + table.balance(self.lost(key))
            must(held == counter.full, "a counter that does not add up")

    def leave(self, table: Table) -> None:
        for key in self.sheet_counters:
            table.sweep(self.counter(key), SUPPLY)
            table.sweep(self.lost(key), SUPPLY)
        table.remove(self)


class Character(Figure):
    stored_as = "characters"
    noun = "character"
    found_by = ("kit", "played_by")

    seat: str
    called: str = ""
    """The move that the GM has asked for."""

    @classmethod
    def layout_in(cls, kit: Kit) -> Layout:
        return kit.character

    @property
    def owner(self) -> str:
        return self.seat

    @property
    def played_by(self) -> str:
        return f"{self.seat} {self.kit}"

    def check(self, table: Reader) -> None:
        must(table.get(Seat, self.seat), "a character with no player")
        must(len(table.find(Character, "played_by", self.played_by)) == 1, "a player with two characters")
        super().check(table)

    def seat_leaves(self, table: Table, seat: str) -> None:
        if seat == self.seat:
            table.warn(f"Their {KITS[self.kit].name} character, {self.name}, will be removed too.")
            self.leave(table)


class GmFigure(Figure):
    found_by = ("kit",)

    revealed: bool = False

    @property
    def secret(self) -> bool:
        return not self.revealed


class Foe(GmFigure):
    stored_as = "foes"
    noun = "foe"

    made_with: str = ""
    """The id of the first of the foes that were made together."""

    @property
    def band(self) -> str:
        """The same for all who share one initiative roll."""
        return self.made_with or self.id

    @classmethod
    def layout_in(cls, kit: Kit) -> Layout:
        return kit.foe


class Place(GmFigure):
    stored_as = "scored_places"
    noun = "place"

    @classmethod
    def layout_in(cls, kit: Kit) -> Layout | None:
        return kit.place


class FigureLine(Line):
    name: str
    secret: bool = False

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.secret else None


def character_of(table: Reader, seat: str, kit: str) -> Character | None:
    return next(iter(table.find(Character, "played_by", f"{seat} {kit}")), None)


def _foes_of(table: Reader, kit: str) -> list[Foe]:
    """New foes are given names of their own, but an undo or an older table can still hold two of one name."""
    foes = table.find(Foe, "kit", kit)
    names = told_apart(tuple(foe.name for foe in foes))
    return [foe if foe.name == name else foe.but(name=name) for foe, name in zip(foes, names, strict=True)]


def foes_in_play(table: Reader, viewer: Viewer | None = None) -> list[Foe]:
    """Those that the viewer knows of, or with no viewer all."""
    return [foe for foe in _foes_of(table, foe_kit(table).key) if viewer is None or viewer.is_gm or foe.revealed]


def characters_in_play(table: Reader) -> list[Character]:
    kit = kit_of(table)
    return table.find(Character, "kit", kit.key) if kit else []


def find_foe(table: Reader, id: str) -> Foe | None:
    foe = table.get(Foe, id)
    return foe and next(each for each in _foes_of(table.glance, foe.kit) if each.id == id)


def find_figure(table: Reader, id: str, viewer: Viewer) -> Figure | None:
    figure = table.get(Character, id) or find_foe(table, id) or table.get(Place, id)
    return figure if figure and (viewer.is_gm or not figure.secret) else None


def need_figure(table: Reader, id: str, viewer: Viewer) -> Figure:
    figure = find_figure(table, id, viewer)
    if figure is None:
        raise NotFound("not_found", "There is no such character or foe at this table. Check the screen and try again.")
    return figure


def need_own(table: Reader, id: str, viewer: Viewer) -> Figure:
    """One that this viewer may change and roll for, of the kit in play."""
    figure = need_figure(table, id, viewer)
    if not viewer.is_gm and (figure.owner is None or figure.owner != viewer.seat):
        raise NotYours("not_yours", f"{figure.name} is not your character. Ask whoever plays them, or the GM.")
    check_kit_in_play(table, figure.kit)
    if not isinstance(figure, Foe):
        need_kit(table)
    return figure


def fighters(table: Reader, kit: str, viewer: Viewer) -> list[Figure]:
    """The characters, and the foes that this viewer knows of."""
    foes = (foe for foe in _foes_of(table, kit) if viewer.is_gm or foe.revealed)
    return [*(table.find(Character, "kit", kit) if kit_of(table) else ()), *foes]


def effect_text(kit: str, key: str, amount: int) -> str:
    return f"{KITS[kit].effects[key]} {'+' * (amount > 0)}{signed(amount)}"
