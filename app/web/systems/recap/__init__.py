"""Looking back: each game session's recap, and the ledger and XP as spreadsheets."""

from app.views.recap.finale import finale
from app.web.system import Region, System
from app.web.systems.recap.demo import demo
from app.web.systems.recap.routes import router

SYSTEM = System(
    order=80,
    routes=[router],
    demo=demo,
    regions=[
        Region("stage-finale", "recap/finale.html:on_stage", finale, "stage.takeover", order=15),
        Region("finale", "recap/finale.html:for_gm", finale, "gm.lead", order=90),
    ],
)
