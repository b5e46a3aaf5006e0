"""A battle that the GM has set up in secret, to start on another day."""

from typing import Annotated

from pydantic import Field

from app.rules.battle.army import Army
from app.rules.battle.battle import Face
from app.rules.battle.factors import Factor, Side
from app.rules.battle.muster import BattlePlan
from app.rules.battle.troops import MOST_ARMIES, Scale
from app.rules.fields import Id, Name, Text
from app.rules.invariants import must
from app.rules.points.threats import Threat
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.words import listed

MOST_OFFERED = 12

Followers = Annotated[tuple[Id, ...], Field(max_length=MOST_ARMIES - 1)]


class OfferedMission(Value):
    side: Side
    factor: Factor
    text: Text


OfferedMissions = Annotated[tuple[OfferedMission, ...], Field(max_length=MOST_OFFERED)]


class PreparedBattle(Record):
    """Only prep: it holds no troops, and play never changes it. Anything that it names may have gone since."""

    stored_as = "prepared_battles"
    noun = "prepared battle"
    found_by = ("location",)

    name: Name
    location: Id | None = None
    armies: tuple[Id, Id]
    allies: tuple[Followers, Followers] = ((), ())
    reserves: tuple[Followers, Followers] = ((), ())
    army_names: dict[Id, Name]
    """For saying which army is gone."""
    factors: dict[Factor, Side]
    scale: Scale = 1
    die: Face = 10
    target: Face = 8
    missions: OfferedMissions = ()
    commanders: tuple[Id, Id] | None = None
    suppliers: dict[Factor, Id] = Field(default_factory=dict)
    threat: Id | None = None

    def fielded(self, side: int) -> tuple[str, ...]:
        return self.armies[side], *self.allies[side]

    @property
    def army_ids(self) -> tuple[str, ...]:
        return *self.fielded(0), *self.fielded(1), *self.reserves[0], *self.reserves[1]

    def army_name(self, table: Reader, id: str) -> str:
        army = table.get(Army, id)
        return army.name if army else self.army_names[id]

    def hindrance(self, table: Reader) -> NotNow | None:
        """Why its armies cannot fight today. A reserve needs no troops until it is brought on."""
        if gone := [self.army_names[id] for id in self.army_ids if not table.get(Army, id)]:
            were = "was" if len(gone) == 1 else "were"
            return NotNow("army_gone", f"{listed(gone)} {were} disbanded. Edit {self.name} to choose its armies again.")
        fielded = (table.need(Army, id) for id in self.fielded(0) + self.fielded(1))
        if spent := [army.name for army in fielded if not army.troops]:
            have = "has" if len(spent) == 1 else "have"
            return NotNow("no_troops", f"{listed(spent)} {have} no troops left. Recruit some, or edit {self.name}.")
        return None

    def commanders_today(self, table: Reader) -> tuple[str, str]:
        """The GM stands in for one who has left the table."""
        gm = gm_of(table).id
        first, second = (seat if table.get(Seat, seat) else gm for seat in self.commanders or (gm, gm))
        return first, second

    def suppliers_today(self, table: Reader) -> dict[Factor, str]:
        return {factor: seat for factor, seat in self.suppliers.items() if table.get(Seat, seat)}

    def threat_today(self, table: Reader) -> str | None:
        threat = table.get(Threat, self.threat) if self.threat else None
        return threat.id if threat and threat.played else None

    def need_plan(self, table: Reader) -> BattlePlan:
        if refusal := self.hindrance(table):
            raise refusal
        return BattlePlan(
            **self.model_dump(include={"name", "armies", "allies", "reserves", "factors", "scale", "die", "target"}),
            commanders=self.commanders_today(table),
            suppliers=self.suppliers_today(table),
            threat=self.threat_today(table),
        )

    def check(self, table: Reader) -> None:
        must(self.target <= self.die, "a target that no face of the die can reach")
        must(self.suppliers.keys() <= self.factors.keys(), "a supplier of a factor that nobody holds")
        must(sorted(self.army_ids) == sorted(self.army_names), "a prepared battle whose armies do not match its names")


class Fought(Record):
    """Marks the prepared battle with the same id as started, so that Play stops offering it."""

    stored_as = "fought_battles"
    noun = "prepared battle"

    def check(self, table: Reader) -> None:
        must(table.get(PreparedBattle, self.id), "a mark on a battle that was never prepared")
