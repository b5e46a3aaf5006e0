"""Game sessions: the next one, the end of this one, and those gone by."""

from collections.abc import Sequence

from app.rules.game_session import GameSession, Share, running_session
from app.rules.ledger import POT
from app.rules.points.compels import Compel
from app.rules.points.house_rules import HouseRules
from app.rules.points.self_compels import SelfCompel
from app.rules.points.sessions import final_shares
from app.rules.points.stakes import all_staked
from app.rules.points.stash import Stash, budget
from app.rules.points.twists import Pledge
from app.rules.seat import Seat, gm_of
from app.views.look import Look, view
from app.views.points.requests import twists
from app.views.points.threats import ThreatView, threats
from app.views.table.seats import Person, SeatSettings, person


@view
class ShareView:
    name: str
    points: int
    xp: int


def _shares(shares: Sequence[Share]) -> tuple[ShareView, ...]:
    return tuple(ShareView(share.name, share.points, share.xp) for share in shares)


@view
class Lobby:
    number: int
    players: tuple[SeatSettings, ...]
    budget_per_player: int
    last_shares: tuple[ShareView, ...]
    recap: str | None


def lobby(look: Look) -> Lobby | None:
    """The next game session; nothing while one is running."""
    if running_session(look):
        return None
    last = look.newest(GameSession)
    return Lobby(
        last.number + 1 if last else 1,
        tuple(SeatSettings(person(seat), seat.starting_points) for seat in look.all(Seat) if not seat.is_gm),
        look.one(HouseRules).budget_per_player,
        _shares(last.shares) if last else (),
        look.link(f"recaps/{last.number}") if last else None,
    )


@view
class NextStep:
    dealt_in: bool
    in_session: bool
    earned: int | None
    """Between game sessions, the XP from the last, for a player who was in it."""
    recap: str | None


def next_step(look: Look) -> NextStep:
    last, me = look.newest(GameSession), look.viewer.seat or ""
    ended = last if last and last.ended else None
    recap = look.link(f"recaps/{ended.number}") if ended else None
    return NextStep(look.get(Stash, me) is not None, last is not ended, ended.xp_of(me) if ended else None, recap)


@view
class Ending:
    number: int
    shares: tuple[ShareView, ...]
    pledged: int
    called_off: tuple[tuple[str, int], ...]
    """What players call each thing that would be called off, and the stakes that it holds."""
    offers: int
    budget: int
    pot: int
    pot_carries_over: bool
    threats: tuple[ThreatView, ...]
    twists: int


def ending(look: Look) -> Ending | None:
    """What ending the game session now would do. For the GM: it counts private offers."""
    session = running_session(look)
    if session is None or not look.viewer.is_gm:
        return None
    running = [each for each in all_staked(look) if each.is_running]
    return Ending(
        number=session.number,
        shares=_shares(final_shares(look)),
        pledged=sum(pledge.points for pledge in look.all(Pledge)),
        called_off=tuple((each.noun, look.balance(each.account)) for each in running),
        offers=len(look.all(Compel)) + len(look.all(SelfCompel)),
        budget=look.balance(budget(look)) + sum(each.stake_of(gm_of(look).id) for each in running),
        pot=look.balance(POT),
        pot_carries_over=look.one(HouseRules).pot_carries_over,
        threats=threats(look),
        twists=len(twists(look)),
    )


def xp_totals(look: Look) -> tuple[tuple[Person, int], ...]:
    """In seating order: it is no leaderboard."""
    return tuple((person(seat), look.balance(seat.counter("xp"))) for seat in look.all(Seat) if not seat.is_gm)


@view
class PastSession:
    number: int
    started_at: float
    running: bool
    shares: tuple[ShareView, ...]


def past_sessions(sessions: Sequence[GameSession]) -> tuple[PastSession, ...]:
    return tuple(PastSession(s.number, s.started_at, s.ended is None, _shares(s.shares)) for s in reversed(sessions))
