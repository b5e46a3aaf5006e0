"""A formula's odds, for the API and the tray, and what the tray's keys make of it. Hard work is off the event loop."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from app.play.turns import Turns
from app.rules.dice.free_steps import free_step_words
from app.rules.dice.making import steps_for
from app.rules.dice.rolls import Theme
from app.rules.fields import Id, PointsOrNone
from app.rules.formulas.editing import GOAL_KEY, KEYS, pressed, readable
from app.rules.formulas.formula import Formula, Handful, Natural
from app.rules.formulas.notation import MAX_LENGTH, parse
from app.rules.formulas.odds import THOROUGH, Odds, odds
from app.rules.formulas.reading import reading
from app.rules.record import Value
from app.rules.refusal import Refusal
from app.rules.tension.meter import tension_seen_by
from app.views.dice.offers import Preview, preview
from app.views.dice.tray import MOST_KEYS, usual_pool
from app.web.access import Access, Viewing
from app.web.bodies import M
from app.web.forms import parse_form
from app.web.rendering import fragment

router = APIRouter()

_TURNS = Turns("dice-odds")
_KEY_TURNS = Turns("dice-keys")

Key = Annotated[str, Field(pattern=f"^(?:{'|'.join(KEYS)}|{GOAL_KEY})$")]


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
    warning: str | None
    """Set where the formula rolls, but may not mean what its writer thinks."""


@router.get("/api/tables/{code}/odds")
async def formula_odds(access: Viewing, formula: str) -> FormulaOdds:
    """How a formula reads, and its exact odds. `chance` needs `vs` or `under`; both figures are null if too costly."""
    read = parse(formula)
    found = await _odds(replace(read, label=""), access.table.code)
    warning = " ".join(each.sentence for each in read.warnings) or None
    return FormulaOdds(reading(read), found.mean, found.chance, warning)


class Asked(Value):
    formula: str = ""
    naturals: Annotated[tuple[Natural, ...], Field(max_length=4)] = ()
    theme: Theme | None = None
    boosts: PointsOrNone = 0
    merit: Id | None = None
    tension: bool = False
    fixed: bool = False
    """The formula comes from a sheet or a threat, so another spelling could not be rolled from here."""


def _asked(model: type[M], request: Request) -> M:
    query = "&".join(pair for pair in request.url.query.split("&") if not pair.startswith("as="))
    return parse_form(model, query.encode())


async def _preview(access: Access, asked: Asked) -> Preview:
    look, formula = access.look(), replace(parse(asked.formula), naturals=asked.naturals)
    tension = (tension_seen_by(look, look.viewer) or 0) if asked.tension else 0
    merit = free_step_words(look, look.viewer.seat, asked.merit)
    steps = steps_for(look, formula, asked.theme, tension, asked.boosts, merit)
    formula = formula.stepped(*(each.count for each in steps))
    return preview(formula, steps, await _odds(replace(formula, label=""), access.table.code))


@router.get("/t/{code}/odds", include_in_schema=False)
async def tray_odds(request: Request, access: Viewing) -> Response:
    """A half-typed formula is no error here: what is wrong with it is the answer."""
    try:
        asked = _asked(Asked, request)
        return fragment("dice/parts.html:previewed", await _preview(access, asked), respell=not asked.fixed)
    except Refusal as refusal:
        return fragment("table/toasts.html:refused", refusal.message, refusal.suggestion)


class Pressed(Value):
    formula: Annotated[str, Field(max_length=MAX_LENGTH)] = ""
    keys: Annotated[tuple[Key, ...], Field(max_length=MOST_KEYS)] = ()


@dataclass(frozen=True)
class Edit:
    formula: str
    reads: bool
    goal: str | None
    goal_kind: str | None
    after: dict[str, str]
    """What each key would make of it, so that the next tap need not wait."""


def _edit(asked: Pressed, pool: Handful) -> Edit:
    text = reduce(lambda text, key: pressed(text, key, pool), asked.keys, asked.formula)
    read = readable(text)
    goal = read.goal if read else None
    number, kind = (str(goal.number), "under" if goal.under else "vs") if goal else (None, None)
    return Edit(text, read is not None, number, kind, {key: pressed(text, key, pool) for key in KEYS})


@router.get("/t/{code}/keys", include_in_schema=False)
async def tray_keys(request: Request, access: Viewing) -> Edit:
    """The formula after these keys of the tray. Nothing is stored, so asking twice does no harm."""
    return await _KEY_TURNS.run(access.table.code, _edit, _asked(Pressed, request), usual_pool(access.look()))
