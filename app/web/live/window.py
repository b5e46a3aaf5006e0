"""What one socket keeps up to date: a whole screen, or the little that is live on a page such as the log."""

from typing import NamedTuple

from app.rules.viewer import Viewer
from app.web.layout import OVERLAY, Placed, regions_on, screen_of


class Window(NamedTuple):
    viewer: Viewer
    is_page: bool = False
    is_overlay: bool = False

    def regions(self) -> list[Placed]:
        on_screen = regions_on(OVERLAY if self.is_overlay else screen_of(self.viewer))
        return [placed for placed in on_screen.values() if placed.region.on_pages or not self.is_page]
