"""What one socket keeps up to date: a whole screen, or the little that is live on a page such as the log."""

from typing import NamedTuple

from app.rules.viewer import Viewer
from app.web.layout import Placed, regions_on, screen_of

ON_PAGES = ("pause",)
"""The ids of the regions that every page of a table shares with the viewer's screen."""


class Window(NamedTuple):
    viewer: Viewer
    is_page: bool = False

    def regions(self) -> list[Placed]:
        on_screen = regions_on(screen_of(self.viewer))
        return [on_screen[id] for id in ON_PAGES] if self.is_page else list(on_screen.values())
