"""Fights on the screens."""

from app.views.fight import gm, marking, order, phone
from app.views.fight.fields import fight_fields
from app.views.fight.waiting import turn_to_take
from app.web.long_lists import LongList, routes_for
from app.web.system import Region, System
from app.web.systems.fight import landing
from app.web.systems.fight.demo import demo

SYSTEM = System(
    order=44,
    fields=fight_fields,
    demo=demo,
    rules=("Fights and foes", "fight/rules.html"),
    routes=[routes_for(LongList("waiting-foes", "fight/gm.html:waiting_page", gm.waiting_page))],
    waiting=[turn_to_take],
    regions=[
        *landing.REGIONS,
        Region("fight-start", "fight/gm.html:start", gm.offers_start, "gm.moves", order=60),
        Region("fight-head", "fight/gm.html:head", gm.head, "gm.action", order=5),
        Region("fight-order", "fight/gm.html:fighter", gm.order, "gm.action", order=31, each=True, small=True),
        Region("fight-roll", "fight/gm.html:latest", gm.latest, "gm.action", order=32),
        Region("threat-offers", "kits/bringing_in.html:offers", gm.threat_offers, "gm.requests", order=15),
        Region("fight-wings", "fight/gm.html:wings", gm.wings, "gm.action", order=45),
        Region("fight-dialogs", "fight/gm.html:dialogs", marking.marking, "gm.dialogs"),
        Region("fight-strip", "fight/phone.html:strip", phone.strip, "phone.strip", small=True),
        Region("fight-reminder", "fight/phone.html:reminder", phone.reminder, "phone.table", order=10),
        Region("fight-mine", "fight/phone.html:mine", phone.mine, "phone.table", order=20, small=True),
        Region("fight-prompt", "fight/phone.html:prompt", phone.my_turn, "phone.waiting", order=6, small=True),
        Region("kit-attacks", "kits/hits.html:attacks", phone.attacks, "phone.waiting", order=5),
        Region("fight-attacks", "fight/phone.html:attacks", phone.attacks, "phone.table", order=5),
        Region("fight-marking", "fight/phone.html:dialog", phone.own_marking, "phone.dialogs"),
        Region("stage-turn", "fight/stage.html:turn", order.fight_now, "stage.takeover", order=30),
        Region(
            "stage-order", "fight/stage.html:fighter", order.fighters, "stage.takeover", order=31, each=True, small=True
        ),
    ],
)
