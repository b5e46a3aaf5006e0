"""What each viewer may know of a figure's health."""

from typing import Literal, NamedTuple

from app.rules.action import Action, Who
from app.rules.kits.figures import Figure, Foe
from app.rules.kits.kit import HEALTH
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import TV, Viewer

FoeHealth = Literal["exact", "words", "hidden"]
HealthState = Literal["unhurt", "hurt", "bloodied", "standing", "down"]

PUBLIC_TEXTS = ("description",)
"""All that others read of a foe's sheet while its health is withheld, since a grade or a stat could give that away."""


class FightRules(Single):
    stored_as = "fight_rules"
    noun = "fight setting"

    foe_health: FoeHealth = "exact"


def foe_health(table: Reader) -> FoeHealth:
    """Only what is shown depends on the setting, so no move that asks for it stands in the way of undoing it."""
    return table.glance.one(FightRules).foe_health


def shown_as(table: Reader, figure: Figure, viewer: Viewer = TV) -> FoeHealth:
    return foe_health(table) if isinstance(figure, Foe) and not viewer.is_gm else "exact"


def is_withheld(table: Reader, figure: Figure, viewer: Viewer = TV) -> bool:
    return shown_as(table, figure, viewer) != "exact"


def state_of(left: int, full: int, shown: FoeHealth) -> HealthState:
    if not left:
        return "down"
    if shown == "hidden":
        return "standing"
    return "unhurt" if left == full else "bloodied" if 2 * left <= full else "hurt"


class Known(NamedTuple):
    """The numbers are `None` where they are withheld."""

    left: int | None
    full: int | None
    state: HealthState

    @property
    def down(self) -> bool:
        return self.state == "down"


def health_known(table: Reader, figure: Figure, viewer: Viewer) -> Known | None:
    """`None` for a figure that has no health."""
    counter = figure.sheet_counters.get(HEALTH)
    if counter is None:
        return None
    left, shown = table.glance.balance(figure.counter(HEALTH)), shown_as(table, figure, viewer)
    state = state_of(left, counter.full, shown)
    return Known(left, counter.full, state) if shown == "exact" else Known(None, None, state)


class FightRulesSet(Line):
    logged_as = "set_fight_rules"

    foe_health: FoeHealth

    def text(self) -> str:
        how = {"exact": "shown exactly", "words": "shown in words", "hidden": "not shown"}
        return f"Foes’ health is now {how[self.foe_health]}"


class SetFightRules(Action):
    """Choose how others see a foe's health: `exact`, in `words`, or `hidden` but for whether it still stands."""

    type: Literal["set_fight_rules"]
    who = Who.GM
    foe_health: FoeHealth

    def play(self, table: Table, actor: Seat) -> Line | None:
        rules = table.one(FightRules)
        if rules.foe_health == self.foe_health:
            return None
        table.put(rules.but(foe_health=self.foe_health))
        return FightRulesSet(foe_health=self.foe_health)
