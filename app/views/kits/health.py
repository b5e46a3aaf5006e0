"""A figure's health, as far as this viewer may know it."""

from app.rules.kits.figures import Figure
from app.rules.kits.health import HealthState, health_known
from app.rules.kits.kit import HEALTH
from app.views.look import Look, view


@view
class HealthView:
    """For the macros in `kits/health.html`. The numbers are `None` where they are withheld."""

    id: str
    name: str
    label: str
    left: int | None
    full: int | None
    state: HealthState
    may_change: bool

    @property
    def down(self) -> bool:
        return self.state == "down"


def health_view(look: Look, figure: Figure) -> HealthView | None:
    """Only for a figure that the viewer may see. `None` if it has no health."""
    known = health_known(look, figure, look.viewer)
    if known is None:
        return None
    label = figure.sheet_counters[HEALTH].label
    return HealthView(figure.id, figure.name, label, known.left, known.full, known.state, plays(look, figure))


def plays(look: Look, figure: Figure) -> bool:
    return look.viewer.is_gm or (figure.owner is not None and figure.owner == look.viewer.seat)
