"""The share of the API's view that every table has."""

from app.rules.action import open_actions
from app.rules.setup import Edition
from app.views.look import Look, view
from app.views.table.heading import heading
from app.views.table.seats import KnockView, knocks


@view
class TableFields:
    revision: int
    code: str
    name: str
    dice: Edition
    you: str | None
    """Your seat; null for the TV."""
    in_session: bool
    door_open: bool
    actions: tuple[str, ...]
    knocks: tuple[KnockView, ...]


def table_fields(look: Look) -> TableFields:
    head = heading(look)
    actions = open_actions(look, look.viewer)
    you = look.viewer.seat
    return TableFields(
        look.revision, head.code, head.name, head.dice, you, bool(head.session), head.door_open, actions, knocks(look)
    )
