"""Packs: prep that travels between tables."""

from app.views.packs import prep
from app.web.system import Region, System
from app.web.systems.packs import routes

SYSTEM = System(
    order=74,
    routes=[routes.api, routes.pages],
    regions=[Region("packs", "packs/gm.html:card", prep.links, "gm.prep", order=90)],
)
