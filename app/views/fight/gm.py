"""The GM's card of the fight, which lists the foes when none runs."""

from app.rules.dice.location_rolls import formula_of
from app.rules.dice.plan import RollPlan
from app.rules.fight.conditions import conditions_on
from app.rules.fight.fight import Fighter, Party, acting_location, parties, running_fight
from app.rules.fight.initiative import Afresh
from app.rules.fight.mustering import starts_in_fight, under_scene_effects
from app.rules.fight.reminders import reminder_for
from app.rules.kits.figures import Foe
from app.rules.kits.health import foe_health
from app.rules.kits.left_behind import left_behind
from app.views.dice.offers import RollOffer, roll_offer
from app.views.fight.order import Now, Row, as_it_stands, fight_now, fighters, is_fighting, marks_on, row_of
from app.views.kits.moves import MoveButton
from app.views.kits.turns import rolls_of
from app.views.look import Look, view
from app.views.paging import Page, page_of


@view
class Head:
    now: Now
    hidden: bool
    """The foe that is up is."""
    rolls: tuple[MoveButton, ...]
    location: RollOffer | None
    reminder: str


def _rolls(look: Look, foe: Foe) -> tuple[MoveButton, ...]:
    """Their odds are costly, so each foe's are kept from one of its turns to the next."""

    def build(look: Look) -> tuple[MoveButton, ...]:
        rolls = rolls_of(look, look.need(Foe, foe.id))
        return rolls.moves if rolls else ()

    return look.lasting(build, foe.id)


def head(look: Look) -> Head | None:
    stands, now = as_it_stands(look), fight_now(look)
    if not (stands and now):
        look.kept = None
        return None
    up = stands.order.parties.get(stands.up or "")
    figure = up.figure(look) if up else None
    here = acting_location(look) if up and up.side == "location" else None
    formula = formula_of(look, here) if here else None
    return Head(
        now=now,
        hidden=bool(up and up.secret),
        rolls=_rolls(look, up.foe) if up and up.foe else (),
        location=roll_offer(RollPlan(formula=formula)) if formula else None,
        reminder=reminder_for(look, figure) if figure else "",
    )


@view
class GmRow:
    id: str
    row: Row
    sheet_link: str
    """A foe's id finishes it."""
    joins: str | None = None
    """The fight that it could join."""


def _sheet_link(look: Look) -> str:
    return look.link("kit/sheet", sheet="")


def order(look: Look) -> tuple[GmRow, ...]:
    link = _sheet_link(look)
    return tuple(GmRow(row.id, row, link) for row in fighters(look))


def _waiting(look: Look) -> list[Party]:
    """The foes that are not in the order; and such players, during a fight or while they bear a condition."""
    fighting, elsewhere = is_fighting(look), {each.id for each in look.all(Fighter)} | left_behind(look)
    return [
        party
        for id, party in parties(look).items()
        if id not in elsewhere and (party.foe or (party.side == "player" and (fighting or conditions_on(look, id))))
    ]


def waiting_page(look: Look, number: int = 0) -> Page[GmRow]:
    fight, link = running_fight(look), _sheet_link(look)

    def row(party: Party) -> GmRow:
        return GmRow(party.id, row_of(look, party, marks_on(look, party.id)), link, fight.id if fight else None)

    def is_at_hand(party: Party) -> bool:
        return not party.secret and not party.is_passed_over(look)

    return page_of(look, "waiting-foes", number, _waiting(look), row, first=is_at_hand)


@view
class Wings:
    """Those who are not in the order, and what is done to the fight as a whole."""

    fight: str | None
    waiting: Page[GmRow]
    has_opponents: bool
    afresh: bool
    can_end_scene: bool
    foe_health: str
    foe_link: str


def _has_opponents(look: Look) -> bool:
    return any(party.foe and starts_in_fight(look, party) for party in parties(look).values())


def wings(look: Look) -> Wings | None:
    fight, waiting = running_fight(look), waiting_page(look)
    if not (fight or waiting.rows):
        return None
    return Wings(
        fight=fight.id if fight else None,
        waiting=waiting,
        has_opponents=fight is None and _has_opponents(look),
        afresh=fight is not None and look.get(Afresh, fight.id) is not None,
        can_end_scene=fight is not None and bool(under_scene_effects(look)),
        foe_health=foe_health(look),
        foe_link=look.link("kit/form", sort="foe"),
    )


def offers_start(look: Look) -> bool:
    """Apart from the card, which has its own button whenever there is a foe to fight."""
    return not is_fighting(look) and not _has_opponents(look)
