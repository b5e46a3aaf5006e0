"""A battle: two forces, the factors between them, and how far the fighting has got."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from app.rules.battle.army import Army
from app.rules.battle.d20 import D20
from app.rules.battle.edition import Edition
from app.rules.battle.factors import FACTORS, SIDES, Factor, Side, enemy_of, strengths_from
from app.rules.battle.force import Force
from app.rules.battle.pool import Pool
from app.rules.battle.troops import Scale, sizes_from
from app.rules.fields import NameOrBlank
from app.rules.formulas.notation import MAX_SIDES
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of, name_of
from app.rules.setup import Edition as DiceKind
from app.rules.table import Table
from app.rules.words import listed

Phase = Literal["orders", "chaos", "missions", "casualties", "over"]
FIGHTING: tuple[Phase, ...] = ("orders", "chaos", "missions")
STALEMATE_ROUNDS = 3

Round = Annotated[int, Field(ge=1, le=1_000_000)]
Face = Annotated[int, Field(ge=2, le=MAX_SIDES)]

_WAITING: dict[Phase, str] = {
    "orders": "The battle is waiting for orders.",
    "chaos": "The orders are revealed: it is time to roll chaos, and then to reckon.",
    "missions": "This round is reckoned: it is time for missions, or the next round.",
    "casualties": "The fighting has ended: it is time for casualties.",
    "over": "That battle is over.",
}


class Battle(Record):
    stored_as = "battles"
    noun = "battle"
    # More than one, so that a late tap on an earlier battle is told that it is over.
    latest = 4

    started_at: float
    dice: DiceKind
    die: Face
    target: Face
    scale: Scale
    forces: tuple[Force, Force]
    opening_factors: dict[Factor, Side]
    factors: dict[Factor, Side]
    suppliers: dict[Factor, str]
    """The seat whose character supplies a factor."""
    threat: str | None = None
    """It may have been overcome or withdrawn since."""
    round: Round = 1
    phase: Phase = "orders"
    quiet_rounds: int = 0
    """Rounds in a row in which nobody lost Size."""
    winner: Side | None = None
    name: NameOrBlank = ""
    reserves: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """The armies that each side held back at the start, which is the GM's secret. Ask `waiting` which still do."""

    @property
    def edition(self) -> Edition:
        return edition_of(self.dice, self.die, self.target)

    @property
    def title(self) -> str:
        return self.name or f"{self.forces[0].name} against {self.forces[1].name}"

    @property
    def sizes(self) -> tuple[int, int]:
        return self.forces[0].size, self.forces[1].size

    @property
    def opening_sizes(self) -> tuple[int, int]:
        """What the troops came to, before any correction or reserve."""
        return sizes_from((self.forces[0].opening_troops, self.forces[1].opening_troops), self.scale)

    @property
    def army_ids(self) -> tuple[str, ...]:
        return self.forces[0].army_ids + self.forces[1].army_ids

    @property
    def strengths(self) -> tuple[int, int]:
        return strengths_from(self.factors)

    @property
    def last_standing(self) -> int | None:
        standing = [side for side in SIDES if self.sizes[side]]
        return standing[0] if len(standing) == 1 else None

    @property
    def outcome(self) -> str:
        """The sentence that says how the fighting ended. Ask for it only once it has."""
        if self.winner is not None:
            return f"Victory for {self.forces[self.winner].name}"
        return "No winner" if any(self.sizes) else "Mutual ruin"

    def enemy(self, side: int) -> Force:
        return self.forces[enemy_of(side)]

    def with_side(self, side: int, force: Force) -> Self:
        return self.but(forces=(self.forces[0], force) if side else (force, self.forces[1]))

    def with_force(self, side: int, **changes: Any) -> Self:
        """Do not change a side's Size with this: its armies' shares of the Size must change with it."""
        return self.with_side(side, self.forces[side].but(**changes))

    def with_army(self, army: Army) -> Self:
        """Takes up the army's new name and banner."""
        return self.but(forces=tuple(force.with_army(army) for force in self.forces))

    def with_commander(self, side: int, seat: Seat) -> Self:
        return self.with_force(side, commander=seat.id, commander_name=seat.name)

    def with_factor(self, factor: Factor, side: int | None, supplier: str | None = None) -> Self:
        factors = {key: holder for key, holder in (self.factors | {factor: side}).items() if holder is not None}
        suppliers = {key: seat for key, seat in (self.suppliers | {factor: supplier}).items() if seat}
        return self.but(factors=factors, suppliers=suppliers)

    def supplied_by(self, seat: str) -> list[Factor]:
        return [factor for factor in FACTORS if self.suppliers.get(factor) == seat]

    def check_phase(self, *phases: Phase, round: int | None = None) -> None:
        if round not in (None, self.round) and self.phase in FIGHTING:
            raise NotNow("wrong_round", f"That was for round {round}, and this is round {self.round}. Look again.")
        if self.phase not in phases:
            raise NotNow("wrong_phase", f"That cannot be done now. {_WAITING[self.phase]}")

    def check(self, table: Reader) -> None:
        must(self.target <= self.die, "a target that no face of the die can reach")
        must(self.suppliers.keys() <= self.factors.keys(), "a supplier of a factor that nobody holds")
        must(len(set(self.army_ids)) == len(self.army_ids), "an army fighting itself")
        for force in self.forces:
            must(force.army_ids[:1] == (force.army,) and not force.armies[0].joined, "a side without its first army")
        for force, opening_size in zip(self.forces, self.opening_sizes, strict=True):
            force.check(opening_size)
            must(force.stance or self.phase not in ("chaos", "missions"), "a round without orders")
            must(force.stance is None or self.phase != "orders", "orders revealed too soon")
        must(self.phase not in FIGHTING or (all(self.sizes) and self.winner is None), "a beaten army fighting on")
        if self.phase != "over":
            must(table.all(Battle)[-1].id == self.id, "two running battles")
            armies = [table.get(Army, army) for army in self.army_ids]
            must(all(armies), "a battle without its army")
            must(not any(army and army.secret for army in armies), "a secret army in the field")
            seats = [*(force.commander for force in self.forces), *self.suppliers.values()]
            must(all(table.get(Seat, seat) for seat in seats), "a battle that names a missing seat")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.phase == "over":
            return
        if supplied := [factor_name(self.edition, factor) for factor in self.supplied_by(seat)]:
            table.warn(f"{name_of(table, seat)} will no longer supply {listed(supplied)} in the battle.")
        battle = self.but(suppliers={factor: other for factor, other in self.suppliers.items() if other != seat})
        for side in SIDES:
            if self.forces[side].commander == seat:
                table.warn(f"Command of {self.forces[side].name} will pass to the GM.")
                battle = battle.with_commander(side, gm_of(table))
        if battle != self:
            table.put(battle)


def edition_of(dice: DiceKind, die: int, target: int) -> Edition:
    return D20() if dice == "d20" else Pool(die, target)


def factor_name(edition: Edition, factor: Factor) -> str:
    return edition.factor_names.get(factor, factor.title())


def running_battle(table: Reader) -> Battle | None:
    battle = table.newest(Battle)
    return battle if battle and battle.phase != "over" else None


def battle_in(table: Reader, *phases: Phase) -> Battle | None:
    battle = table.newest(Battle)
    return battle if battle and battle.phase in phases else None


def commander_name(table: Reader, battle: Battle, side: int) -> str:
    """The seat's name of today while the battle runs, and afterwards the one that it had then."""
    force = battle.forces[side]
    return force.commander_name if battle.phase == "over" else table.need(Seat, force.commander).name
