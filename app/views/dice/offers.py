"""A roll before it is made: what its button says, and its options."""

from dataclasses import asdict
from urllib.parse import urlencode

from app.rules.dice.free_steps import free_steps_of
from app.rules.dice.house_rules import may_enter_real_dice
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import Steps
from app.rules.formulas.formula import Formula, Handful
from app.rules.formulas.odds import Odds, odds
from app.rules.formulas.reading import reading
from app.rules.points.stash import is_dealt_in
from app.rules.scene.locations import current_location
from app.rules.tension.meter import tension_seen_by
from app.views.look import Look, view
from app.views.points.stashes import dealt_in
from app.views.table.seats import Person

_AS_PRINTED = {
    "d10": "On a d10, 0 is 10.",
    "d100": "On a d%, 00 is 100.",
    "d66": "A d66 is its tens, then its units.",
    "dF": "Fate dice are +, − and 0.",
}


def percent(chance: float) -> str:
    """Never rounded up to a certainty, or down to no hope."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"


def average(mean: float) -> str:
    digits = f"{mean:,.2f}".rstrip("0").rstrip(".") if abs(mean) < 1e12 else f"{mean:.2e}"
    return digits.replace("-", "−")


@view
class RollOffer:
    """For `button` in `dice/parts.html`."""

    notation: str
    odds: str
    """`58.3%`, `avg 7`, or nothing where that costs too much."""
    query: str
    """Asks the server for its odds under other options."""
    takes_steps: bool


def roll_offer(plan: RollPlan) -> RollOffer:
    found = odds(plan.read())
    mean = "" if found.mean is None else f"avg {average(found.mean)}"
    naturals = {
        f"naturals.{place}.{name}": value
        for place, natural in enumerate(plan.naturals)
        for name, value in asdict(natural).items()
        if value is not None
    }
    query = urlencode({"formula": plan.notation, **naturals})
    return RollOffer(plan.notation, mean if found.chance is None else percent(found.chance), query, plan.takes_steps)


@view
class Doubt:
    sentence: str
    spelling: str | None
    """The formula with its other meaning."""


@view
class Preview:
    reading: str
    chance: str
    mean: str
    steps: tuple[str, ...]
    real_dice: str
    """The dice to pick up, in the order that their faces are entered."""
    warnings: tuple[Doubt, ...]


def _to_enter(dice: Handful) -> str:
    later = ["any rerolls"] * bool(dice.reroll) + ["any dice that explosions add"] * dice.explodes
    return ", then ".join([f"{dice.count}{dice.die_name}", *later])


def _real_dice(formula: Formula) -> str:
    printed = (_AS_PRINTED.get(each.die_name) for each in formula.handfuls)
    order = "; then ".join(map(_to_enter, formula.handfuls))
    return " ".join([f"Enter {order}.", *dict.fromkeys(filter(None, printed))])


def preview(formula: Formula, steps: tuple[Steps, ...], found: Odds) -> Preview:
    return Preview(
        reading=reading(formula),
        chance="" if found.chance is None else percent(found.chance),
        mean="" if found.mean is None else average(found.mean),
        steps=tuple(each.text() for each in steps),
        real_dice=_real_dice(formula),
        warnings=tuple(Doubt(each.sentence, each.spelling) for each in formula.warnings),
    )


@view
class Theme:
    location: str
    theme: str
    rank: int
    virtue: str
    vice: str


@view
class RollOptions:
    odds_route: str
    is_gm: bool
    real_dice: bool
    can_boost: bool
    targets: tuple[Person, ...]
    theme: Theme | None
    tension: int
    """What the viewer could spend."""
    merits: tuple[tuple[str, str], ...]
    """The id and words of each that the viewer could call on."""


def roll_options(look: Look) -> RollOptions:
    me, here = look.me, current_location(look)
    return RollOptions(
        odds_route=look.link("odds"),
        is_gm=look.viewer.is_gm,
        real_dice=me is not None and may_enter_real_dice(look, look.viewer),
        can_boost=me is not None and is_dealt_in(look, me),
        targets=dealt_in(look),
        theme=Theme(here.name, here.theme, here.rank, here.virtue, here.vice) if here else None,
        tension=(tension_seen_by(look, look.viewer) or 0) if look.viewer.is_gm else 0,
        merits=tuple((each.id, each.text) for each in free_steps_of(look, me.id)) if me else (),
    )
