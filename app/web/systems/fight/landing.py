"""The GM's way from an asked roll's answers to damage."""

from app.views.fight.landing import ask_landings
from app.web.system import Region

REGIONS = (
    Region("ask-landings", "fight/landing.html:offers", ask_landings, "gm.action", order=15),
    Region("ask-landing-dialogs", "fight/landing.html:dialogs", ask_landings, "gm.dialogs"),
)
