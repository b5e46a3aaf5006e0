"""Gaining and losing troops between battles."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from app.rules.action import Action, Who
from app.rules.battle.armies import ArmyLine, battle_of
from app.rules.battle.army import Army
from app.rules.battle.battle import running_battle
from app.rules.battle.troops import MOST_TROOPS, TroopsOrNone, as_typed
from app.rules.fields import Id, TextOrBlank
from app.rules.line import Line
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted


def _signed(value: object, info: ValidationInfo) -> object:
    """A count as people type it, with a plus or a minus before it."""
    if isinstance(value, str) and (typed := value.strip()).startswith(("+", "-", "−")):
        return f"{typed[0].replace('−', '-')}{as_typed(typed[1:], info)}"
    return as_typed(value, info)


def _some(troops: int) -> int:
    if not troops:
        raise ValueError("must be above 0 to recruit, or below 0 to lose troops")
    return troops


Gain = Annotated[int, Field(ge=-MOST_TROOPS, le=MOST_TROOPS), BeforeValidator(_signed), AfterValidator(_some)]


class Recruitment(Record):
    """Kept for the page about the war."""

    stored_as = "recruitments"
    noun = "recruitment"
    latest = 1

    army: str
    at: float
    troops_before: TroopsOrNone
    troops_after: TroopsOrNone
    reason: TextOrBlank
    secret: bool
    """The army was secret at the time."""
    during: str | None
    """A battle that was running without this army, which may have joined it afterwards as a reserve."""

    @staticmethod
    def seen_by(viewer: Viewer) -> dict[str, bool]:
        """The fields that one must have for this viewer to know of it."""
        return {} if viewer.is_gm else {"secret": False}


class Recruited(ArmyLine):
    logged_as = "recruit"

    name: str
    gain: int
    troops: int
    reason: str

    def text(self) -> str:
        change = f"{'recruited' if self.gain > 0 else 'lost'} {counted(abs(self.gain), 'troop')}"
        return f"{self.name} {change}{' in secret' if self.secret else ''}, making {self.troops:,}"

    def remark(self) -> str:
        return self.reason


class Recruit(Action):
    """Give troops to an army that is not fighting, or take some away."""

    type: Literal["recruit"]
    who = Who.GM
    army: Id
    troops: Gain = Field(description="Below 0 for troops that are lost.")
    reason: TextOrBlank = ""

    def play(self, table: Table, actor: Seat) -> Line:
        army = table.need(Army, self.army)
        troops = army.troops + self.troops
        if battle_of(table, army):
            raise NotNow("army_fighting", f"{army.name} is in battle. Correct its Size there, or close it first.")
        if troops < 0:
            have = counted(army.troops, "troop")
            raise NotNow("not_enough_troops", f"{army.name} has {have}, so it cannot lose {-self.troops:,}. Try fewer.")
        if troops > MOST_TROOPS:
            raise NotNow("too_many_troops", f"An army can have {MOST_TROOPS:,} troops at most. Try fewer.")
        table.put(army.but(troops=troops))
        battle = running_battle(table.glance)
        table.put(
            Recruitment(
                id=table.new_id("n"),
                army=army.id,
                at=table.now,
                troops_before=army.troops,
                troops_after=troops,
                reason=self.reason,
                secret=army.secret,
                during=battle.id if battle else None,
            )
        )
        return Recruited(name=army.name, gain=self.troops, troops=troops, reason=self.reason, secret=army.secret)
