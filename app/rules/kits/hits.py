"""Hits and healing that have been rolled, and wait to be landed."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.dice.rolls import Roll, SecretRoll, find_roll, need_roll, rolls_seen_by, settle
from app.rules.fields import Id
from app.rules.follow_ups import follows
from app.rules.invariants import must
from app.rules.kits.challenges import AVOIDED_BY, unanswered_attacks
from app.rules.kits.deeds import Purpose, came_off, purpose_of, rival_of
from app.rules.kits.figures import Figure, find_figure
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

MOST_WAITING = 100
"""Of secret hits, and as many again of the others. The oldest makes room."""

_SEES_ALL = Viewer(None, is_gm=True)


class Hit(Record):
    """A copy of a roll that came off, under the same id, since only the latest rolls stay in play."""

    stored_as = "hits"
    noun = "hit"

    copied: Roll
    secret: bool = False

    @property
    def roll(self) -> Roll:
        return SecretRoll(**dict(self.copied)) if self.secret else self.copied

    def check(self, table: Reader) -> None:
        self.copied.check(table)
        must(self.copied.id == self.id and purpose_of(self.copied), "a hit that is not its roll's")
        in_play = find_roll(table, self.id, _SEES_ALL)
        must(not (in_play or self.copied).settled, "a hit that waits after it has landed")


@follows(Roll, SecretRoll)
def _keep_within_reach(table: Table) -> None:
    """After a roll is made or boosted. In an opposed roll, that can turn either half into a hit or a miss."""
    for id in (*table.written(Roll), *table.written(SecretRoll)):
        roll = find_roll(table.glance, id, _SEES_ALL)
        if roll and "kit" in roll.plan.purpose:
            rival = rival_of(table.glance, roll, _SEES_ALL)
            _keep(table, roll, rival)
            if rival:
                _keep(table, rival, roll)


def _keep(table: Table, roll: Roll, rival: Roll | None) -> None:
    purpose, kept = purpose_of(roll), table.glance.get(Hit, roll.id)
    if purpose is None or purpose.does == "own" or roll.settled:
        return
    if not came_off(roll, rival):
        if kept:
            table.remove(kept)
        return
    table.put(Hit(id=roll.id, copied=Roll(**dict(roll)), secret=roll.secret))
    for old in [hit for hit in table.glance.all(Hit) if hit.secret == roll.secret][:-MOST_WAITING]:
        table.remove(old)


def may_apply(table: Reader, roll: Roll, viewer: Viewer) -> bool:
    roller = find_figure(table.glance, str(roll.plan.purpose.get("by")), viewer)
    return viewer.is_gm or roll.seat == viewer.seat or bool(roller and viewer.seat and roller.owner == viewer.seat)


def may_take(table: Reader, roll: Roll, viewer: Viewer) -> bool:
    """Whoever could avoid a blow can also land it, on their own character."""
    purpose = roll.plan.purpose
    target = find_figure(table.glance, str(purpose.get("on")), viewer) if AVOIDED_BY in purpose else None
    return bool(target and viewer.seat and target.owner == viewer.seat)


def hits_in_reach(table: Reader, viewer: Viewer) -> list[Roll]:
    """Newest first."""
    rolls = [hit.roll for hit in reversed(table.all(Hit)) if viewer.is_gm or not hit.secret]
    return [roll for roll in rolls if may_apply(table, roll, viewer)]


def plain_rolls(table: Reader, viewer: Viewer) -> list[Roll]:
    """Those that could be an amount, newest first: they had no goal, and were for nothing else.

    One made in the name of a location or a threat says how strongly it acts, on a scale that is not damage's.
    """
    rolls = rolls_seen_by(table, viewer)
    return [roll for roll in rolls if not (roll.plan.purpose or roll.plan.by) and roll.result.success is None]


def need_hit_or_roll(table: Reader, id: str, viewer: Viewer) -> Roll:
    hit = table.get(Hit, id)
    return hit.roll if hit and (viewer.is_gm or not hit.secret) else need_roll(table, id, viewer)


def can_land(table: Reader, roll: Roll, viewer: Viewer) -> bool:
    """Whether it came off, and has not been acted on."""
    return bool(table.get(Hit, roll.id)) or (not roll.settled and came_off(roll, rival_of(table, roll, viewer)))


def target_of(table: Reader, purpose: Purpose, viewer: Viewer) -> Figure | None:
    """Whoever it was aimed at. Once they have gone, or fallen to another blow, it is free to land on someone else."""
    figure = find_figure(table, purpose.on, viewer) if purpose.on else None
    return None if figure and purpose.does == "harm" and figure.is_down(table) else figure


def put_away(table: Table, roll: Roll) -> None:
    """It can be acted on only once."""
    if hit := table.get(Hit, roll.id):
        table.remove(hit)
    if in_play := find_roll(table, roll.id, _SEES_ALL):
        settle(table, in_play)


def _put_away_with_its_rival(table: Table, roll: Roll) -> None:
    """A boost of the other half could no longer change anything."""
    rival = rival_of(table, roll, table.hand)
    put_away(table, roll)
    if rival and not rival.settled:
        put_away(table, rival)


def use_up(table: Table, roll: Roll) -> None:
    """For the tap that lands a roll or rolls its damage."""
    lands = can_land(table, roll, table.hand)
    _put_away_with_its_rival(table, roll)
    if not lands:
        raise NotNow("roll_failed", "That roll did not come off. Boost it, or roll again.")


def drop_waiting_hits(table: Table) -> None:
    """For the end of a fight."""
    for roll in (*(hit.roll for hit in table.glance.all(Hit)), *unanswered_attacks(table.glance)):
        put_away(table, roll)


class Dismissed(Line):
    logged_as = "dismiss_roll"
    says = "{who} dismissed {roller}’s roll for {title}"

    who: str
    roller: str
    title: str
    secret: bool = False

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.secret else None


class DismissRoll(Action):
    """Let go of a hit or a healing without landing it. The GM can do so with a plain roll too."""

    type: Literal["dismiss_roll"]
    who = Who.ANYONE
    roll_id: Id = Field(alias="roll")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        if hits_in_reach(table, seat.viewer):
            return True
        if not seat.is_gm:
            return False
        return bool(unanswered_attacks(table)) or not all(roll.settled for roll in plain_rolls(table, seat.viewer))

    def play(self, table: Table, actor: Seat) -> Line:
        roll = need_hit_or_roll(table, self.roll_id, table.hand)
        if not may_apply(table, roll, table.hand):
            raise NotYours("not_yours", "You can dismiss only your own rolls. Ask the GM.")
        waits = purpose_of(roll) and can_land(table, roll, table.hand)
        plain = table.hand.is_gm and not roll.settled and roll in plain_rolls(table.glance, table.hand)
        if not (waits or plain or roll in unanswered_attacks(table.glance)):
            raise NotNow("nothing_to_apply", "That roll is not waiting to be landed. Check the screen.")
        _put_away_with_its_rival(table, roll)
        title = roll.public_title(table.glance)
        return Dismissed(who=actor.name, roller=roll.who, title=title, secret=roll.secret)
