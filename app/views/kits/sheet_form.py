"""The form that makes or edits a sheet, offering only what the choices so far allow."""

from app.rules.kits.boxes import Pick
from app.rules.kits.choosing import foe_kit, need_kit
from app.rules.kits.figures import WithSheet, foes_in_play, need_own
from app.rules.kits.foes import MOST_AT_ONCE
from app.rules.kits.heroes import Hero
from app.rules.kits.lots import drawn_seat
from app.rules.kits.pasting import LONGEST_STAT_LINE, Pasted, read_pasted
from app.rules.kits.sheet import BLANK
from app.rules.kits.template import template_of
from app.rules.refusal import NotNow, NotYours, Refusal
from app.views.kits.boxes import BoxView, Draft, box_views
from app.views.kits.heroes import HeroCard, hero_cards
from app.views.look import Look, view

FOES_LISTED = 60
MAKES = {"character": "make_character", "hero": "add_hero", "place": "add_place"}


@view
class FoeAtHand:
    id: str
    name: str
    secret: bool
    down: bool
    link: str


@view
class FoeExtras:
    """What only the form for new foes has."""

    count: int
    refusal: str
    """Of the pasted stat line."""
    at_hand: tuple[FoeAtHand, ...]
    """The newest of the table's foes. With no kit there is no Party tab to reach them from."""
    most: int = MOST_AT_ONCE
    longest: int = LONGEST_STAT_LINE


@view
class SheetForm:
    title: str
    action: str
    kit: str | None
    sheet: str | None
    as_seat: str | None
    name: str
    boxes: tuple[BoxView, ...]
    link: str
    foes: FoeExtras | None = None
    hero: str | None = None
    """The one that it edits, in place of a `sheet`."""
    heroes: tuple[HeroCard, ...] = ()
    """Those that the GM could give to `as_seat` instead."""


def sheet_form(look: Look, draft: Draft) -> SheetForm:
    if not look.viewer.is_gm and (draft.sort != "character" or draft.as_seat or draft.hero):
        raise NotYours("not_yours", "Only the GM can do that.")
    if draft.hero:
        hero = look.need(Hero, draft.hero)
        boxes, link = _boxes_to_edit(hero, draft), look.link("kit/form", hero=hero.id)
        return SheetForm(f"Edit {hero.name}", "edit_hero", None, None, None, hero.name, boxes, link, hero=hero.id)
    if draft.sheet is None:
        return _new_sheet_form(look, draft)
    figure = need_own(look, draft.sheet, look.viewer)
    boxes, link = _boxes_to_edit(figure, draft), look.link("kit/form", sheet=figure.id)
    return SheetForm(f"Edit {figure.name}", "edit_sheet", None, figure.id, None, figure.name, boxes, link)


def _boxes_to_edit(old: WithSheet, draft: Draft) -> tuple[BoxView, ...]:
    written = old.sheet.under(draft)
    return box_views(old.layout.boxes(written, False), old.sheet, written)


def _foes_form(look: Look, draft: Draft) -> SheetForm:
    """A pasted stat line fills the boxes that the GM has not typed in."""
    kit, pasted, refused = foe_kit(look), Pasted(), ""
    try:
        pasted = read_pasted(kit, draft.stat_line) if draft.stat_line else pasted
    except Refusal as refusal:
        refused = refusal.message
    written = pasted.sheet.under(draft)
    boxes = box_views(kit.foe.boxes(written, True), pasted.sheet, written)
    at_hand = tuple(
        FoeAtHand(foe.id, foe.name, foe.secret, foe.is_down(look), look.link("kit/sheet", sheet=foe.id))
        for foe in foes_in_play(look)[-FOES_LISTED:]
    )
    extras = FoeExtras(min(max(pasted.how_many, 1), MOST_AT_ONCE), refused, at_hand)
    return SheetForm("Add foes", "add_foe", kit.key, None, None, pasted.name, boxes, add_foes_link(look), extras)


def add_foes_link(look: Look) -> str:
    return look.link("kit/form", sort="foe")


def _new_sheet_form(look: Look, draft: Draft) -> SheetForm:
    if draft.sort == "foe":
        return _foes_form(look, draft)
    kit = need_kit(look)
    layout, seat = kit.place if draft.sort == "place" else kit.character, draft.as_seat or look.viewer.seat
    if layout is None:
        raise NotNow("wrong_kit", f"{kit.name} has no places. Add a foe instead.")
    wanted = kit.wanted if seat and drawn_seat(look, kit) == seat else None
    saved = BLANK.but(texts={wanted.key: wanted.value}) if wanted else template_of(look, kit)
    written = saved.under(draft)
    boxes = [
        Pick(box.key, box.label, {wanted.value: wanted.label}) if wanted and box.key == wanted.key else box
        for box in layout.boxes(written, True)
    ]
    link = look.link("kit/form", sort=draft.sort, as_seat=draft.as_seat or "")
    free = tuple(hero for hero in hero_cards(look) if not hero.player) if draft.as_seat else ()
    title, shown = f"New {draft.sort}", box_views(boxes, saved, written)
    return SheetForm(title, MAKES[draft.sort], kit.key, None, draft.as_seat, "", shown, link, heroes=free)
