"""Optional extras, which are off until a table turns them on."""

from app.views.extras import choosing
from app.web.system import Region, System

SYSTEM = System(
    order=70,
    regions=[Region("extras", "extras/choosing.html:card", choosing.extras, "gm.rules", order=70)],
)
