"""Optional extras, which are off until a table turns them on."""

from app.views.extras import choosing, clock, merits
from app.views.extras.fields import extras_fields
from app.web.system import Region, System
from app.web.systems.extras.demo import demo

SYSTEM = System(
    order=70,
    fields=extras_fields,
    demo=demo,
    rules=("Extras", "extras/rules.html"),
    regions=[
        Region("extras", "extras/choosing.html:card", choosing.extras, "gm.rules", order=70),
        Region("clock", "extras/clock.html:clock", clock.clock, "gm.bar", order=5),
        Region("merits", "extras/merits.html:card", merits.players_merits, "phone.dice gm.seats", order=28),
        Region("calling-on-merits", "extras/merits.html:calling", merits.callings, "phone.dialogs gm.dialogs"),
        Region("compel-words", "extras/merits.html:compel_words", merits.compel_words, "gm.compel", order=10),
    ],
)
