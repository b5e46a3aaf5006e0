"""A kit's rolls, with the taps that act on them."""

from collections.abc import Iterator
from dataclasses import replace

from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import Roll, rolls_seen_by, winner
from app.rules.kits.choosing import foe_kit
from app.rules.kits.deeds import AMOUNTS, Purpose, amount_of, may_touch, purpose_of, rival_of
from app.rules.kits.figures import Figure, effect_text, fighters, find_figure
from app.rules.kits.hits import can_land, target_of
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
    amount: int | None = None
    """The damage that it does, once armour has had its share."""
    likely: bool = True
    """Whether it is what the roller probably means."""


@view
class KitRollView:
    roll: RollView
    as_seat: str | None
    taps: tuple[NextTap, ...]
    newest: bool = False
    """No roll has been made since, so the stage shows it too."""

    @property
    def id(self) -> str:
        return self.roll.id


def _targets(look: Look, purpose: Purpose) -> list[tuple[Figure, bool]]:
    """Whoever it was aimed at, or else everyone that it could land on, and whether each is likely. Those come first.

    A blow is never offered for the roller's own side unless it was aimed there.
    """
    needs_health = purpose.does in ("harm", "heal")
    able = [
        each
        for each in fighters(look, purpose.kit, look.viewer)
        if may_touch(purpose, each, look.viewer) and (HEALTH in each.sheet_counters or not needs_health)
    ]
    if aimed_at := target_of(look, purpose, look.viewer):
        return [(each, True) for each in able if each.id == aimed_at.id]
    roller, harms = find_figure(look, purpose.by, look.viewer), purpose.does == "harm"
    for_players = bool(roller and roller.owner) != harms
    if harms:
        able = [each for each in able if (not roller or bool(each.owner) == for_players) and not each.is_down(look)]
    targets = [(each, bool(each.owner) == for_players and not each.secret) for each in able]
    return sorted(targets, key=lambda target: not target[1])


def _landing(look: Look, purpose: Purpose, amount: int, figure: Figure) -> NextTap:
    kit = KITS[purpose.kit]
    if purpose.does == "last":
        return NextTap(effect_text(kit.key, purpose.detail, amount), f"on {figure.name}", figure.id)
    if purpose.does == "heal":
        return NextTap(f"Heal {amount}", f"on {figure.name}", figure.id)
    if dice := kit.armour_dice(figure.sheet):
        return NextTap(f"{amount} to {figure.name}, less armour", "", figure.id, roll_offer(RollPlan(formula=dice)))
    amount = max(0, amount - kit.armour(figure.standing(look), 0))
    return NextTap(f"Deal {amount}", f"to {figure.name}", figure.id, amount=amount)


def next_taps(look: Look, roll: Roll) -> tuple[NextTap, ...]:
    purpose = purpose_of(roll)
    if purpose is None or not can_land(look, roll, look.viewer):
        return ()
    if purpose.dice:
        return (NextTap(f"Roll {AMOUNTS[purpose.does].lower()}", "", dice=roll_offer(RollPlan(formula=purpose.dice))),)
    if purpose.does == "own":
        roller, resolve = find_figure(look, purpose.by, look.viewer), KITS[purpose.kit].resolve
        return (NextTap("Apply", resolve(purpose, roll.result, roller.sheet)[0]),) if roller and resolve else ()
    amount = amount_of(purpose, purpose.kit, roll.result.total)
    targets = _targets(look, purpose)
    return tuple(replace(_landing(look, purpose, amount, figure), likely=likely) for figure, likely in targets)


def acting_for(look: Look, roll: Roll) -> str | None:
    """The GM acts on a character's roll as its player."""
    roller = find_figure(look, str(roll.plan.purpose.get("by")), look.viewer)
    return roller.owner if roller and look.viewer.is_gm else None


def _with_its_contest(look: Look, roll: Roll) -> RollView:
    """The half of an opposed roll that was made first does not know of the other."""
    shown = roll_view(look, roll)
    rival = None if roll.plan.opposes else rival_of(look, roll, look.viewer)
    if rival is None or not rival.plan.opposes:
        return shown
    higher = winner(roll, rival)
    verb = "Ties with" if higher is None else "Beats" if higher is roll else "Loses to"
    return replace(shown, contest=f"{verb} {rival.who}’s {rival.score}")


def kit_roll_view(look: Look, roll: Roll) -> KitRollView:
    return KitRollView(_with_its_contest(look, roll), acting_for(look, roll), next_taps(look, roll))


def _rolls_of(look: Look, kit: str) -> list[Roll]:
    return [roll for roll in rolls_seen_by(look, look.viewer) if roll.plan.purpose.get("kit") == kit]


def rolls_by(look: Look, figure: Figure) -> Iterator[Roll]:
    """Newest first."""
    return (roll for roll in _rolls_of(look, figure.kit) if roll.plan.purpose.get("by") == figure.id)


def latest_by(look: Look, figure: Figure) -> Roll | None:
    return next(rolls_by(look, figure), None)


def latest_rolls(look: Look) -> tuple[KitRollView, ...] | None:
    return tuple(kit_roll_view(look, roll) for roll in _rolls_of(look, foe_kit(look).key)[:SHOWN_TO_THE_GM])


def my_latest_roll(look: Look) -> tuple[KitRollView, ...] | None:
    """`None` with no character, and empty until it has rolled."""
    mine = my_character(look)
    if mine is None:
        return None
    roll = latest_by(look, mine)
    return (replace(kit_roll_view(look, roll), newest=roll is look.newest(Roll)),) if roll else ()
