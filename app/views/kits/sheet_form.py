"""The form that makes or edits a sheet, offering only what the choices so far allow."""

from app.rules.kits.boxes import Pick
from app.rules.kits.choosing import foe_kit, need_kit
from app.rules.kits.figures import need_own
from app.rules.kits.kit import Kit, Layout
from app.rules.kits.lots import drawn_seat
from app.rules.kits.sheet import BLANK
from app.rules.refusal import NotNow, NotYours
from app.views.kits.boxes import BoxView, Draft, box_views
from app.views.look import Look, view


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


def sheet_form(look: Look, draft: Draft) -> SheetForm:
    if draft.sheet is None:
        return _new_sheet_form(look, foe_kit(look) if draft.sort == "foe" else need_kit(look), draft)
    figure = need_own(look, draft.sheet, look.viewer)
    written = figure.sheet.under(draft)
    boxes = box_views(figure.layout.boxes(written, False), figure.sheet, written)
    link = look.link("kit/form", sheet=figure.id)
    return SheetForm(f"Edit {figure.name}", "edit_sheet", None, figure.id, None, figure.name, boxes, link)


def _new_sheet_form(look: Look, kit: Kit, draft: Draft) -> SheetForm:
    if not look.viewer.is_gm and (draft.sort != "character" or draft.as_seat):
        raise NotYours("not_yours", "Only the GM can do that.")
    layouts: dict[str, Layout | None] = {"character": kit.character, "foe": kit.foe, "place": kit.place}
    layout, seat = layouts[draft.sort], draft.as_seat or look.viewer.seat
    if layout is None:
        raise NotNow("wrong_kit", f"{kit.name} has no places. Add a foe instead.")
    wanted = kit.wanted if seat and drawn_seat(look, kit) == seat else None
    saved = BLANK.but(texts={wanted.key: wanted.value}) if wanted else BLANK
    written = saved.under(draft)
    boxes = [
        Pick(box.key, box.label, {wanted.value: wanted.label}) if wanted and box.key == wanted.key else box
        for box in layout.boxes(written, True)
    ]
    action = "make_character" if draft.sort == "character" else f"add_{draft.sort}"
    link = look.link("kit/form", sort=draft.sort, as_seat=draft.as_seat or "")
    return SheetForm(
        f"New {draft.sort}", action, kit.key, None, draft.as_seat, "", box_views(boxes, saved, written), link
    )
