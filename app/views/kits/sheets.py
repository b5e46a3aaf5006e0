"""Characters, foes and places as they stand."""

from functools import partial
from typing import NamedTuple

from app.rules.kits.boxes import Number
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character, Figure, Place, character_of, effect_text, foes_in_play
from app.rules.kits.health import PUBLIC_TEXTS, is_withheld
from app.rules.kits.kit import HEALTH
from app.rules.kits.left_behind import left_behind
from app.rules.kits.lots import drawn_seat
from app.rules.kits.shelf import KITS
from app.rules.seat import Seat
from app.views.kits.health import HealthView, health_view
from app.views.kits.moves import MoveGroup, move_groups
from app.views.look import Look, shared, view
from app.views.paging import Page, page_of
from app.views.table.seats import Person, person

MOST_MET_ON_STAGE = 8


@view
class Gauge:
    key: str
    label: str
    left: int
    full: int
    boxes: bool = False


@view
class Fact:
    label: str
    text: str
    number: bool


@view
class SheetCard:
    id: str
    name: str
    player: Person | None
    secret: bool
    fallen: str
    gauges: tuple[Gauge, ...]
    effects: tuple[str, ...]
    facts: tuple[Fact, ...]
    health_view: HealthView | None

    @property
    def health(self) -> Gauge | None:
        return next((gauge for gauge in self.gauges if gauge.key == HEALTH), None)


def card(look: Look, figure: Figure) -> SheetCard:
    """Only for a figure that the viewer may see."""
    withheld, me = is_withheld(look, figure, look.viewer), figure.standing(look)
    counters, left = {} if withheld else figure.sheet_counters, me.left
    boxes = (
        box
        for box in figure.layout.boxes(figure.sheet, False)
        if (box.key in PUBLIC_TEXTS if withheld else box.on_card and box.key not in counters)
    )
    as_it_stands = figure.sheet.with_numbers(**{key: me.number(key) for key in figure.effects})
    return SheetCard(
        id=figure.id,
        name=figure.name,
        player=person(look.need(Seat, figure.owner)) if figure.owner else None,
        secret=figure.secret,
        fallen=KITS[figure.kit].fallen if figure.is_down(look) else "",
        gauges=tuple(
            shared(Gauge(key, each.label, left[key], each.full, each.boxes)) for key, each in counters.items()
        ),
        effects=tuple(effect_text(figure.kit, key, amount) for key, amount in sorted(figure.effects.items())),
        facts=tuple(
            shared(Fact(box.label, text, isinstance(box, Number))) for box in boxes if (text := box.shown(as_it_stands))
        ),
        health_view=health_view(look, figure),
    )


@view
class OwnSheet:
    """For whoever may change it."""

    id: str
    card: SheetCard
    ends_turn: bool
    edit_link: str
    print_link: str
    sheet_link: str
    moves: tuple[MoveGroup, ...]

    @property
    def facts_off_buttons(self) -> tuple[Fact, ...]:
        on_buttons = {move.label for group in self.moves for move in group.moves if move.value}
        return tuple(fact for fact in self.card.facts if fact.label not in on_buttons)


def own_sheet(look: Look, figure: Figure, moves: tuple[MoveGroup, ...] = ()) -> OwnSheet:
    edit, to_print, whole = (look.link(f"kit/{page}", sheet=figure.id) for page in ("form", "print", "sheet"))
    return OwnSheet(figure.id, card(look, figure), KITS[figure.kit].lasts == "turn", edit, to_print, whole, moves)


def has_kit(look: Look) -> bool:
    return kit_of(look) is not None


def my_character(look: Look) -> Character | None:
    kit = kit_of(look)
    return character_of(look, look.viewer.seat, kit.key) if kit and look.viewer.seat else None


def my_sheet(look: Look) -> OwnSheet | None:
    mine = my_character(look)
    return own_sheet(look, mine) if mine else None


def my_moves(look: Look) -> tuple[tuple[MoveGroup, ...], tuple[Fact, ...]]:
    mine = my_character(look)
    sheet = own_sheet(look, mine, move_groups(look, mine)) if mine else None
    return (sheet.moves, sheet.facts_off_buttons) if sheet else ((), ())


def is_waiting_for_me(look: Look) -> bool:
    mine = my_character(look)
    return has_kit(look) and (mine is None or bool(mine.called))


@view
class Welcome:
    kit: str
    pitch: str
    drawn_as: str
    has_character: bool
    link: str


def welcome(look: Look) -> Welcome | None:
    kit = kit_of(look)
    if kit is None:
        return None
    drawn_as = kit.wanted.label if kit.wanted and drawn_seat(look, kit) == look.viewer.seat else ""
    return Welcome(kit.name, kit.pitch, drawn_as, my_character(look) is not None, look.link("kit/form"))


def party(look: Look) -> tuple[SheetCard, ...]:
    kit = kit_of(look)
    return tuple(card(look, each) for each in look.find(Character, "kit", kit.key)) if kit else ()


def foes_and_places(look: Look) -> list[Figure]:
    kit = kit_of(look)
    both = [*foes_in_play(look), *(look.find(Place, "kit", kit.key) if kit else ())]
    return [each for each in both if look.viewer.is_gm or not each.secret]


def _met(look: Look) -> tuple[Figure, ...]:
    """What the GM has revealed, with the fallen last."""
    return tuple(
        sorted((each for each in foes_and_places(look) if not each.secret), key=lambda each: each.is_down(look))
    )


def _standing(look: Look) -> frozenset[str]:
    return frozenset(each.id for each in look.public(_met) if not each.is_down(look))


def _at_hand(look: Look) -> tuple[Figure, ...]:
    gone = left_behind(look)
    return tuple(each for each in look.public(_met) if each.id not in gone)


def _is_a_fight(look: Look) -> bool:
    return any(not each.is_down(look) and health_view(look, each) for each in look.public(_at_hand))


def _met_cards(look: Look) -> tuple[SheetCard, ...]:
    return tuple(card(look, each) for each in look.public(_at_hand)[:MOST_MET_ON_STAGE])


def met(look: Look, number: int = 0) -> Page[SheetCard]:
    standing = look.public(_standing)
    return page_of(look, "met", number, look.public(_met), partial(card, look), first=lambda each: each.id in standing)


class Sides(NamedTuple):
    party: tuple[SheetCard, ...] = ()
    met: tuple[SheetCard, ...] = ()
    """As many as the stage could have room for."""
    met_in_all: int = 0


def _sides(look: Look, *, fighting: bool) -> Sides:
    if look.public(_is_a_fight) != fighting:
        return Sides()
    return Sides(party(look), look.public(_met_cards), len(look.public(_at_hand)))


def sides_in_a_fight(look: Look) -> Sides:
    return _sides(look, fighting=True)


def sides_at_peace(look: Look) -> Sides:
    return _sides(look, fighting=False)
