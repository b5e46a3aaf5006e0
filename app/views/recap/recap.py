"""What one game session came to. It is made to be shared, so it holds only what the TV could have shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum

from app.rules.battle.ending import BattleClosed
from app.rules.battle.missions import MissionResolved
from app.rules.battle.muster import BattleStarted
from app.rules.entry import Trace
from app.rules.game_session import GameSession, Share
from app.rules.ledger import net
from app.rules.line import Line
from app.rules.points.compels import CompelAnswered
from app.rules.points.self_compels import SelfCompelAnswered
from app.rules.points.sessions import DealtIn, SessionEnded, SessionStarted
from app.rules.points.stash import Stash
from app.rules.points.threats import ThreatOvercome, ThreatPlayed, ThreatReinforced, ThreatWithdrawn
from app.rules.points.tosses import Tossed
from app.rules.points.twist_verdicts import GmTwisted, TwistApproved, TwistDeclined, TwistRepriced
from app.rules.points.twists import Pledged, TwistWithdrawn
from app.rules.reason import Reason
from app.rules.scene.locations import LocationEntered
from app.rules.setup import Setup
from app.rules.undo import is_standing
from app.rules.viewer import TV
from app.views.look import Look, view
from app.views.recap.ledger import account_names
from app.views.table.log import reasons_by_revision


class Column(Enum):
    DEALT = "Dealt"
    TOSSED_TO_THEM = "Tossed to them"
    TOSSED_AWAY = "Tossed away"
    THREATS = "Threats"
    TWISTS = "Twists"
    OTHER = "Other"
    LEFT = "Left"


class Chapter(Enum):
    COOL_MOMENTS = "Cool moments"
    PLACES = "Places"
    TWISTS = "Twists"
    THREATS = "Threats overcome"
    COMPELS = "Compels"
    BATTLES = "Battles"


COLUMNS = (*(column.value for column in Column), "Bonus XP")
_THREAT_LINES = (ThreatPlayed, ThreatReinforced, ThreatWithdrawn, ThreatOvercome)
_TWIST_LINES = (Pledged, TwistApproved, TwistDeclined, TwistRepriced, TwistWithdrawn)


@view
class Moment:
    text: str
    remark: str


@view
class ChapterView:
    title: str
    moments: tuple[Moment, ...]
    has_reports: bool


@view
class Recap:
    table: str
    number: int
    started_at: float
    running: bool
    points: tuple[tuple[str, tuple[int | None, ...]], ...]
    """A name, and a figure for each of `COLUMNS`."""
    chapters: tuple[ChapterView, ...]
    columns: tuple[str, ...] = COLUMNS


def _column(line: Line, gain: int) -> Column:
    if isinstance(line, SessionStarted | DealtIn):
        return Column.DEALT
    if isinstance(line, Tossed):
        return Column.TOSSED_TO_THEM if gain > 0 else Column.TOSSED_AWAY
    if isinstance(line, _THREAT_LINES):
        return Column.THREATS
    return Column.TWISTS if isinstance(line, _TWIST_LINES) else Column.OTHER


def _points(standing: Sequence[Trace]) -> dict[str, Counter[Column]]:
    """By stash. The end's sweep to the bank is left out, so the columns add up to what was left."""
    rows: defaultdict[str, Counter[Column]] = defaultdict(Counter)
    for trace in standing:
        line = trace.entry.line
        ending = isinstance(line, SessionEnded)
        moved = [each for each in trace.transfers if not (ending and each.source.startswith(Stash.stored_as))]
        for account, gain in net(moved).items():
            if account.startswith(Stash.stored_as):
                rows[account].update({Column.TWISTS if ending else _column(line, gain): gain, Column.LEFT: gain})
    return rows


def _chapter(line: Line, remark: str) -> Chapter | None:
    if isinstance(line, Tossed):
        return Chapter.COOL_MOMENTS if remark else None
    if isinstance(line, TwistApproved | GmTwisted):
        return Chapter.TWISTS
    if isinstance(line, ThreatOvercome):
        return Chapter.THREATS
    if (isinstance(line, CompelAnswered) and line.split) or (isinstance(line, SelfCompelAnswered) and line.approved):
        return Chapter.COMPELS
    if isinstance(line, LocationEntered):
        return Chapter.PLACES
    return Chapter.BATTLES if isinstance(line, BattleStarted | MissionResolved | BattleClosed) else None


def _chapters(standing: Sequence[Trace], reasons: Sequence[Reason]) -> tuple[ChapterView, ...]:
    said = reasons_by_revision(reasons)
    chapters: dict[Chapter, list[Moment]] = {chapter: [] for chapter in Chapter}
    for trace in standing:
        if line := trace.entry.line.shown_to(TV):
            remark = said.get(trace.entry.revision, line.remark())
            if chapter := _chapter(line, remark):
                chapters[chapter].append(Moment(line.text(), remark))
    return tuple(
        ChapterView(chapter.value, tuple(moments), chapter is Chapter.BATTLES)
        for chapter, moments in chapters.items()
        if moments
    )


def recap(look: Look, session: GameSession, traces: Sequence[Trace], reasons: Sequence[Reason]) -> Recap:
    standing = [trace for trace in traces if is_standing(trace.entry)]
    shared = {Stash.account_of(share.seat): share for share in session.shares}
    names = account_names(look, traces) | {account: share.name for account, share in shared.items()}
    rows = _points(standing)
    points = tuple(
        (
            names.get(account, "Someone who left"),
            (*(rows.get(account, Counter())[column] for column in Column), _xp(shared.get(account))),
        )
        for account in {**dict.fromkeys(shared), **rows}
    )
    name = look.one(Setup).name
    return Recap(name, session.number, session.started_at, session.ended is None, points, _chapters(standing, reasons))


def _xp(share: Share | None) -> int | None:
    return share.xp if share else None
