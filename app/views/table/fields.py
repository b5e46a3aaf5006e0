"""The share of the API's view that every table has."""

from app.rules.action import open_actions
from app.rules.setup import Edition
from app.views.look import Look, view
from app.views.table.heading import heading
from app.views.table.seats import KnockView, RemovedSeatView, knocks, removed_seats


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
    removed_seats: tuple[RemovedSeatView, ...]
    """For the GM: those that `give_seat_back` takes."""


def table_fields(look: Look) -> TableFields:
    head = heading(look)
    return TableFields(
        revision=look.revision,
        code=head.code,
        name=head.name,
        dice=head.dice,
        you=look.viewer.seat,
        in_session=bool(head.session),
        door_open=head.door_open,
        actions=open_actions(look, look.viewer),
        knocks=knocks(look),
        removed_seats=removed_seats(look),
    )
