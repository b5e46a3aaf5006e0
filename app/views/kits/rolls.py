"""A kit's rolls, with the taps that act on them."""

from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import Roll, rolls_seen_by
from app.rules.kits.choosing import foe_kit
from app.rules.kits.deeds import AMOUNTS, Purpose, amount_of, came_off, may_touch, purpose_of, rival_of
from app.rules.kits.figures import Figure, effect_text, fighters, find_figure
from app.rules.kits.kit import HEALTH
from app.rules.kits.shelf import KITS
from app.views.dice.offers import RollOffer, roll_offer
from app.views.dice.rolls import RollView, roll_view
from app.views.kits.sheets import my_character
from app.views.look import Look, view

SHOWN_TO_THE_GM = 6


@view
class NextTap:
    label: str
    detail: str
    to: str | None = None
    dice: RollOffer | None = None
    """What it rolls, if it rolls."""


@view
class KitRollView:
    roll: RollView
    as_seat: str | None
    taps: tuple[NextTap, ...]


def _targets(look: Look, purpose: Purpose) -> list[Figure]:
    """Whoever it was aimed at, or else everyone that it could land on, the likeliest side first."""
    known = [each for each in fighters(look, purpose.kit, look.viewer) if may_touch(purpose, each, look.viewer)]
    if purpose.on:
        return [each for each in known if each.id == purpose.on]
    roller, harms = find_figure(look, purpose.by, look.viewer), purpose.does == "harm"
    for_players = bool(roller and roller.owner) != harms
    able = (each for each in known if HEALTH in each.sheet_counters and not (harms and each.is_down(look)))
    return sorted(able, key=lambda each: bool(each.owner) != for_players)


def _landing(look: Look, purpose: Purpose, amount: int, figure: Figure) -> NextTap:
    kit = KITS[purpose.kit]
    if purpose.does == "last":
        return NextTap(effect_text(kit.key, purpose.detail, amount), f"on {figure.name}", figure.id)
    if purpose.does == "heal":
        return NextTap(f"Heal {amount}", f"on {figure.name}", figure.id)
    if dice := kit.armour_dice(figure.sheet):
        return NextTap(f"{amount} to {figure.name}, less armour", "", figure.id, roll_offer(RollPlan(formula=dice)))
    return NextTap(f"Deal {max(0, amount - kit.armour(figure.standing(look), 0))}", f"to {figure.name}", figure.id)


def _taps(look: Look, roll: Roll) -> tuple[NextTap, ...]:
    purpose = purpose_of(roll)
    if purpose is None or roll.settled or not came_off(roll, rival_of(look, roll, look.viewer)):
        return ()
    if purpose.dice:
        return (NextTap(f"Roll {AMOUNTS[purpose.does].lower()}", "", dice=roll_offer(RollPlan(formula=purpose.dice))),)
    if purpose.does == "own":
        roller, resolve = find_figure(look, purpose.by, look.viewer), KITS[purpose.kit].resolve
        return (NextTap("Apply", resolve(purpose, roll.result, roller.sheet)[0]),) if roller and resolve else ()
    amount = amount_of(purpose, purpose.kit, roll.result.total)
    return tuple(_landing(look, purpose, amount, figure) for figure in _targets(look, purpose))


def _kit_roll(look: Look, roll: Roll) -> KitRollView:
    roller = find_figure(look, str(roll.plan.purpose.get("by")), look.viewer)
    as_seat = roller.owner if roller and look.viewer.is_gm else None
    return KitRollView(roll_view(look, roll), as_seat, _taps(look, roll))


def _rolls_of(look: Look, kit: str) -> list[Roll]:
    return [roll for roll in rolls_seen_by(look, look.viewer) if roll.plan.purpose.get("kit") == kit]


def latest_rolls(look: Look) -> tuple[KitRollView, ...] | None:
    return tuple(_kit_roll(look, roll) for roll in _rolls_of(look, foe_kit(look).key)[:SHOWN_TO_THE_GM])


def my_latest_roll(look: Look) -> tuple[KitRollView, ...] | None:
    """`None` with no character, and empty until it has rolled."""
    mine = my_character(look)
    if mine is None:
        return None
    rolls = [roll for roll in _rolls_of(look, mine.kit) if roll.plan.purpose.get("by") == mine.id]
    return tuple(_kit_roll(look, roll) for roll in rolls[:1])
