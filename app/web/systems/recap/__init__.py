"""Looking back: each game session's recap, and the ledger and XP as spreadsheets."""

from app.web.system import System
from app.web.systems.recap.demo import demo
from app.web.systems.recap.routes import router

SYSTEM = System(order=80, routes=[router], demo=demo)
