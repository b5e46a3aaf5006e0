"""A page that belongs to a table but is not one of its live screens."""

from fastapi import Request, Response
from markupsafe import Markup

from app.views.table.heading import heading
from app.web.access import Access
from app.web.live.drawing import draw
from app.web.live.window import Window
from app.web.rendering import page


def table_page(request: Request, access: Access, template: str, /, **context: object) -> Response:
    """The template extends `table_page.html`, and gets `table` and `url`."""
    regions = Window(access.viewer, is_page=True).regions()
    return page(
        request,
        template,
        200,
        table=heading(access.look()),
        url=access.url,
        revision=access.table.state.revision,
        live_regions=Markup("".join(draw(placed.region, access.look()).whole() for placed in regions)),
        **context,
    )
