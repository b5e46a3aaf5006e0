"""Game sessions and XP on the history page."""

from markupsafe import Markup

from app.rules.game_session import GameSession
from app.views.points import sessions
from app.web.access import Access
from app.web.rendering import macro


async def history(access: Access) -> Markup:
    past = sessions.past_sessions(await access.table.stored(GameSession))
    return macro("points/sessions.html:history")(sessions.xp_totals(access.look()), past, access.url)
