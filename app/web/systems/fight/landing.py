"""The GM's way from rolls, and from an asked roll's answers, to damage."""

from app.views.fight.landing import ask_landings, hits_to_land
from app.web.system import Region

REGIONS = (
    Region("kit-hits", "kits/hits.html:waiting", hits_to_land, "gm.action", order=40),
    Region("ask-landings", "fight/landing.html:offers", ask_landings, "gm.action", order=15),
    Region("ask-landing-dialogs", "fight/landing.html:dialogs", ask_landings, "gm.dialogs"),
)
