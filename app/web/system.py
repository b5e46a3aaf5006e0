"""How a game system slots in to the screens, the API and the demo table."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter
from markupsafe import Markup

from app.play.demo import Demo
from app.views.look import Look
from app.views.waiting import Feeder
from app.web.access import Access


def _always(look: Look) -> bool:
    return True


def _never(look: Look) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Region:
    """A part of a screen that is kept up to date."""

    id: str
    macro: str
    """`points/threats.html:board`. It is given the view, and nothing else."""
    view: Callable[[Look], Hashable]
    slots: str
    """Where it goes, one slot at most for each screen: `gm.play phone.waiting`."""
    order: int = 50
    each: bool = False
    """The view is a tuple of items with ids, and the macro draws one. Only the items that changed are sent."""
    small: bool = False
    """It changes often among a few small views, whose HTML is worth remembering."""
    on_demand: bool = False
    """Never pushed: the page fetches it whenever it is in sight and the table has changed."""
    on_pages: bool = False
    """Also on the table's pages for reading, such as the log, and kept up to date there."""


@dataclass(frozen=True)
class Pane:
    """A tab of the phone or the GM screen. Its slot is `{screen}.{id}`."""

    screen: str
    id: str
    label: str
    icon: str
    order: int
    key: str = ""
    shown: Callable[[Look], bool] = _always
    calls: Callable[[Look], bool] = _never
    """Whether to mark the tab. It is kept for systems written against 0.1.0; ours mark tabs with `System.waiting`."""


@dataclass(frozen=True)
class HomeCard:
    """A card on the home page, where there is no table to look at."""

    template: str
    view: Callable[[], object]
    """The template has what this gives as `card`."""


@dataclass(frozen=True)
class System:
    order: int
    regions: Sequence[Region] = ()
    panes: Sequence[Pane] = ()
    routes: Sequence[APIRouter] = ()
    fields: Callable[[Look], Any] | None = None
    """Gives a view whose fields join the API's view of the table. Its return annotation goes in the schema."""
    demo: Callable[[Demo], Awaitable[None]] | None = None
    rules: tuple[str, str] | None = None
    """A heading and a template for the rules page."""
    history: Callable[[Access], Awaitable[Markup]] | None = None
    """A section of the history page."""
    home: HomeCard | None = None
    waiting: Sequence[Feeder] = ()
    """Each gives what waits for the viewer's seat, for the strip, the tabs, the title and the API."""
