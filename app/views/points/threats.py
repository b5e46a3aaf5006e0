"""Threats in play, and the GM's prepared ones."""

from collections.abc import Container

from app.rules.game_session import running_session
from app.rules.points.stash import players_dealt_in, split
from app.rules.points.threats import Threat, open_threats
from app.views.look import Look, view
from app.views.paging import Page, page_of
from app.views.points.stashes import dealt_in
from app.views.table.seats import Person


@view
class ThreatView:
    id: str
    name: str
    cost: int
    dice: int
    """For a threat bought with tension; else 0."""


def _in_play(look: Look, threat: Threat) -> ThreatView:
    return ThreatView(threat.id, threat.name, look.balance(threat.account), threat.dice_seen_by(look.viewer))


def threats(look: Look) -> tuple[ThreatView, ...]:
    return tuple(_in_play(look, each) for each in open_threats(look))


def prepared(look: Look) -> tuple[ThreatView, ...]:
    if not look.viewer.is_gm:
        return ()
    return tuple(ThreatView(each.id, each.name, each.cost, 0) for each in look.all(Threat) if not each.played)


def prepared_page(look: Look, number: int = 0) -> Page[ThreatView]:
    return page_of(look, "prepared-threats", number, prepared(look), lambda threat: threat)


def payout(look: Look, points: int) -> str:
    """What overcoming a threat of this many points would pay: `1 each, 2 to the pot`."""
    shares = split(points, players_dealt_in(look))
    if not points:
        return "no points"
    parts = ((shares.each, "each"), (shares.to_pot, "to the pot"))
    return ", ".join(f"{amount} {where}" for amount, where in parts if amount)


@view
class OnBoard:
    threat: ThreatView
    payout: str
    in_session: bool
    sharers: tuple[Person, ...]
    fought: bool
    """Foes that it bought are still standing."""
    beaten: bool
    """They are all down, so another card offers to overcome it."""


def open_page(look: Look, number: int, fought: Container[str], beaten: Container[str]) -> Page[OnBoard]:
    in_session, sharers = running_session(look) is not None, dealt_in(look)

    def row(threat: Threat) -> OnBoard:
        seen = _in_play(look, threat)
        return OnBoard(seen, payout(look, seen.cost), in_session, sharers, threat.id in fought, threat.id in beaten)

    return page_of(look, "open-threats", number, open_threats(look), row)


def playable_page(look: Look, number: int = 0) -> Page[tuple[ThreatView, bool]]:
    """Each prepared threat, with whether a game session is running."""
    in_session = running_session(look) is not None
    return page_of(look, "playable-threats", number, prepared(look), lambda threat: (threat, in_session))


@view
class ThreatBoard:
    in_session: bool
    open: Page[OnBoard]
    prepared: Page[tuple[ThreatView, bool]]


def threat_board(look: Look, open: Page[OnBoard]) -> ThreatBoard:
    return ThreatBoard(running_session(look) is not None, open, playable_page(look))
