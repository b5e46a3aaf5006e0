"""Tension on the screens."""

from app.rules.tension.meter import meter_of
from app.views.tension.fields import tension_fields
from app.views.tension.meter import tension, tension_board
from app.web.system import Region, System
from app.web.systems.tension.demo import demo

SYSTEM = System(
    order=35,
    fields=tension_fields,
    demo=demo,
    rules=("Tension", "tension/rules.html"),
    regions=[
        Region("tension", "tension/meter.html:board", tension_board, "gm.play", order=35),
        Region("tension-rules", "tension/meter.html:house_rules", meter_of, "gm.rules", order=35),
        Region("stage-tension", "tension/meter.html:on_stage", tension, "stage.top", order=40),
    ],
)
