"""Bringing a character in from the notes as foes, with the threat that buys them."""

import math
from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, NameOrBlank, PointsOrNone
from app.rules.game_session import no_session, running_session
from app.rules.kits.bands import Band, foes_of, is_in_play, is_owed_a_foe, threat_of
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import check_kit_in_play, foe_kit
from app.rules.kits.figures import Foe
from app.rules.kits.foes import MOST_AT_ONCE, Joins, make_foes
from app.rules.kits.kit import HEALTH
from app.rules.kits.recruits import check_can_bring_in, recruits
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.line import GmLine, Line
from app.rules.points.stash import pay
from app.rules.points.threats import UNNAMED, Threat, ThreatPlayed
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.foe_link import MOST_FOES_OF_A_LINE
from app.rules.scene.revealing import OnALine
from app.rules.scene.scenario import Scenario, Wear
from app.rules.scene.ticking import wear_on
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import listed

MOST_NAMED = 3


class BroughtIn(Line):
    logged_as = "bring_in"

    names: tuple[str, ...] = Field(min_length=1)
    secret: bool
    threat: str | None = None
    cost: int = 0

    def text(self) -> str:
        few = len(self.names) <= MOST_NAMED
        who = listed(self.names) if few else f"{self.names[0]} and {len(self.names) - 1} more"
        bought = "" if self.threat is None else f", as a threat for {self.cost}"
        return f"Brought in{' in secret' * self.secret}: {who}{bought}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm or not self.secret:
            return self
        return None if self.threat is None else ThreatPlayed(name=self.threat, cost=self.cost)


class FoeDeclined(GmLine):
    logged_as = "decline_reinforcement"
    says = "No new foe comes for {name}"
    quiet = True

    name: str


class BringIn(OnALine, Sheet):
    """Make foes of a character in the notes. `numbers`, `texts` and `lists` overrule what the notes would give."""

    type: Literal["bring_in"]
    count: int | None = Field(None, ge=1, le=MOST_AT_ONCE, description="By default one for each member.")
    cost: PointsOrNone | None = Field(None, description="Plays a threat for this much, tied to the foes.")
    revealed: bool = True
    joins: Joins = False
    name: NameOrBlank | None = Field(None, description="For each foe, before its number.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.all(Scenario))

    def play(self, table: Table, actor: Seat) -> Line:
        scenario, piece = self.find(table)
        check_can_bring_in(table, scenario, piece)
        coming = recruits(table, scenario, piece, self.count)
        name, sheet = self.name or coming.name, coming.sheet.under(BLANK.under(self))
        if sheet.numbers.get(HEALTH, 0) < 1:
            raise illegal("A foe from the notes needs health. Give it 1 or more.")
        foes = make_foes(table, name, sheet, len(coming.shares), revealed=self.revealed, joins=self.joins)
        for foe, share in zip(foes, coming.shares, strict=True):
            full = foe.sheet_counters[HEALTH].full
            table.move(foe.counter(HEALTH), foe.lost(HEALTH), full - math.ceil(full * share))
        if self.revealed:
            table.reveal()
        threat = self._play_threat(table, actor, coming.title if name == coming.name else name)
        band = Band(
            id=table.new_id("b"),
            kit=foe_kit(table).key,
            name=name,
            sheet=sheet,
            foes=tuple(foe.id for foe in foes),
            revealed=self.revealed,
            threat=threat.id if threat else None,
            points_used=self.cost or 0,
        )
        table.put(wear_on(table, scenario, piece).but(band=table.put(band).id))
        _forget_spent_bands(table)
        names = tuple(foe.name for foe in foes)
        return BroughtIn(
            names=names, secret=not self.revealed, threat=threat.name if threat else None, cost=self.cost or 0
        )

    def _play_threat(self, table: Table, actor: Seat, name: Name) -> Threat | None:
        if self.cost is None:
            return None
        if running_session(table) is None:
            raise no_session()
        # Everyone sees a threat, so one for hidden foes does not bear their name.
        threat = Threat(id=table.new_id("t"), name=name if self.revealed else UNNAMED, cost=self.cost, played=True)
        pay(table, actor, table.put(threat).account, self.cost)
        return threat


def _forget_spent_bands(table: Table) -> None:
    """Those that neither a line nor a threat has any more. Their foes stay."""
    on_lines = {wear.band for wear in table.glance.all(Wear)}
    for band in table.glance.all(Band):
        if band.id not in on_lines and not threat_of(table.glance, band):
            table.remove(band)


def bands_with_threats(table: Reader) -> list[tuple[Band, Threat]]:
    tied = ((band, threat_of(table, band)) for band in table.all(Band))
    return [(band, threat) for band, threat in tied if threat and is_in_play(table, band)]


class BringOneMore(Action):
    """Add one more of the foes that a `threat` bought, once it has been reinforced. `wanted` false declines it."""

    type: Literal["bring_one_more"]
    who = Who.GM
    threat: Id
    wanted: bool = True
    joins: Joins = False

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(is_owed_a_foe(table, band) for band, _ in bands_with_threats(table))

    def play(self, table: Table, actor: Seat) -> Line:
        threat = table.need(Threat, self.threat)
        band = next((each for each in table.glance.all(Band) if each.threat == threat.id), None)
        if band is None:
            raise NotNow("no_foes", f"{threat.name} has no foes of its own. Add one by hand.")
        check_kit_in_play(table, band.kit)
        if not is_owed_a_foe(table, band):
            raise NotNow("not_reinforced", f"{threat.name} has brought all that it paid for. Reinforce it first.")
        band = band.but(points_used=table.balance(threat.account))
        if not self.wanted:
            table.put(band)
            return FoeDeclined(name=threat.name)
        if len(band.foes) >= MOST_FOES_OF_A_LINE:
            raise NotNow("too_many", f"A line has room for {MOST_FOES_OF_A_LINE} foes. Add another by hand.")
        others = [foe for foe in foes_of(table.glance, band) if isinstance(foe, Foe)]
        revealed = any(not foe.secret for foe in others) if others else band.revealed
        if revealed:
            table.reveal()
        group = others[0].band if others else ""
        [foe] = make_foes(table, band.name, band.sheet, revealed=revealed, joins=self.joins, group=group)
        table.put(band.but(foes=(*band.foes, foe.id)))
        return BroughtIn(names=(foe.name,), secret=not revealed)
