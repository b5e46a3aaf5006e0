"""What one game session came to. It is made to be shared, so it holds nothing that a player was not shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum

from app.rules.battle.ending import BattleClosed
from app.rules.battle.missions import MissionResolved
from app.rules.battle.muster import BattleStarted
from app.rules.battle.reserves import ReserveBrought
from app.rules.entry import Trace
from app.rules.fight.mustering import FightEnded
from app.rules.game_session import GameSession, Share
from app.rules.handouts.giving import HandoutShown
from app.rules.handouts.handout import held_by
from app.rules.kits.bringing_in import BroughtIn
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
from app.rules.scene.locations import LocationEntered, LocationLeft
from app.rules.scene.revealing import LineRevealed
from app.rules.setup import Setup
from app.rules.undo import is_standing
from app.rules.viewer import TV
from app.views.look import Look, view
from app.views.recap.ledger import AccountNames
from app.views.recap.setting import Setting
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
    PLACES = "Places, and what was revealed"
    COOL_MOMENTS = "Cool moments"
    TWISTS = "Twists"
    THREATS = "Threats overcome"
    COMPELS = "Compels"
    FIGHTS = "Fights"
    BATTLES = "Battles"
    HANDOUTS = "Handouts shown to all"
    OPEN_THREATS = "Threats still open"


MOST_MOMENTS = 500
"""In a chapter."""
COLUMNS = (*(column.value for column in Column), "Bonus XP")
_THREAT_LINES = (ThreatPlayed, ThreatReinforced, ThreatWithdrawn, ThreatOvercome, BroughtIn)
_BATTLE_LINES = (BattleStarted, ReserveBrought, MissionResolved, BattleClosed)
_TWIST_LINES = (Pledged, TwistApproved, TwistDeclined, TwistRepriced, TwistWithdrawn)


@view
class Moment:
    text: str
    remark: str = ""
    is_detail: bool = False
    """It belongs under the place before it."""


@view
class ChapterView:
    title: str
    moments: tuple[Moment, ...]
    untold: int
    has_reports: bool


@view
class Recap:
    table: str
    number: int
    started_at: float
    running: bool
    scenarios: tuple[str, ...]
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


def _chapter(line: Line, remark: str) -> Chapter | None:
    if isinstance(line, Tossed):
        return Chapter.COOL_MOMENTS if remark else None
    if isinstance(line, TwistApproved | GmTwisted):
        return Chapter.TWISTS
    if isinstance(line, ThreatOvercome):
        return Chapter.THREATS
    if (isinstance(line, CompelAnswered) and line.split) or (isinstance(line, SelfCompelAnswered) and line.approved):
        return Chapter.COMPELS
    if isinstance(line, FightEnded):
        return Chapter.FIGHTS
    if isinstance(line, LocationEntered | LineRevealed):
        return Chapter.PLACES
    return Chapter.BATTLES if isinstance(line, _BATTLE_LINES) else None


class Telling:
    """Give it a game session's log in order, a page at a time."""

    def __init__(self, look: Look, session: GameSession, setting: Setting) -> None:
        self._table = look.one(Setup).name
        self._session = session
        self._names = AccountNames(look)
        self._points: defaultdict[str, Counter[Column]] = defaultdict(Counter)
        self._moments: dict[Chapter, list[Moment]] = {chapter: [] for chapter in Chapter}
        self._untold = Counter[Chapter]()
        self._handouts = {handout.id: handout.name for handout in held_by(look, TV)}
        self._scenarios = setting.scenarios()
        self._moments[Chapter.OPEN_THREATS] += map(Moment, setting.open_threats())
        if began_at := setting.began_at():
            self._moments[Chapter.PLACES].append(Moment(f"Play began at {began_at}"))
        self._in_a_place = began_at is not None

    def read(self, traces: Sequence[Trace], reasons: Sequence[Reason]) -> None:
        self._names.learn(traces)
        said = reasons_by_revision(reasons)
        for trace in traces:
            if is_standing(trace.entry):
                self._count_points(trace)
                if line := trace.entry.line.shown_to(TV):
                    self._tell(line, said.get(trace.entry.revision, line.remark()))

    def _count_points(self, trace: Trace) -> None:
        """By stash. The end's sweep to the bank is left out, so the columns add up to what was left."""
        line = trace.entry.line
        ending = isinstance(line, SessionEnded)
        moved = [each for each in trace.transfers if not (ending and each.source.startswith(Stash.stored_as))]
        for account, gain in net(moved).items():
            if account.startswith(Stash.stored_as):
                column = Column.TWISTS if ending else _column(line, gain)
                self._points[account].update({column: gain, Column.LEFT: gain})

    def _tell(self, line: Line, remark: str) -> None:
        if isinstance(line, LocationEntered | LocationLeft):
            self._in_a_place = isinstance(line, LocationEntered)
        if isinstance(line, HandoutShown):
            # Each is named once, and not at all if it has been taken back.
            if name := self._handouts.pop(line.handout, None):
                self._moments[Chapter.HANDOUTS].append(Moment(name))
        elif chapter := _chapter(line, remark):
            if len(self._moments[chapter]) < MOST_MOMENTS:
                self._moments[chapter].append(self._moment(line, remark))
            else:
                self._untold[chapter] += 1

    def _moment(self, line: Line, remark: str) -> Moment:
        if isinstance(line, LineRevealed) and self._in_a_place:
            return Moment(line.words, is_detail=True)
        return Moment(line.text(), remark)

    def recap(self) -> Recap:
        session, rows = self._session, self._points
        shared = {Stash.account_of(share.seat): share for share in session.shares}
        names = self._names.of | {account: share.name for account, share in shared.items()}
        points = tuple(
            (
                names.get(account, "Someone who left"),
                (*(rows.get(account, Counter())[column] for column in Column), _xp(shared.get(account))),
            )
            for account in {**dict.fromkeys(shared), **rows}
        )
        chapters = tuple(
            ChapterView(chapter.value, tuple(moments), self._untold[chapter], chapter is Chapter.BATTLES)
            for chapter, moments in self._moments.items()
            if moments
        )
        running = session.ended is None
        return Recap(self._table, session.number, session.started_at, running, self._scenarios, points, chapters)


def _xp(share: Share | None) -> int | None:
    return share.xp if share else None
