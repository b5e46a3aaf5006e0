"""Landing one roll on several targets."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.dice.making import Rolling
from app.rules.dice.rolls import Roll
from app.rules.fields import Id
from app.rules.kits.applying import roll_armour
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction, check_kit_in_play
from app.rules.kits.deeds import check_can_take, do, purpose_of
from app.rules.kits.figures import Figure, need_own
from app.rules.kits.hits import need_hit_or_roll, put_away, use_up
from app.rules.kits.kit import Deed, Kit
from app.rules.kits.outcomes import Played
from app.rules.kits.sheet import MOST_NUMBER
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table

MOST_TARGETS = 60

Share = Literal["full", "half", "none"]


def deed_to_land(roll: Roll, *, heals: bool = False) -> Deed | None:
    """A roll from the tray does its total. One from a sheet does what it was rolled for, once its amount is known."""
    purpose = purpose_of(roll)
    if purpose is None:
        return Deed(does="heal" if heals else "harm", amount=min(max(0, roll.result.total), MOST_NUMBER))
    return purpose if purpose.does in ("harm", "heal") and not purpose.dice else None


class Landed(Played):
    logged_as = "land_roll"


class LandRoll(KitAction):
    """Land one roll on several characters and foes, once. It can be a sheet's damage or healing, or any plain roll.

    Half is rounded down, and armour then takes its share.
    """

    type: Literal["land_roll"]
    who = Who.GM
    roll_id: Id = Field(alias="roll")
    on: Annotated[dict[Id, Share], Field(description=f"Each sheet's share, for at most {MOST_TARGETS}.")]
    heals: bool = Field(False, description="For a plain roll, which otherwise does damage.")

    @classmethod
    def suits(cls, kit: Kit, seat: Seat) -> bool:
        return seat.is_gm

    def play(self, table: Table, actor: Seat) -> Line:
        shares = {id: share for id, share in self.on.items() if share != "none"}
        if not 0 < len(shares) <= MOST_TARGETS:
            raise illegal(f"Choose from 1 to {MOST_TARGETS} for it to land on.")
        roll = need_hit_or_roll(table, self.roll_id, table.hand)
        targets = [(need_own(table, id, table.hand), share) for id, share in shares.items()]
        deed = self._use(table, roll)
        for figure, _ in targets:
            check_can_take(deed, figure, table.hand)
        lines = (line for figure, share in targets for line in self._land(table, actor, roll, deed, figure, share))
        return Landed(outcomes=tuple(lines))

    def _use(self, table: Table, roll: Roll) -> Deed:
        deed, purpose = deed_to_land(roll, heals=self.heals), purpose_of(roll)
        if deed is None:
            raise NotNow("nothing_to_apply", "That roll is not an amount of damage or healing. Roll the amount first.")
        if self.heals and deed.does != "heal":
            raise illegal("That roll is damage, and cannot heal. Choose a plain roll, or one for healing.")
        if purpose:
            check_kit_in_play(table, purpose.kit)
            use_up(table, roll)
        else:
            put_away(table, roll)
        return deed

    def _land(self, table: Table, actor: Seat, roll: Roll, deed: Deed, figure: Figure, share: Share) -> Iterator[Line]:
        armour = roll_armour(table, actor, Rolling(id=self.id, type=self.type), deed, figure)
        if armour:
            yield armour.line
        yield do(table, deed, figure, roll.result, armour.roll.result.total if armour else 0, halved=share == "half")
