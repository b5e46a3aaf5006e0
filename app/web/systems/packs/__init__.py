"""Packs: prep that travels between tables."""

from app.views.packs import prep
from app.web.system import Region, System
from app.web.systems.packs import routes

SYSTEM = System(
    order=74,
    routes=[routes.api, routes.pages],
    regions=[
        Region("war-prep", "packs/gm.html:war", prep.war_prep, "gm.prep", order=28, on_demand=True),
        Region("packs", "packs/gm.html:card", prep.links, "gm.prep", order=90),
    ],
)
