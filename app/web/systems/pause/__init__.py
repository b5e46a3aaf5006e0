"""The pause on the screens."""

from app.views.look import nothing
from app.views.pause.cover import cover
from app.views.pause.fields import pause_fields
from app.web.system import Region, System

SYSTEM = System(
    order=90,
    fields=pause_fields,
    rules=("The pause", "pause/rules.html"),
    regions=[
        Region("pause-button", "pause/pause.html:button", nothing, "gm.bar phone.bar"),
        Region("pause", "pause/pause.html:cover", cover, "gm.dialogs phone.dialogs tv.dialogs", on_pages=True),
    ],
)
