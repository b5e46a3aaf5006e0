"""Locations and scenario notes on the screens."""

from app.views.look import nothing
from app.views.scene import editor, notes, places, room, stage
from app.views.scene.fields import scene_fields
from app.web.long_lists import LongList, routes_for
from app.web.system import Pane, Region, System
from app.web.systems.scene.demo import demo
from app.web.systems.scene.routes import router

LONG_LISTS = routes_for(
    LongList("locations", "scene/locations.html:prep_page", places.location_groups),
    LongList("destinations", "scene/locations.html:going_page", places.choices),
    LongList("scenarios", "scene/notes.html:prep_page", notes.to_prepare),
    LongList("scenarios-to-run", "scene/notes.html:choose_page", notes.to_choose),
)

SYSTEM = System(
    order=20,
    fields=scene_fields,
    demo=demo,
    rules=("Locations and scenario notes", "scene/rules.html"),
    routes=[router, LONG_LISTS],
    panes=[Pane("gm", "scenario", "Scenario", "book-open", 20, key="s")],
    regions=[
        Region("going", "scene/locations.html:going", places.choices, "gm.dialogs"),
        Region("places", "scene/locations.html:prep", places.location_groups, "gm.prep", order=20, on_demand=True),
        Region("library", "scene/notes.html:library", notes.library, "gm.prep", order=25, on_demand=True),
        Region("running", "scene/notes.html:running", notes.running, "gm.scenario", on_demand=True),
        Region("room-notes", "scene/room.html:room", room.room, "gm.room", order=40),
        Region("place-forms", "scene/locations.html:forms", nothing, "gm.dialogs"),
        Region("notes-forms", "scene/editor.html:forms", editor.editor, "gm.dialogs"),
        Region("backdrop", "scene/stage.html:backdrop", stage.backdrop, "stage.backdrop"),
        Region("stage-location", "scene/stage.html:location", stage.location, "stage.top", order=20),
        Region("stage-reveal", "scene/stage.html:revealed", stage.newest_revealed, "stage.side", order=30),
        Region("stage-reveals", "scene/stage.html:revealed", stage.earlier_revealed, "stage.side", order=70),
        Region("stage-showcase", "scene/stage.html:showcase", stage.location, "stage.scene"),
    ],
)
