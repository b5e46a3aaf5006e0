"""What a kit's dialog fetches, and the sheet to print."""

from fastapi import APIRouter, Request, Response

from app.rules.kits.figures import need_figure, need_own
from app.rules.kits.health import is_withheld
from app.rules.kits.shelf import KITS
from app.views.kits.boxes import Draft
from app.views.kits.gm import offers_template
from app.views.kits.move_form import move_form
from app.views.kits.moves import move_groups
from app.views.kits.rules import rules_of
from app.views.kits.sheet_form import sheet_form
from app.views.kits.sheets import card, own_sheet
from app.web.access import Viewing
from app.web.bodies import read_body
from app.web.forms import parse_form
from app.web.pages.table_page import table_page
from app.web.rendering import fragment

router = APIRouter(prefix="/t/{code}/kit", include_in_schema=False)


def _draft(request: Request) -> Draft:
    return parse_form(Draft, request.url.query.encode())


@router.get("/form")
async def form_for_a_sheet(request: Request, access: Viewing) -> Response:
    return fragment("kits/forms.html:sheet", sheet_form(access.look(), _draft(request)))


@router.post("/form")
async def form_for_a_long_sheet(request: Request, access: Viewing) -> Response:
    """It changes nothing. A draft of a hundred lines does not fit in an address."""
    draft = parse_form(Draft, b"&".join((request.url.query.encode(), await read_body(request))))
    return fragment("kits/forms.html:sheet", sheet_form(access.look(), draft))


@router.get("/move")
async def form_for_a_move(request: Request, access: Viewing) -> Response:
    return fragment("kits/forms.html:move", move_form(access.look(), _draft(request)))


@router.get("/sheet")
async def whole_sheet(access: Viewing, sheet: str) -> Response:
    look = access.look()
    figure = need_own(look, sheet, access.viewer)
    return fragment(
        "kits/gm.html:whole_sheet", own_sheet(look, figure, move_groups(look, figure)), offers_template(look)
    )


@router.get("/print")
async def sheet_to_print(request: Request, access: Viewing, sheet: str) -> Response:
    look = access.look()
    figure = need_figure(look, sheet, access.viewer)
    groups = () if is_withheld(look, figure, access.viewer) else move_groups(look, figure, aimed=False)
    return table_page(
        request, access, "kits/print.html", card=card(look, figure), groups=groups, rules=rules_of(KITS[figure.kit])
    )
