"""Taking a table away, or deleting it."""

from app.views.hosting.keeping import keeping
from app.web.system import Region, System
from app.web.systems.hosting.routes import router

SYSTEM = System(
    order=90,
    routes=[router],
    regions=[
        Region("keeping", "hosting/keeping.html:card", keeping, "gm.rules", order=90),
        Region("deleting", "hosting/keeping.html:deleting", keeping, "gm.dialogs"),
    ],
)
