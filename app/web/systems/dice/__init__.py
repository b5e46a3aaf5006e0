"""The dice tray on the screens."""

from app.views.dice import boosting, notes_rolls, offers, rolls, tension_rolls, tray
from app.views.dice.fields import dice_fields
from app.web.long_lists import LongList, routes_for
from app.web.system import Pane, Region, System
from app.web.systems.dice.demo import demo
from app.web.systems.dice.routes import router

LONG_LISTS = routes_for(LongList("threat-rolls", "dice/tension_rolls.html:threats_page", tension_rolls.threat_rolls))

SYSTEM = System(
    order=30,
    fields=dice_fields,
    routes=[router, LONG_LISTS],
    demo=demo,
    rules=("Dice and steps", "dice/rules.html"),
    panes=[Pane("phone", "dice", "Dice", "dices", 30), Pane("gm", "dice", "Dice", "dices", 30, key="d")],
    regions=[
        Region("my-roll", "dice/tray.html:mine", rolls.my_latest_roll, "phone.dice", order=10),
        Region("tray", "dice/tray.html:tray", tray.tray, "phone.dice gm.dice", order=20),
        Region("saved-rolls", "dice/tray.html:saved", tray.saved_rolls, "phone.dice gm.dice", order=30),
        Region("rolls", "dice/tray.html:listed", rolls.recent_rolls, "phone.dice gm.dice", order=40, each=True),
        Region("boosting", "dice/boosting.html:dialog", boosting.boost_choices, "phone.dialogs gm.dialogs"),
        Region("roll-dialogs", "dice/options.html:dialogs", offers.roll_options, "phone.dialogs gm.dialogs"),
        Region("notes-roll", "dice/notes_rolls.html:result", notes_rolls.latest_from_notes, "gm.scenario", order=90),
        Region("threat-rolls", "dice/tension_rolls.html:threats", tension_rolls.threat_rolls, "gm.play", order=36),
        Region("roll-at-hand", "dice/at_hand.html:card", rolls.rolls_at_hand, "gm.play", order=60),
        Region("tension-roll", "dice/tension_rolls.html:attack", tension_rolls.tension_attack, "gm.dialogs"),
        Region("dice-rules", "dice/tray.html:house_rules", tray.dice_rules, "gm.rules", order=30),
        Region("stage-roll", "dice/tray.html:on_stage", rolls.latest_roll, "stage.side", order=20),
    ],
)
