"""How a higher system keeps up with a lower one's moves, which know nothing of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.rules.record import Record

if TYPE_CHECKING:
    from app.rules.table import Table

FollowUp = Callable[["Table"], None]

_FOLLOW_UPS: list[tuple[tuple[type[Record], ...], FollowUp]] = []


def follows(*kinds: type[Record]) -> Callable[[FollowUp], FollowUp]:
    """Runs after any move that wrote one of these kinds, as part of that move, so that undo takes back both.

    It should read by glances, or every such move will depend on what it looked at. It may refuse the move.
    Follow-ups run once each, in the order of import, so one sees what those of the modules that it imports wrote.
    """

    def register(follow_up: FollowUp) -> FollowUp:
        _FOLLOW_UPS.append((kinds, follow_up))
        return follow_up

    return register


def follow_up(table: "Table") -> None:
    """Run the follow-ups of what a move has written. An undo has none, as it only puts back what was there."""
    if table.undone:
        return
    for kinds, run in _FOLLOW_UPS:
        if table.has_written(kinds):
            run(table)
