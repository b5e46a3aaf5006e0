"""Cool points on the screens."""

from app.views.look import nothing
from app.views.points import gm, requests, sessions, stashes, threats
from app.views.points.fields import points_fields
from app.views.points.waiting import compels_to_answer, requests_to_judge
from app.web.long_lists import LongList, routes_for
from app.web.system import Region, System
from app.web.systems.points.demo import demo
from app.web.systems.points.routes import history

LONG_LISTS = routes_for(
    LongList("playable-threats", "points/threats.html:playable_page", threats.playable_page),
    LongList("prepared-threats", "points/threats.html:prepared_page", threats.prepared_page),
    LongList("twists-to-back", "points/twists.html:for_player", requests.twists_to_back, gm_only=False),
    LongList("twists-to-judge", "points/twists.html:for_gm", requests.twists_to_judge),
    LongList("twists-to-back-for-others", "points/gm.html:backing", requests.twists_to_back_for_others),
    LongList("compels", "points/compels.html:for_gm", requests.offers),
    LongList("my-compels", "points/compels.html:for_player", requests.my_offers, gm_only=False),
)

SYSTEM = System(
    order=10,
    fields=points_fields,
    demo=demo,
    rules=("Cool points", "points/rules.html"),
    history=history,
    routes=[LONG_LISTS],
    waiting=[compels_to_answer, requests_to_judge],
    regions=[
        Region("purse", "points/stashes.html:purse", stashes.purse, "gm.purse phone.purse", order=0, small=True),
        Region("pot", "points/stashes.html:pot", stashes.pot, "gm.purse"),
        Region("pot-switch", "points/stashes.html:pot_switch", stashes.pot, "phone.purse"),
        Region("tiles", "points/stashes.html:tile", stashes.others, "phone.tiles", each=True, small=True),
        Region(
            "players", "points/stashes.html:player", stashes.players_with_presence, "gm.players", each=True, small=True
        ),
        Region("ring", "points/stashes.html:on_ring", stashes.everyone, "stage.ring", each=True, small=True),
        Region("stage-pot", "points/stashes.html:stage_pot", stashes.pot, "stage.ring"),
        Region("player-moves", "points/moves.html:player_moves", requests.moves, "phone.moves", order=10),
        Region("gm-moves", "points/moves.html:gm_moves", requests.moves, "gm.moves", order=10),
        Region("self-compelling", "points/moves.html:self_compelling", gm.house_rules, "phone.dialogs"),
        Region("gm-twisting", "points/moves.html:gm_twisting", nothing, "gm.dialogs"),
        Region("twisting", "points/twists.html:proposing", requests.twist_prices, "phone.dialogs"),
        Region("compelling", "points/compels.html:offering", stashes.dealt_in, "gm.compel"),
        Region("adjusting", "points/gm.html:adjusting", gm.places, "gm.dialogs"),
        Region("standing-in", "points/gm.html:standing_in", gm.stand_in, "gm.dialogs"),
        Region("my-compels", "points/compels.html:for_player", requests.my_offers, "phone.waiting", order=20),
        Region("my-twists", "points/twists.html:for_player", requests.twists_to_back, "phone.waiting", order=40),
        Region("my-asks", "points/compels.html:asked", requests.my_self_compels, "phone.waiting", order=60),
        Region("next-step", "points/sessions.html:next_step", sessions.next_step, "phone.waiting", order=30),
        Region("asks", "points/compels.html:asks", requests.self_compels, "gm.requests", order=10),
        Region("twists", "points/twists.html:for_gm", requests.twists_to_judge, "gm.requests", order=20),
        Region("compels", "points/compels.html:for_gm", requests.offers, "gm.requests", order=30),
        Region("lobby", "points/sessions.html:lobby", sessions.lobby, "gm.lead", order=20),
        Region("ending", "points/sessions.html:ending", sessions.ending, "gm.ending", on_demand=True),
        Region("prepared", "points/threats.html:prep", threats.prepared_page, "gm.prep", order=10),
        Region("house-rules", "points/gm.html:house_rules", gm.house_rules, "gm.rules", order=10),
        Region("stage-threats", "points/threats.html:on_stage", threats.threats, "stage.side", order=40),
        Region("stage-twists", "points/twists.html:on_stage", requests.twists, "stage.side", order=60),
    ],
)
