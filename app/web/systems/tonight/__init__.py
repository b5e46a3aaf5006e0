"""Play tonight: a table with a starter ready to run."""

from app.views.tonight.choices import choices
from app.views.tonight.hints import hint
from app.web.system import HomeCard, Region, System
from app.web.systems.tonight.routes import router

SYSTEM = System(
    order=76,
    routes=[router],
    home=HomeCard("tonight/home.html", choices),
    regions=[Region("hints", "tonight/hints.html:hint", hint, "gm.requests", order=90)],
)
