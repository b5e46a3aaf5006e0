"""Where tension meets dice: the attack that it is spent on, and the threats that it bought."""

from app.rules.dice.house_rules import rank_formula
from app.rules.dice.threat_rolls import threat_plan, threats_with_dice
from app.rules.points.threats import Threat
from app.views.dice.offers import RollOffer, roll_offer
from app.views.look import Look, view
from app.views.paging import Page, page_of
from app.views.tension.meter import tension

USUAL_ATTACK = 2


@view
class TensionAttack:
    tension: int
    usual_attack: str


def tension_attack(look: Look) -> TensionAttack | None:
    held = tension(look)
    return None if held is None else TensionAttack(held, rank_formula(look, USUAL_ATTACK))


def threat_rolls(look: Look, number: int = 0) -> Page[tuple[str, str, RollOffer]]:
    """The id, name and roll of each threat that tension bought. They outlast the meter being turned off."""

    def row(threat: Threat) -> tuple[str, str, RollOffer]:
        return threat.id, threat.name, roll_offer(threat_plan(look, threat))

    return page_of(look, "threat-rolls", number, threats_with_dice(look), row)
