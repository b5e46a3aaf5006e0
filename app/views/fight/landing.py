"""Landing a roll on those who were asked to avoid it."""

from app.rules.asks.ask import Ask, answers_to, asks_seen_by, verdict
from app.rules.kits.landing import Share
from app.views.kits.hits import LandingForm, landing_form
from app.views.look import Look, view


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
    form = landing_form(look, shares) if shares else None
    filled = [target.share for target in form.targets if target.share != "none"] if form else []
    return AskLanding(ask.id, ask.text, filled.count("full"), filled.count("half"), form) if form and filled else None


def ask_landings(look: Look) -> tuple[AskLanding, ...]:
    """For the GM: each open ask with a verdict, once there is a roll to land. A failure takes all, a success half."""
    return tuple(filter(None, (_landing(look, ask) for ask in asks_seen_by(look, look.viewer))))
