"""An army belongs to the table, and outlives its battles."""

from typing import Annotated, Self

from pydantic import Field

from app.rules.battle.factors import Qualities
from app.rules.battle.troops import TroopsOrNone
from app.rules.fields import Name, TextOrBlank
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.table import Table
from app.rules.viewer import Viewer

BANNERS = ("Crimson", "Azure", "Gold", "Violet", "Green", "Orange", "Silver", "Teal")

Banner = Annotated[int, Field(ge=0, le=len(BANNERS) - 1)]


class Army(Record):
    stored_as = "armies"
    noun = "army"

    name: Name
    troops: TroopsOrNone
    colour: Banner
    notes: TextOrBlank = ""
    """The GM's secret."""
    secret: bool = False
    qualities: Qualities = Field(default_factory=dict)
    """One that is left out is 0."""

    def is_known_to(self, viewer: Viewer) -> bool:
        return viewer.is_gm or not self.secret

    def with_qualities(self, changed: Qualities) -> Self:
        return self.but(qualities={quality: rating for quality, rating in (self.qualities | changed).items() if rating})


def known_armies(table: Reader, viewer: Viewer) -> list[Army]:
    return [army for army in table.all(Army) if army.is_known_to(viewer)]


def make_known(table: Table, army: Army) -> Army:
    """An army stops being a secret when it takes the field."""
    return table.put(army.but(secret=False)) if army.secret else army


def _free_banner(table: Table, *, secret: bool) -> int:
    """Secret armies take colours from the far end of the list, so that a known army's colour gives no hint of them."""
    flown = [army.colour for army in table.glance.all(Army) if secret or not army.secret]
    banners = range(len(BANNERS))
    return min(reversed(banners) if secret else banners, key=flown.count)


def raise_army(
    table: Table,
    name: str,
    troops: int,
    colour: int | None = None,
    notes: str = "",
    *,
    secret: bool = False,
    qualities: Qualities | None = None,
) -> Army:
    banner = _free_banner(table, secret=secret) if colour is None else colour
    army = Army(id=table.new_id("a"), name=name, troops=troops, colour=banner, notes=notes, secret=secret)
    return table.put(army.with_qualities(qualities or {}))
