"""The GM's card of the fight, which lists the foes when none runs."""

from dataclasses import replace

from app.rules.dice.location_rolls import formula_of
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import rolls_seen_by
from app.rules.fight.conditions import conditions_on
from app.rules.fight.fight import Fighter, Party, acting_location, parties, running_fight
from app.rules.fight.initiative import Afresh
from app.rules.fight.mustering import could_flee, is_won, starts_in_fight, under_scene_effects
from app.rules.fight.order import order_of
from app.rules.fight.reminders import reminder_for
from app.rules.kits.choosing import foe_kit
from app.rules.kits.figures import Foe
from app.rules.kits.health import foe_health
from app.rules.kits.left_behind import left_behind
from app.views.dice.offers import RollOffer, roll_offer
from app.views.dice.rolls import RollView, roll_view
from app.views.fight.order import Now, Row, as_it_stands, fight_now, fighters, is_fighting, marks_on, row_of
from app.views.kits.bringing_in import ThreatOffer, offers
from app.views.kits.turns import FoeRolls, advice_for, foe_rolls
from app.views.look import Look, view
from app.views.paging import Page, page_of


@view
class Won:
    """What is left to do once the last foe is down."""

    threats: tuple[ThreatOffer, ...]
    can_end_scene: bool


@view
class Head:
    now: Now
    hidden: bool
    """The foe that is up is."""
    advice: str = ""
    rolls: FoeRolls | None = None
    location: RollOffer | None = None
    theme: str = ""
    reminder: str = ""
    won: Won | None = None
    has_foes: bool = True


def _won(look: Look) -> Won | None:
    if not is_won(look, order_of(look).parties.values()):
        return None
    return Won(tuple(offer for offer in offers(look) if not offer.one_more), bool(under_scene_effects(look)))


def threat_offers(look: Look) -> tuple[ThreatOffer, ...]:
    """Less those that the head of a fight that is won has."""
    found = offers(look)
    won = _won(look) if found else None
    return tuple(offer for offer in found if not (won and offer in won.threats))


def _foes_turn(look: Look, id: str) -> tuple[str, FoeRolls]:
    """Its odds are costly, so each foe's are kept from one of its turns to the next."""

    def build(look: Look) -> tuple[str, FoeRolls]:
        foe = look.need(Foe, id)
        return advice_for(look, foe), foe_rolls(look, foe)

    return look.lasting(build, id)


def head(look: Look) -> Head | None:
    stands, now = as_it_stands(look), fight_now(look)
    if not (stands and now):
        look.kept = None
        return None
    up = stands.order.parties.get(stands.up or "")
    if won := look.lasting(_won):
        return Head(now, False, won=won)
    if up and up.foe:
        return Head(now, up.secret, *_foes_turn(look, up.id))
    has_foes = any(party.foe for party in stands.order.parties.values())
    if figure := up and up.figure(look):
        return Head(now, False, advice_for(look, figure), reminder=reminder_for(look, figure), has_foes=has_foes)
    here = acting_location(look) if up and up.side == "location" else None
    formula = formula_of(look, here) if here else None
    if here and formula:
        return Head(now, False, location=roll_offer(RollPlan(formula=formula)), theme=here.theme)
    return Head(now, False, has_foes=has_foes)


@view
class Latest:
    roll: RollView | None


def latest(look: Look) -> Latest | None:
    """The fight's newest roll, only to be read."""
    fight = running_fight(look)
    if fight is None:
        return None
    roll = next((each for each in rolls_seen_by(look, look.viewer)[:1] if each.serial > fight.serial), None)
    return Latest(replace(roll_view(look, roll), boost=None, again=None, safe=None) if roll else None)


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


def _is_down(look: Look, party: Party) -> bool:
    figure = party.figure(look)
    return figure is not None and figure.is_down(look)


def _waiting(look: Look) -> list[Party]:
    """The foes that are not in the order; and such players, during a fight or while they are marked or down."""
    fighting, elsewhere = is_fighting(look), {each.id for each in look.all(Fighter)} | left_behind(look)

    def is_listed(party: Party) -> bool:
        if party.side == "player":
            return fighting or bool(conditions_on(look, party.id)) or _is_down(look, party)
        return party.side == "foe"

    return [party for id, party in parties(look).items() if id not in elsewhere and is_listed(party)]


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
    standing: int
    """How many foes could flee."""
    won: bool
    rests: bool
    """The game has rests, and between fights someone needs one."""
    foe_health: str
    foe_link: str


def _has_opponents(look: Look) -> bool:
    return any(party.foe and starts_in_fight(look, party) for party in parties(look).values())


def wings(look: Look) -> Wings | None:
    fight, waiting = running_fight(look), waiting_page(look)
    if not (fight or waiting.rows):
        return None
    order = order_of(look).parties.values() if fight else ()
    someone_down = any(each.row.down and each.row.side == "player" for each in waiting.rows)
    return Wings(
        fight=fight.id if fight else None,
        waiting=waiting,
        has_opponents=fight is None and _has_opponents(look),
        afresh=fight is not None and look.get(Afresh, fight.id) is not None,
        can_end_scene=fight is not None and bool(under_scene_effects(look)),
        standing=len(could_flee(look, order)),
        won=is_won(look, order),
        rests=fight is None and someone_down and foe_kit(look).rests,
        foe_health=foe_health(look),
        foe_link=look.link("kit/form", sort="foe"),
    )


def offers_start(look: Look) -> bool:
    """Apart from the card, which has its own button whenever there is a foe to fight."""
    return not is_fighting(look) and not _has_opponents(look)
