"""Asked rolls on the screens."""

from app.views.asks import answering, asking, gathering, resisting, sheet
from app.views.asks.fields import ask_fields
from app.views.asks.waiting import rolls_to_make
from app.views.look import nothing
from app.web.system import Region, System
from app.web.systems.asks.demo import demo
from app.web.systems.asks.routes import router

SYSTEM = System(
    order=42,
    fields=ask_fields,
    routes=[router],
    demo=demo,
    rules=("Asked rolls", "asks/rules.html"),
    waiting=[rolls_to_make],
    regions=[
        Region("here", "scene/locations.html:here", resisting.here, "gm.room", order=30),
        Region("kit-moves", "kits/phone.html:moves", sheet.my_moves, "phone.character", order=40),
        Region("ask-button", "asks/gm.html:button", nothing, "gm.moves", order=30),
        Region("ask-dialog", "asks/gm.html:dialog", asking.ask_form, "gm.dialogs"),
        Region("open-asks", "asks/gm.html:cards", gathering.open_asks, "gm.action", order=10),
        Region("asked-of-me", "asks/phone.html:cards", answering.my_asks, "phone.waiting", order=5),
        Region("stage-ask", "asks/stage.html:on_stage", gathering.on_stage, "stage.takeover", order=20),
    ],
)
