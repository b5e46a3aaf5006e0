"""What every table has: its heading, tabs, seats and log."""

from app.views.table import log, seats
from app.views.table.fields import table_fields
from app.views.table.heading import heading
from app.views.table.waiting import at_the_door
from app.web.invitations import invitations
from app.web.layout import tabs
from app.web.long_lists import LongList, routes_for
from app.web.system import Pane, Region, System
from app.web.systems.table.routes import router

LONG_LISTS = routes_for(LongList("removed-seats", "table/seats.html:removed_page", seats.removed_page))

SYSTEM = System(
    order=0,
    fields=table_fields,
    routes=[router, LONG_LISTS],
    panes=[
        Pane("phone", "home", "Home", "coins", 0),
        Pane("phone", "table", "Table", "tv", 10),
        Pane("phone", "log", "Log", "scroll-text", 60),
        Pane("gm", "play", "Play", "coins", 0, key="g"),
        Pane("gm", "prep", "Prep", "notebook-pen", 70, key="r"),
        Pane("gm", "seats", "Seats", "users", 80, key="j"),
        Pane("gm", "rules", "House rules", "sliders-horizontal", 90, key="h"),
    ],
    waiting=[at_the_door],
    regions=[
        Region("heading", "table/frame.html:heading", heading, "gm.heading phone.heading"),
        Region("stage-heading", "table/frame.html:stage_heading", heading, "stage.heading"),
        Region("stage-invitation", "table/invitation.html:on_stage", invitations.on_stage, "stage.join"),
        Region("lobby-invitation", "table/invitation.html:for_gm", invitations.for_gm, "gm.lobby-invitation"),
        Region("seats-invitation", "table/invitation.html:for_gm", invitations.for_gm, "gm.seats-invitation"),
        Region("tabs", "table/frame.html:tabs", tabs, "gm.tabs phone.tabs"),
        Region("log", "table/log.html:line", log.short_log, "gm.log phone.log tv.log", each=True),
        Region("knocks", "table/seats.html:knocks", seats.knocks, "gm.requests", order=0),
        Region("seating", "table/seats.html:seating", seats.seating, "gm.seats", order=10),
        Region("removed-seats", "table/seats.html:removed", seats.removed_page, "gm.seats", order=20),
        Region("recovery", "table/seats.html:newest_recovery", seats.newest_recovery_link, "gm.dialogs"),
        Region("my-name", "table/seats.html:my_name", heading, "phone.menu"),
        Region("table-settings", "table/frame.html:settings", heading, "gm.rules", order=0),
    ],
)
