"""What the GM can do with the table as a whole."""

from app.rules.exporting import export_refusal
from app.views.look import Look, view


@view
class Keeping:
    code: str
    why_no_export: str
    export_link: str
    delete_link: str


def keeping(look: Look) -> Keeping:
    refusal = export_refusal(look)
    return Keeping(look.code, refusal.message if refusal else "", look.link("export"), look.link("delete"))
