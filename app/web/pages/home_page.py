"""Drawing the home page, which is also the reply when one of its forms is refused."""

from collections import defaultdict

from fastapi import Request, Response

from app.views.table.heading import Heading, heading
from app.web import cookies
from app.web.guards import guards_of
from app.web.held_tables import held_tables
from app.web.rendering import page
from app.web.systems import all_systems


async def _my_tables(request: Request) -> tuple[list[list[Heading]], list[tuple[str, str]]]:
    """This browser's seats at each table, and the cookies of tables that are no more."""
    seats: defaultdict[str, list[Heading]] = defaultdict(list)
    held, guards, gone = await held_tables(request), guards_of(request), []
    for access in held.seats:
        seats[access.table.code].append(heading(access.look()))
    for code, holder in held.gone:
        # Forgetting a cookie tells its sender that there is no such table, so it counts as a guess.
        if guards.may_guess(request):
            guards.wrong_code(request, code)
            gone.append((code, holder))
    return list(reversed(seats.values())), gone


async def home_page(request: Request, status: int = 200, **form: str) -> Response:
    """`form` is what was typed into a form that was refused, and the refusal."""
    mine, gone = await _my_tables(request)
    cards = [(system.home.template, system.home.view()) for system in all_systems() if system.home]
    locked = guards_of(request).has_password
    response = page(request, "pages/home.html", status, mine=mine, form=form, locked=locked, cards=cards)
    for code, holder in gone:
        cookies.forget(request, response, code, holder)
    return response
