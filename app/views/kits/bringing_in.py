"""The form that brings a character in from the notes, and what the GM is offered as its foes come and go."""

from pydantic import ConfigDict

from app.rules.fields import Id
from app.rules.game_session import running_session
from app.rules.kits.bands import any_stands, is_owed_a_foe
from app.rules.kits.boxes import Number
from app.rules.kits.bringing_in import bands_with_threats
from app.rules.kits.choosing import foe_kit
from app.rules.kits.foes import MOST_AT_ONCE
from app.rules.kits.recruits import check_can_bring_in, recruits, suggested_cost
from app.rules.points.stash import budget
from app.rules.record import Value
from app.rules.scene.scenario import Scenario
from app.views.kits.boxes import BoxView, box_views
from app.views.look import Look, view
from app.views.paging import Page
from app.views.points.threats import OnBoard, ThreatBoard, open_page, payout, threat_board

MOST_OFFERS = 6


class Bringing(Value):
    """Which line, and as much of the form as changes what it suggests."""

    model_config = ConfigDict(extra="ignore")

    scenario: Id
    line: Id
    count: int | None = None


@view
class BringInForm:
    scenario: str
    line: str
    link: str
    title: str
    name: str
    count: int
    most: int
    boxes: tuple[BoxView, ...]
    rolls: tuple[str, ...]
    """What else goes on their sheet."""
    hurt: bool
    cost: int | None
    """None outside a game session."""
    budget: int


def bring_in_form(look: Look, asked: Bringing) -> BringInForm:
    scenario = look.need(Scenario, asked.scenario)
    piece = scenario.need_piece(asked.line)
    check_can_bring_in(look, scenario, piece)
    count = asked.count if asked.count and 0 < asked.count <= MOST_AT_ONCE else None
    coming = recruits(look, scenario, piece, count)
    sheet, cost = coming.sheet, suggested_cost(look, coming)
    boxes = (
        box for box in foe_kit(look).foe.boxes(sheet, True) if isinstance(box, Number) and box.key in sheet.numbers
    )
    return BringInForm(
        scenario=scenario.id,
        line=piece.key,
        link=look.link("bring-in", scenario=scenario.id, line=piece.key),
        title=coming.title,
        name=coming.name,
        count=len(recruits(look, scenario, piece).shares),
        most=MOST_AT_ONCE,
        boxes=box_views(boxes, sheet, sheet),
        rolls=tuple(f"{item.name} {item.value}".strip() for items in sheet.lists.values() for item in items),
        hurt=any(share < 1 for share in coming.shares),
        cost=cost,
        budget=0 if cost is None else look.balance(budget(look)),
    )


@view
class ThreatOffer:
    threat: str
    name: str
    one_more: str
    """The foe that reinforcing it can bring. With none, all its foes are down."""
    payout: str
    in_session: bool


def offers(look: Look) -> tuple[ThreatOffer, ...]:
    found = []
    for band, threat in bands_with_threats(look) if look.viewer.is_gm else ():
        one_more = band.name if is_owed_a_foe(look, band) else ""
        if one_more or not any_stands(look, band):
            pays = payout(look, look.balance(threat.account))
            found.append(ThreatOffer(threat.id, threat.name, one_more, pays, running_session(look) is not None))
    return tuple(found[-MOST_OFFERS:])


def open_threats_page(look: Look, number: int = 0) -> Page[OnBoard]:
    """The GM's threats, knowing which bought foes that still stand, and which are offered Overcome elsewhere."""
    fought = {threat.id for band, threat in bands_with_threats(look) if any_stands(look, band)}
    return open_page(look, number, fought, {offer.threat for offer in offers(look) if not offer.one_more})


def threats_with_foes(look: Look) -> ThreatBoard:
    return threat_board(look, open_threats_page(look))
