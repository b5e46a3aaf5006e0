"""The odds of a formula, for the API and for the tray. Hard ones are worked out off the event loop."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from app.play.turns import Turns
from app.rules.dice.making import steps_for
from app.rules.dice.rolls import Theme
from app.rules.fields import PointsOrNone
from app.rules.formulas.formula import Formula, Natural
from app.rules.formulas.notation import parse
from app.rules.formulas.odds import THOROUGH, Odds, odds
from app.rules.formulas.reading import reading
from app.rules.record import Value
from app.rules.refusal import Refusal
from app.rules.tension.meter import tension_seen_by
from app.views.dice.offers import Preview, preview
from app.web.access import Access, Viewing
from app.web.forms import parse_form
from app.web.rendering import fragment

router = APIRouter()

_TURNS = Turns("dice-odds")


async def _odds(formula: Formula, code: str) -> Odds:
    found = odds(formula)
    if found.mean is not None:
        return found
    return await _TURNS.run(code, odds, formula, THOROUGH)


@dataclass(frozen=True)
class FormulaOdds:
    reading: str
    mean: float | None
    chance: float | None


@router.get("/api/tables/{code}/odds")
async def formula_odds(access: Viewing, formula: str) -> FormulaOdds:
    """How a formula reads, and its exact odds. `chance` needs `vs` or `under`; both figures are null if too costly."""
    read = parse(formula)
    found = await _odds(replace(read, label=""), access.table.code)
    return FormulaOdds(reading(read), found.mean, found.chance)


class Asked(Value):
    formula: str = ""
    naturals: Annotated[tuple[Natural, ...], Field(max_length=4)] = ()
    theme: Theme | None = None
    boosts: PointsOrNone = 0
    tension: bool = False


async def _preview(access: Access, asked: Asked) -> Preview:
    look, formula = access.look(), replace(parse(asked.formula), naturals=asked.naturals)
    tension = (tension_seen_by(look, look.viewer) or 0) if asked.tension else 0
    steps = steps_for(look, formula, asked.theme, tension, asked.boosts)
    formula = formula.stepped(*(each.count for each in steps))
    return preview(formula, steps, await _odds(replace(formula, label=""), access.table.code))


@router.get("/t/{code}/odds", include_in_schema=False)
async def tray_odds(request: Request, access: Viewing) -> Response:
    """A half-typed formula is no error here: what is wrong with it is the answer."""
    query = "&".join(pair for pair in request.url.query.split("&") if not pair.startswith("as="))
    try:
        return fragment("dice/parts.html:previewed", await _preview(access, parse_form(Asked, query.encode())))
    except Refusal as refusal:
        return fragment("table/toasts.html:refused", refusal.message)
