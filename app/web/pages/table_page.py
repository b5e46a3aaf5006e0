"""A page that belongs to a table but is not one of its live screens."""

from fastapi import Request, Response

from app.views.table.heading import heading
from app.web.access import Access
from app.web.rendering import page


def table_page(request: Request, access: Access, template: str, /, **context: object) -> Response:
    """The template extends `table_page.html`, and gets `table` and `url`."""
    return page(request, template, 200, table=heading(access.look()), url=access.url, **context)
