"""Mass battles on the screens."""

from app.rules.battle.army import BANNERS
from app.views.battle import camp
from app.views.battle.armies import armies_card, gm_armies, public_armies
from app.views.battle.command import command, console, missions_page
from app.views.battle.fields import battle_fields
from app.views.battle.prep import war_prep
from app.views.battle.spectacle import spectacle
from app.views.battle.spotlight import whole_scene
from app.views.battle.waiting import battle_waits
from app.views.look import nothing
from app.web.long_lists import LongList, routes_for
from app.web.rendering import templates
from app.web.system import Pane, Region, System
from app.web.systems.battle import prepared
from app.web.systems.battle.council import REGIONS as COUNCIL_REGIONS
from app.web.systems.battle.demo import demo
from app.web.systems.battle.routes import router
from app.web.systems.battle.war import history
from app.web.systems.battle.war import router as war_router

templates.globals.update(BANNERS=tuple(enumerate(BANNERS)))

LONG_LISTS = routes_for(
    LongList("barracks", "battle/camp.html:gm_armies_page", gm_armies),
    LongList("armies", "battle/camp.html:armies_page", public_armies, gm_only=False),
    LongList("missions", "battle/missions.html:missions_page", missions_page, gm_only=False),
)

SYSTEM = System(
    order=50,
    fields=battle_fields,
    demo=demo,
    rules=("Mass battles", "battle/rules.html"),
    history=history,
    routes=[router, war_router, LONG_LISTS, *prepared.ROUTES],
    panes=[Pane("gm", "battle", "Battle", "swords", 10, key="m")],
    waiting=[battle_waits],
    regions=[
        Region("stage-battle", "battle/spotlight.html:battle", spectacle, "stage.takeover"),
        Region("stage-mission", "battle/spotlight.html:on_stage", whole_scene, "stage.takeover", order=25),
        Region("battle-console", "battle/console.html:console", console, "gm.lead", order=10),
        Region("my-battle", "battle/phone.html:pane", command, "phone.table", order=60),
        *COUNCIL_REGIONS,
        Region("my-command", "battle/phone.html:waiting", command, "phone.waiting", order=10),
        Region("aftermath", "battle/camp.html:aftermath", camp.aftermath, "gm.battle phone.battle", order=20),
        *prepared.REGIONS,
        Region("war-prep", "battle/prep.html:card", war_prep, "gm.prep", order=28, on_demand=True),
        Region("recruiting", "battle/camp.html:recruiting", nothing, "gm.dialogs"),
        Region("barracks", "battle/camp.html:armies_card", armies_card, "gm.battle", order=40),
        Region("armies", "battle/camp.html:armies", camp.peacetime_armies, "phone.battle", order=40),
    ],
)
