"""The GM's Party pane, and the choice of kit."""

from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character, Figure, character_of
from app.rules.kits.heroes import Hero
from app.rules.kits.kit import Kit
from app.rules.kits.lots import drawn_seat, is_wanting
from app.rules.kits.shelf import KITS
from app.rules.kits.template import SheetTemplate
from app.views.kits.moves import move_groups
from app.views.kits.sheet_form import add_foes_link
from app.views.kits.sheets import OwnSheet, foes_and_places, own_sheet
from app.views.look import Look, view
from app.views.paging import Page, page_of
from app.views.table.seats import Person, players


@view
class OnShelf:
    key: str
    name: str
    pitch: str
    needs_book: bool
    chosen: bool
    characters: int
    heroes: int


def shelf(look: Look) -> tuple[OnShelf, ...]:
    chosen = kit_of(look)

    def on_shelf(kit: Kit) -> OnShelf:
        characters, heroes = look.find(Character, "kit", kit.key), look.find(Hero, "kit", kit.key)
        return OnShelf(kit.key, kit.name, kit.pitch, kit.needs_book, kit is chosen, len(characters), len(heroes))

    return tuple(map(on_shelf, KITS.values()))


@view
class Tools:
    kit: str
    foe_link: str
    place_link: str
    rests: bool
    lasts: str
    wanted: str
    wanting: bool
    has_template: bool


def tools(look: Look) -> Tools | None:
    kit = kit_of(look)
    if kit is None:
        return None
    return Tools(
        kit=kit.name,
        foe_link=add_foes_link(look),
        place_link=look.link("kit/form", sort="place") if kit.place else "",
        rests=kit.rests,
        lasts=kit.lasts or "",
        wanted=kit.wanted.label if kit.wanted else "",
        wanting=kit.wanted is not None and is_wanting(look, kit),
        has_template=look.get(SheetTemplate, kit.key) is not None,
    )


def offers_template(look: Look) -> bool:
    kit = kit_of(look)
    return look.viewer.is_gm and kit is not None and kit.has_template


@view
class Member:
    id: str
    player: Person
    sheet: OwnSheet | None
    """With only the moves that the GM calls for."""
    drawn_as: str
    make_link: str


def _member(look: Look, kit: Kit, player: Person) -> Member:
    character = character_of(look, player.id, kit.key)
    groups = move_groups(look, character) if character and kit.calls else ()
    calls = tuple(each for each in groups if each.heading == kit.calls)
    sheet = own_sheet(look, character, calls) if character else None
    drawn_as = kit.wanted.label if kit.wanted and drawn_seat(look, kit) == player.id else ""
    return Member(player.id, player, sheet, drawn_as, look.link("kit/form", as_seat=player.id))


def members(look: Look) -> tuple[Member, ...]:
    kit = kit_of(look)
    return tuple(_member(look, kit, player) for player in players(look)) if kit else ()


def foes_page(look: Look, number: int = 0) -> Page[OwnSheet]:
    def row(figure: Figure) -> OwnSheet:
        return own_sheet(look, figure, move_groups(look, figure))

    return page_of(look, "foes", number, foes_and_places(look), row, first=lambda figure: not figure.secret)


def foes(look: Look) -> tuple[OwnSheet, ...]:
    return foes_page(look).rows


def further_foes(look: Look) -> Page[None]:
    """Apart from the foes themselves, which are pushed one by one."""
    return page_of(look, "foes", 0, foes_and_places(look), lambda figure: None)
