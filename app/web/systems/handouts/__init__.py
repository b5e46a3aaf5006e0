"""Handouts on the screens."""

from app.views.handouts import held, prepared
from app.views.handouts.fields import handouts_fields
from app.web.long_lists import LongList, routes_for
from app.web.system import Region, System
from app.web.systems.handouts import routes
from app.web.systems.handouts.demo import demo

LONG_LISTS = routes_for(
    LongList("handouts", "handouts/gm.html:prep_page", prepared.to_prepare),
    LongList("handouts-to-give", "handouts/gm.html:give_page", prepared.to_give),
    LongList("handouts-held", "handouts/phone.html:held_page", held.in_hand, gm_only=False),
)

SYSTEM = System(
    order=62,
    fields=handouts_fields,
    demo=demo,
    waiting=[held.unread_handouts],
    rules=("Handouts", "handouts/rules.html"),
    routes=[routes.api, routes.pages, LONG_LISTS],
    regions=[
        Region("handout-prep", "handouts/gm.html:prep", prepared.to_prepare, "gm.prep", order=27, on_demand=True),
        Region("handout-tool", "handouts/gm.html:tool", prepared.has_any, "gm.play", order=70),
        Region("handout-up", "handouts/gm.html:on_the_tv", held.held_up, "gm.requests", order=5),
        Region("handout-choice", "handouts/gm.html:choose", prepared.to_give, "gm.dialogs"),
        Region("handout-forms", "handouts/gm.html:forms", prepared.forms, "gm.dialogs"),
        Region("handouts-held", "handouts/phone.html:held", held.in_hand, "phone.table", order=70),
        Region("stage-handout", "handouts/handout.html:on_stage", held.held_up, "stage.takeover", order=10),
    ],
)
