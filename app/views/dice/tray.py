"""The dice tray."""

from app.rules.dice.house_rules import DiceRules, RealDice
from app.rules.dice.plan import RollPlan
from app.rules.dice.saved import SavedRoll
from app.views.dice.offers import RollOffer, RollOptions, roll_offer, roll_options
from app.views.look import Look, view
from app.views.table.seats import Person, players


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


def tray(look: Look) -> Tray:
    return Tray(dice_rules(look), roll_options(look), players(look) if look.viewer.is_gm else ())


@view
class SavedRollView:
    id: str
    formula: str


def my_saved(look: Look) -> tuple[SavedRollView, ...]:
    return tuple(SavedRollView(each.id, each.formula) for each in look.find(SavedRoll, "seat", look.viewer.seat))


def saved_rolls(look: Look) -> tuple[tuple[SavedRollView, str, RollOffer], ...]:
    """Each with its label and its button."""
    plans = ((saved, RollPlan(formula=saved.formula)) for saved in my_saved(look))
    return tuple((saved, plan.title, roll_offer(plan)) for saved, plan in plans)
