"""Waiting for you: the one list of what waits for a seat, which every system feeds."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice

from app.views.look import Look, view

MOST_FROM_ONE_FEEDER = 99


@view
class Wait:
    kind: str
    id: str
    """Tells a new one from those of its kind that were there already."""
    text: str
    """A few words of ours, with no name and no user's text, since a notification shows them on a locked screen."""
    pane: str
    at: str = ""
    """The id of the element to bring into sight there."""
    opens: str = ""
    """The id of a dialog to open."""
    quiet: bool = False
    """Nobody is held up by it, so it only marks its pane's tab."""


Feeder = Callable[[Look], Iterable[Wait]]
"""It is asked again only when a record or a balance that it read changes, so it must not read the log or presence."""


def gathered(look: Look, feeders: Iterable[Feeder]) -> list[Wait]:
    found: list[Wait] = []
    for place, feeder in enumerate(feeders if look.viewer.seat else ()):
        found += look.lasting(_bounded(feeder), str(place))
    return found


@cache
def _bounded(feeder: Feeder) -> Callable[[Look], tuple[Wait, ...]]:
    return lambda look: tuple(islice(feeder(look), MOST_FROM_ONE_FEEDER))


@view
class Nudge:
    """One button of the strip, for all that wait in the same words and place."""

    first: Wait
    ids: tuple[str, ...]


@view
class Strip:
    nudges: tuple[Nudge, ...]
    marked: tuple[str, ...]
    """The panes in which something waits."""
    is_gm: bool


def strip_of(look: Look, waits: list[Wait]) -> Strip | None:
    if not waits:
        return None
    alike: dict[tuple[str, str, str], list[Wait]] = {}
    for wait in waits:
        if not wait.quiet:
            alike.setdefault((wait.kind, wait.text, wait.pane), []).append(wait)
    nudges = tuple(Nudge(group[0], tuple(wait.id for wait in group)) for group in alike.values())
    return Strip(nudges, tuple(sorted({wait.pane for wait in waits})), look.viewer.is_gm)


@view
class WaitView:
    kind: str
    text: str


@view
class WaitingFields:
    waiting: tuple[WaitView, ...]
    """What waits for you, one item for each thing. `text` holds no secret."""
