"""What the GM's forms need to know."""

from typing import Literal

from app.rules.points.house_rules import HouseRules
from app.rules.seat import gm_of
from app.views.look import Look, view
from app.views.paging import Page
from app.views.points.requests import TwistView, twist_prices, twists_to_back_for_others
from app.views.points.stashes import dealt_in
from app.views.points.threats import threats
from app.views.table.seats import Person, person, players


@view
class HouseRulesView:
    points_name: str
    budget_per_player: int
    xp_per_point: int
    pot_carries_over: bool
    twist_prices: tuple[int, ...]
    twists_pay: Literal["gm", "pot", "bank"]
    self_compels_from: Literal["bank", "budget"]
    self_compels_at_once: bool


def house_rules(look: Look) -> HouseRulesView:
    return HouseRulesView(**look.one(HouseRules).model_dump(exclude={"id", "serial"}))


@view
class Places:
    gm: str
    places: tuple[tuple[str, str], ...]
    """Each id with its name: everywhere that an adjustment can reach."""
    players: tuple[Person, ...]


def places(look: Look) -> Places:
    gm = gm_of(look).id
    fixed = (("bank", "The bank"), (gm, "The budget"), ("pot", "The pot"))
    stashes = ((player.id, player.name) for player in dealt_in(look))
    held = ((threat.id, f"Threat: {threat.name}") for threat in threats(look) if not threat.dice)
    return Places(gm, (*fixed, *stashes, *held), players(look))


@view
class StandIn:
    gm: Person
    players: tuple[Person, ...]
    twists: Page[TwistView]
    prices: tuple[tuple[str, int], ...]


def stand_in(look: Look) -> StandIn:
    return StandIn(person(gm_of(look)), dealt_in(look), twists_to_back_for_others(look), twist_prices(look))
