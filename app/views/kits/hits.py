"""Hits that wait to be landed, and the GM's form for landing one roll on several."""

from collections.abc import Mapping

from app.rules.dice.rolls import Roll
from app.rules.kits.choosing import foe_kit
from app.rules.kits.deeds import amount_of, purpose_of
from app.rules.kits.figures import Figure, fighters, foes_in_play
from app.rules.kits.hits import hits_in_reach, plain_rolls
from app.rules.kits.kit import HEALTH
from app.rules.kits.landing import MOST_TARGETS, Share, deed_to_land
from app.views.kits.attacks import Attack, first_in_line, waiting_attacks
from app.views.kits.rolls import NextTap, acting_for, latest_by, next_taps
from app.views.kits.sheets import my_character
from app.views.look import Look, view

MOST_LISTED = 12
PLAIN_ROLLS_OFFERED = 6


@view
class WaitingHit:
    id: str
    who: str
    title: str
    score: str
    secret: bool
    as_seat: str | None
    taps: tuple[NextTap, ...]
    can_share: bool
    """The viewer can land it on several."""


@view
class Waiting:
    attacks: tuple[Attack, ...]
    hits: tuple[WaitingHit, ...]
    more: int
    is_gm: bool


def _hits(look: Look) -> list[Roll]:
    kit = foe_kit(look).key
    return [roll for roll in hits_in_reach(look, look.viewer) if roll.plan.purpose.get("kit") == kit]


def _can_be_hurt(look: Look) -> list[Figure]:
    """With the fallen last."""
    able = (each for each in fighters(look, foe_kit(look).key, look.viewer) if HEALTH in each.sheet_counters)
    return sorted(able, key=lambda each: each.is_down(look))[:MOST_TARGETS]


def _waiting_hit(look: Look, roll: Roll) -> WaitingHit:
    return WaitingHit(
        id=roll.id,
        who=roll.who,
        title=roll.plan.title or roll.makeup(look, look.viewer).notation,
        score=roll.score,
        secret=roll.secret,
        as_seat=acting_for(look, roll),
        taps=next_taps(look, roll),
        can_share=look.viewer.is_gm and deed_to_land(roll) is not None and bool(_can_be_hurt(look)),
    )


def loose_roll(look: Look) -> Roll | None:
    """The latest plain roll, which may be damage if it was made with a foe standing by."""
    foes = (foe for foe in foes_in_play(look) if foe.revealed and HEALTH in foe.sheet_counters)
    first = min((foe.serial for foe in foes if not foe.is_down(look)), default=None)
    if first is None:
        return None
    return next((roll for roll in plain_rolls(look, look.viewer)[:1] if not roll.settled and roll.serial > first), None)


def waiting_hits(look: Look, loose: Roll | None = None) -> Waiting | None:
    """A player's latest roll is left out, since it is shown whole, with its taps."""
    if look.viewer.is_gm:
        rolls = [loose, *_hits(look)] if loose else _hits(look)
    elif mine := my_character(look):
        latest = latest_by(look, mine)
        rolls = [roll for roll in _hits(look) if not (latest and latest.id == roll.id)]
    else:
        return None
    waiting = waiting_attacks(look)
    rolls = [roll for roll in rolls if roll.id not in {attack.id for attack in waiting}]
    attacks, hits = first_in_line(waiting), tuple(_waiting_hit(look, roll) for roll in rolls[:MOST_LISTED])
    more = len(waiting) - len(attacks) + len(rolls) - len(hits)
    return Waiting(attacks, hits, more, look.viewer.is_gm) if hits or attacks else None


@view
class Target:
    id: str
    name: str
    down: bool
    secret: bool
    share: Share


@view
class LandingForm:
    rolls: tuple[tuple[str, str], ...]
    """Each one's id and words, newest first."""
    targets: tuple[Target, ...]


def _in_words(roll: Roll) -> str:
    purpose = purpose_of(roll)
    amount = amount_of(purpose, purpose.kit, roll.result.total) if purpose else roll.score
    return f"{amount} · {roll.who}: {roll.plan.title or roll.plan.notation}"


def landing_form(look: Look, shares: Mapping[str, Share] | None = None) -> LandingForm | None:
    """For the GM. `shares` fills it in, by the players' seats."""
    able = _can_be_hurt(look)
    if not able:
        return None
    plain = [roll for roll in plain_rolls(look, look.viewer) if not roll.settled][:PLAIN_ROLLS_OFFERED]
    amounts = [roll for roll in _hits(look)[:MOST_LISTED] if deed_to_land(roll)]
    rolls = sorted((*plain, *amounts), key=lambda roll: -roll.serial)
    targets = tuple(
        Target(each.id, each.name, each.is_down(look), each.secret, (shares or {}).get(each.owner or "", "none"))
        for each in able
    )
    return LandingForm(tuple((roll.id, _in_words(roll)) for roll in rolls), targets) if rolls else None
