"""The dice tray."""

from app.rules.dice.house_rules import DiceRules, RealDice
from app.rules.dice.plan import RollPlan
from app.rules.dice.saved import SavedRoll
from app.rules.formulas.formula import BadFormula, Handful
from app.rules.formulas.notation import parse
from app.views.dice.offers import RollOffer, RollOptions, roll_offer, roll_options
from app.views.look import Look, view
from app.views.table.seats import Person, players

MOST_KEYS = 20
"""In one request. The tray sends any more in the next."""


@view
class DiceRulesView:
    real_dice: RealDice
    pool_die: int
    pool_target: int


def dice_rules(look: Look) -> DiceRulesView:
    rules = look.one(DiceRules)
    return DiceRulesView(rules.real_dice, rules.pool_die, rules.pool_target)


@view
class Tray:
    rules: DiceRulesView
    options: RollOptions
    players: tuple[Person, ...]
    """Those whom the viewer can roll for."""
    keys_route: str
    most_keys: int = MOST_KEYS


def tray(look: Look) -> Tray:
    return Tray(dice_rules(look), roll_options(look), players(look) if look.viewer.is_gm else (), look.link("keys"))


def usual_pool(look: Look) -> Handful:
    rules = look.one(DiceRules)
    return Handful(0, 1, rules.pool_die, hits_on=rules.pool_target)


@view
class SavedRollView:
    id: str
    formula: str


def my_saved(look: Look) -> tuple[SavedRollView, ...]:
    return tuple(SavedRollView(each.id, each.formula) for each in look.find(SavedRoll, "seat", look.viewer.seat))


@view
class SavedButton:
    id: str
    formula: str
    label: str = ""
    offer: RollOffer | None = None
    """None where the formula was saved under an earlier notation, and is now refused."""
    refusal: str = ""
    suggestion: str | None = None


def _saved_button(saved: SavedRollView) -> SavedButton:
    try:
        label = parse(saved.formula).label
    except BadFormula as refusal:
        return SavedButton(saved.id, saved.formula, refusal=refusal.message, suggestion=refusal.suggestion)
    return SavedButton(saved.id, saved.formula, label, roll_offer(RollPlan(formula=saved.formula)))


def saved_rolls(look: Look) -> tuple[SavedButton, ...]:
    return tuple(map(_saved_button, my_saved(look)))
