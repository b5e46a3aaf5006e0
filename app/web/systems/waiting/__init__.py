"""Waiting for you, on the screens and the pages."""

from app.views.look import nothing
from app.web.system import Region, System
from app.web.systems.waiting.gathering import strip, waiting_fields

SYSTEM = System(
    order=1,
    fields=waiting_fields,
    regions=[
        Region("nudge", "waiting/strip.html:strip", strip, "phone.nudge gm.nudge", small=True, on_pages=True),
        Region("alerts", "waiting/strip.html:alerts", nothing, "phone.menu gm.device", order=90),
    ],
)
