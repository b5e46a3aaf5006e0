"""Taking a table away or deleting it, and showing it on a TV or a stream."""

from app.views.dice.rolls import latest_roll
from app.views.fight.order import fight_now
from app.views.hosting import broadcast
from app.views.hosting.keeping import keeping
from app.web.system import Region, System
from app.web.systems.hosting import overlay
from app.web.systems.hosting.routes import router

SYSTEM = System(
    order=90,
    routes=[router, overlay.router],
    regions=[
        Region("keeping", "hosting/keeping.html:card", keeping, "gm.rules", order=90),
        Region("deleting", "hosting/keeping.html:deleting", keeping, "gm.dialogs"),
        Region("tv-controls", "hosting/broadcast.html:controls", broadcast.tv_controls, "gm.seats", order=15),
        Region("tv-theme", "hosting/broadcast.html:theme", broadcast.tv_theme, "tv.dialogs"),
        Region("overlay-turn", "hosting/broadcast.html:turn", fight_now, "overlay.now", order=10),
        Region("overlay-roll", "hosting/broadcast.html:roll", latest_roll, "overlay.now", order=20),
        Region("overlay-points", "hosting/broadcast.html:points", broadcast.points, "overlay.points"),
    ],
)
