"""The council on the phones."""

from app.views.battle.command import command
from app.web.system import Region

# Advice is never owed, so its card comes after those that are.
REGIONS = [Region("my-advice", "battle/council.html:waiting", command, "phone.waiting", order=70)]
