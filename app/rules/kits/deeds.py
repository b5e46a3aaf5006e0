"""Doing what a roll or a move comes to: damage, healing, a lasting effect, or something of the kit's own."""

from pydantic import ValidationError

from app.rules.dice.rolls import Roll, find_roll, rolls_seen_by, winner
from app.rules.formulas.rolling import Result
from app.rules.kits.challenges import AVOIDED_BY, AVOIDS
from app.rules.kits.counters import count
from app.rules.kits.figures import Character, Figure
from app.rules.kits.health import is_withheld
from app.rules.kits.kit import HEALTH, Deed
from app.rules.kits.outcomes import Resolved, Shifted
from app.rules.kits.shelf import KITS, KitKey
from app.rules.kits.writing import rewrite
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.table import Table
from app.rules.viewer import Viewer

AMOUNTS = {"harm": "Damage", "heal": "Healing", "last": "Effect", "own": "Effect"}
"""What to call the dice that a deed rolls for its amount."""


class Purpose(Deed):
    """A deed as it is noted on its roll."""

    kit: KitKey
    by: str
    on: str = ""
    move: str | None = None
    """The key of the move that was rolled. The roll of its damage has none."""
    awaits: int | None = None
    """Set on an opposed attack whose target rolls their own half afterwards."""
    avoided_by: str | None = None
    """Set on a blow that lands unless its target succeeds at this move."""

    def noted(self) -> dict[str, str | int]:
        return self.model_dump(exclude_none=True)


def purpose_of(roll: Roll) -> Purpose | None:
    try:
        return Purpose.model_validate(roll.plan.purpose) if "does" in roll.plan.purpose else None
    except ValidationError:
        return None


def rival_of(table: Reader, roll: Roll, viewer: Viewer) -> Roll | None:
    """The other half of an opposed roll, or of a blow and the try at avoiding it."""
    if earlier := _answers(roll):
        return find_roll(table, earlier, viewer)
    return next((each for each in rolls_seen_by(table.glance, viewer) if _answers(each) == roll.id), None)


def _answers(roll: Roll) -> str:
    return roll.plan.opposes or str(roll.plan.purpose.get(AVOIDS, ""))


def came_off(roll: Roll, rival: Roll | None) -> bool:
    if AVOIDED_BY in roll.plan.purpose:
        won = not (rival and rival.result.success)
    else:
        won = winner(roll, rival) is roll if rival else not (roll.plan.opposes or "awaits" in roll.plan.purpose)
    return won and roll.result.success is not False


def amount_of(deed: Deed, kit: str, total: int) -> int:
    """Before any armour."""
    if deed.amount is not None:
        return deed.amount
    return max(0, KITS[kit].damage(total, deed) if deed.does == "harm" else total)


def may_touch(deed: Deed, figure: Figure, viewer: Viewer) -> bool:
    """A player helps anyone, and hurts only foes and their own character."""
    return viewer.is_gm or deed.does != "harm" or not isinstance(figure, Character) or figure.seat == viewer.seat


def check_can_take(deed: Deed, figure: Figure, viewer: Viewer) -> None:
    if not may_touch(deed, figure, viewer):
        raise NotYours("not_yours", f"Only the GM can apply damage to another player’s character, like {figure.name}.")
    if deed.does in ("harm", "heal") and HEALTH not in figure.sheet_counters:
        raise NotNow("no_health", f"{figure.name} cannot be hurt or healed. Choose someone else.")
    if deed.does == "last" and deed.detail not in KITS[figure.kit].effects:
        raise NotNow("wrong_kit", "This kit has no such effect. Roll again.")


def do(table: Table, deed: Deed, figure: Figure, result: Result, armour_roll: int = 0, *, halved: bool = False) -> Line:
    """A hit is halved before armour takes its share."""
    kit = KITS[figure.kit]
    amount = amount_of(deed, kit.key, result.total) // (2 if halved else 1)
    match deed.does:
        case "harm":
            armour = kit.armour(figure.standing(table), armour_roll)
            return count(table, figure, HEALTH, -max(0, amount - armour)).but(blow=amount, stopped=armour)
        case "heal":
            return count(table, figure, HEALTH, max(0, amount))
        case "last":
            table.put(figure.shifted({deed.detail: amount}))
            return Shifted(name=figure.name, secret=figure.secret, kit=kit.key, shifts=((deed.detail, amount),))
    words, sheet = kit.resolve(deed, result, figure.sheet) if kit.resolve else ("nothing", figure.sheet)
    before = figure.but(sheet=sheet).sheet_counters
    after = rewrite(table, figure, sheet).sheet_counters if sheet != figure.sheet else before
    followed = tuple(
        (old.label, old.full, after[key].full) for key, old in before.items() if key in after and after[key] != old
    )
    secret = figure.secret or is_withheld(table, figure)
    return Resolved(name=figure.name, secret=secret, words=words, followed=followed)
