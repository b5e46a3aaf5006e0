"""Kits on the screens."""

from app.views.kits import gm, heroes, hits, rolls, rules, sheets
from app.views.kits.bringing_in import open_threats_page
from app.views.kits.fields import kit_fields
from app.views.kits.sheet_form import add_foes_link
from app.views.kits.waiting import hits_to_answer, sheet_to_see
from app.views.look import nothing
from app.web.long_lists import LongList, routes_for
from app.web.rendering import templates
from app.web.system import Pane, Region, System
from app.web.systems.kits import bringing_in
from app.web.systems.kits.demo import demo
from app.web.systems.kits.routes import router

templates.globals.update(kit_rules=rules.all_rules)

LONG_LISTS = routes_for(
    LongList("open-threats", "points/threats.html:open_page", open_threats_page),
    LongList("foes", "kits/gm.html:foes_page", gm.foes_page),
    LongList("met", "kits/phone.html:met_page", sheets.met, gm_only=False),
)

SYSTEM = System(
    order=40,
    fields=kit_fields,
    routes=[router, bringing_in.router, LONG_LISTS],
    demo=demo,
    rules=("Kits", "kits/rules.html"),
    panes=[
        Pane("phone", "character", "Character", "user-round", 40, shown=sheets.has_kit),
        Pane("gm", "party", "Party", "user-round", 40, key="p", shown=sheets.has_kit),
    ],
    waiting=[hits_to_answer, sheet_to_see],
    regions=[
        *bringing_in.REGIONS,
        Region("heroes-at-a-glance", "kits/heroes.html:at_a_glance", heroes.at_a_glance, "phone.waiting", order=4),
        Region("heroes-on-offer", "kits/heroes.html:described", heroes.on_offer, "phone.character", order=5),
        Region("heroes", "kits/heroes.html:prep", heroes.cast, "gm.prep", order=30),
        Region("heroes-to-swap", "kits/heroes.html:swap", heroes.to_swap_for, "phone.character", order=80),
        Region("kit-welcome", "kits/phone.html:welcome", sheets.welcome, "phone.character", order=10),
        Region("kit-vitals", "kits/phone.html:vitals", sheets.my_sheet, "phone.character", order=20),
        Region("kit-my-roll", "kits/parts.html:landed", rolls.my_latest_roll, "phone.character", order=30),
        Region("kit-my-hits", "kits/hits.html:waiting", hits.waiting_hits, "phone.character", order=45),
        Region("kit-landing", "kits/hits.html:landing", hits.landing_form, "gm.dialogs"),
        Region("kit-met", "kits/phone.html:met", sheets.met, "phone.character", order=60),
        Region("kit-tools", "kits/gm.html:tools", gm.tools, "gm.party", order=10),
        Region("kit-rolls", "kits/parts.html:landed", rolls.latest_rolls, "gm.party", order=20),
        Region("kit-party", "kits/gm.html:member", gm.members, "gm.party", order=30, each=True),
        Region("kit-foes", "kits/gm.html:foe", gm.foes, "gm.party", order=40, each=True),
        Region("kit-further-foes", "ui.html:further", gm.further_foes, "gm.party", order=45),
        Region("kit-rules", "kits/parts.html:how_to_play", rules.rules_in_play, "phone.character gm.party", order=90),
        Region("kit-add-foes", "kits/gm.html:add_foes", add_foes_link, "gm.moves", order=40),
        Region("kit-shelf", "kits/gm.html:shelf", gm.shelf, "gm.prep", order=5),
        Region("kit-dialogs", "kits/forms.html:dialog", nothing, "phone.dialogs gm.dialogs"),
        Region("stage-fight", "kits/stage.html:roster", sheets.sides_in_a_fight, "stage.side", order=25),
        Region("stage-party", "kits/stage.html:roster", sheets.sides_at_peace, "stage.side", order=80),
    ],
)
