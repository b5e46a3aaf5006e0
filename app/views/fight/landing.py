"""Landing a roll: on its target, or on those who were asked to avoid it."""

from app.rules.asks.ask import Answer, Ask, answers_to, asks_seen_by, verdict
from app.rules.fight.fight import running_fight
from app.rules.kits.landing import Share
from app.views.kits.hits import LandingForm, Waiting, landing_form, loose_roll, waiting_hits
from app.views.look import Look, view


def hits_to_land(look: Look) -> Waiting | None:
    """For the GM. A roll from before the fight is not offered as damage, nor is an answer to an ask."""
    roll = loose_roll(look)
    if roll:
        fight = running_fight(look)
        if (fight and roll.serial < fight.serial) or any(answer.roll == roll.id for answer in look.all(Answer)):
            roll = None
    return waiting_hits(look, roll)


@view
class AskLanding:
    id: str
    text: str
    failed: int
    succeeded: int
    form: LandingForm


def _landing(look: Look, ask: Ask) -> AskLanding | None:
    verdicts = {answer.seat: verdict(ask, answer) for answer in answers_to(look, ask)}
    shares: dict[str, Share] = {seat: "half" if made else "full" for seat, made in verdicts.items() if made is not None}
    form = landing_form(look, shares) if shares and len(verdicts) == len(ask.seats) else None
    filled = [target.share for target in form.targets if target.share != "none"] if form else []
    return AskLanding(ask.id, ask.text, filled.count("full"), filled.count("half"), form) if form and filled else None


def ask_landings(look: Look) -> tuple[AskLanding, ...]:
    """For the GM: each ask that all have answered, once there is a roll to land. A success takes half."""
    return tuple(filter(None, (_landing(look, ask) for ask in asks_seen_by(look, look.viewer))))
