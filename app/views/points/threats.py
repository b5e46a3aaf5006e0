"""Threats in play, and the GM's prepared ones."""

from app.rules.game_session import running_session
from app.rules.points.stash import players_dealt_in, split
from app.rules.points.threats import Threat, open_threats
from app.views.look import Look, view
from app.views.points.stashes import dealt_in
from app.views.table.seats import Person


@view
class ThreatView:
    id: str
    name: str
    cost: int
    dice: int
    """For a threat bought with tension; else 0."""


def threats(look: Look) -> tuple[ThreatView, ...]:
    return tuple(
        ThreatView(each.id, each.name, look.balance(each.account), each.dice_seen_by(look.viewer))
        for each in open_threats(look)
    )


def prepared(look: Look) -> tuple[ThreatView, ...]:
    if not look.viewer.is_gm:
        return ()
    return tuple(ThreatView(each.id, each.name, each.cost, 0) for each in look.all(Threat) if not each.played)


def payout(look: Look, points: int) -> str:
    """What overcoming a threat of this many points would pay: `1 each, 2 to the pot`."""
    shares = split(points, players_dealt_in(look))
    if not points:
        return "no points"
    return f"{shares.each} each, {shares.to_pot} to the pot" if shares.to_pot else f"{shares.each} each"


@view
class ThreatBoard:
    in_session: bool
    open: tuple[tuple[ThreatView, str], ...]
    """Each with its payout."""
    prepared: tuple[ThreatView, ...]
    sharers: tuple[Person, ...]


def threat_board(look: Look) -> ThreatBoard:
    in_play = tuple((threat, payout(look, threat.cost)) for threat in threats(look))
    return ThreatBoard(running_session(look) is not None, in_play, prepared(look), dealt_in(look))
