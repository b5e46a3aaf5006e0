"""The journal: what a seat knows."""

from app.views.journal.journal import link, link_once_in_use
from app.web.system import Region, System
from app.web.systems.journal.demo import demo
from app.web.systems.journal.routes import router

SYSTEM = System(
    order=64,
    routes=[router],
    demo=demo,
    regions=[
        Region("journal-in-menu", "journal/links.html:button", link, "phone.menu", order=60),
        Region("journal-on-table", "journal/links.html:button", link_once_in_use, "phone.table", order=90),
        Region("journal-in-bar", "journal/links.html:in_bar", link_once_in_use, "gm.bar", order=60),
    ],
)
