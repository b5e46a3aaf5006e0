"""A character in the notes can be brought in as foes. Foes belong to a higher system, which supplies this link."""

from typing import NamedTuple

from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.table import Table
from app.rules.viewer import Viewer

MOST_FOES_OF_A_LINE = 60


class Member(NamedTuple):
    """One of a line's foes, with its health."""

    name: str
    health: tuple[int, int] | None
    """What is left, and of how much. `None` where it has none, or the viewer may not know."""
    state: str
    """In a word, such as `bloodied`."""

    @property
    def stands(self) -> bool:
        return self.state != "down"


class FoeLink:
    """As it stands, for notes with no foes behind them. `band` is the id that a line's `Wear` holds."""

    def members(self, table: Reader, band: str, viewer: Viewer) -> list[Member] | None:
        """Those that the viewer knows of. `None` where the foes are not in play, so the line keeps its own ticks."""
        return None

    def hit(self, table: Table, band: str, member: int, hits: int) -> Line | None:
        """Change the health of one of the `members` that the GM knows of."""
        return None

    def withholds_health(self, table: Reader, viewer: Viewer) -> bool:
        return False


_link = FoeLink()


def foe_link() -> FoeLink:
    return _link


def supply_foe_link(link: FoeLink) -> None:
    global _link
    _link = link
