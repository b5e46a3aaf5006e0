"""The foes that were brought in from one line of the notes. Their health is the only number that the line then has."""

from pydantic import Field

from app.rules.fields import Id, Name
from app.rules.invariants import also_checks, must
from app.rules.kits.choosing import foe_kit
from app.rules.kits.counters import count
from app.rules.kits.figures import Figure, find_figure
from app.rules.kits.health import foe_health, health_known
from app.rules.kits.kit import HEALTH
from app.rules.kits.sheet import Sheet
from app.rules.kits.shelf import KitKey
from app.rules.line import Line
from app.rules.points.threats import Threat
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.scene.foe_link import MOST_FOES_OF_A_LINE, FoeLink, Member, supply_foe_link
from app.rules.scene.scenario import Wear
from app.rules.table import Table
from app.rules.viewer import Viewer

_GM = Viewer(None, True)


class Band(Record):
    stored_as = "bands"
    noun = "band of foes"

    kit: KitKey
    name: Name
    """What each is called, before its number."""
    sheet: Sheet
    """What each was given, for making one more."""
    foes: tuple[Id, ...] = Field(min_length=1, max_length=MOST_FOES_OF_A_LINE)
    """One that has been removed keeps its place, and counts as fallen."""
    revealed: bool
    """Whether they came in for all to see."""
    threat: Id | None = None
    """The threat that bought them, which may have been overcome or withdrawn since."""
    points_used: int = 0
    """What the threat held when it last brought a foe, or was excused from it."""

    def check(self, table: Reader) -> None:
        must(self.sheet.numbers.get(HEALTH, 0) > 0, "a band of foes with no health")
        must(len(set(self.foes)) == len(self.foes), "a foe that is in its band twice")


@also_checks(Wear)
def _check_wear(wear: Wear, table: Reader) -> None:
    must(wear.band is None or table.get(Band, wear.band), "a line with no foes behind it")


def is_in_play(table: Reader, band: Band) -> bool:
    return band.kit == foe_kit(table).key


def band_in_play(table: Reader, id: str | None) -> Band | None:
    band = table.get(Band, id) if id else None
    return band if band and is_in_play(table, band) else None


def foes_of(table: Reader, band: Band) -> list[Figure | None]:
    return [find_figure(table, id, _GM) for id in band.foes]


def _member(table: Reader, band: Band, foe: Figure | None, viewer: Viewer) -> Member:
    if foe is None:
        gone = None if _LINK.withholds_health(table, viewer) else (0, band.sheet.numbers[HEALTH])
        return Member(band.name, gone, "down")
    known = health_known(table, foe, viewer)
    if known is None:
        return Member(foe.name, None, "standing")
    return Member(foe.name, None if known.left is None or known.full is None else (known.left, known.full), known.state)


def any_stands(table: Reader, band: Band) -> bool:
    return any(foe and not foe.is_down(table) for foe in foes_of(table, band))


def threat_of(table: Reader, band: Band) -> Threat | None:
    return table.get(Threat, band.threat) if band.threat else None


def is_owed_a_foe(table: Reader, band: Band) -> bool:
    """Whether its threat has been reinforced since it last brought one."""
    threat = threat_of(table, band)
    return threat is not None and table.balance(threat.account) > band.points_used


class _Link(FoeLink):
    def members(self, table: Reader, band: str, viewer: Viewer) -> list[Member] | None:
        found = band_in_play(table, band)
        if found is None:
            return None
        known = (foe for foe in foes_of(table, found) if viewer.is_gm or (not foe.secret if foe else found.revealed))
        return [_member(table, found, foe, viewer) for foe in known]

    def hit(self, table: Table, band: str, member: int, hits: int) -> Line | None:
        foe = find_figure(table, table.glance.need(Band, band).foes[member], _GM)
        if foe is None:
            raise NotNow("foe_removed", "That foe has been removed. Undo that, or bring the line in again.")
        if HEALTH not in foe.sheet_counters:
            raise NotNow("no_resilience", f"{foe.name} has no health. Give it some on its sheet.")
        can_change = table.glance.balance(foe.counter(HEALTH) if hits > 0 else foe.lost(HEALTH))
        return count(table, foe, HEALTH, -hits) if hits and can_change else None

    def withholds_health(self, table: Reader, viewer: Viewer) -> bool:
        return not viewer.is_gm and foe_health(table) != "exact"


_LINK = _Link()
supply_foe_link(_LINK)
