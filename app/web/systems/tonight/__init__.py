"""Play tonight: a table with a starter ready to run."""

from app.rules.kits.shelf import KITS
from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import GAMES
from app.views.tonight.hints import hint
from app.web.rendering import templates
from app.web.system import Region, System
from app.web.systems.tonight.routes import router

templates.globals.update(starters=tuple(STARTERS.values()), starter_games=[(key, KITS[key].name) for key in GAMES])

SYSTEM = System(
    order=76,
    routes=[router],
    home="tonight/home.html",
    regions=[Region("hints", "tonight/hints.html:hint", hint, "gm.requests", order=90)],
)
