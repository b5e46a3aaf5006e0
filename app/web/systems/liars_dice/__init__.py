"""Liar's Dice on the screens."""

from app.views.liars_dice import cups, stage
from app.views.liars_dice.fields import liars_dice_fields
from app.web.system import Region, System

SYSTEM = System(
    order=72,
    fields=liars_dice_fields,
    rules=("Liar’s Dice", "liars_dice/rules.html"),
    waiting=[cups.turn_to_bid],
    regions=[
        Region("liars-hand", "liars_dice/cups.html:hand", cups.hand, "phone.table gm.action", order=2),
        Region("liars-strip", "liars_dice/cups.html:strip", cups.strip, "phone.strip", order=60),
        Region("liars-start", "liars_dice/seating.html:start", cups.seating, "gm.moves", order=70),
        Region("liars-seating", "liars_dice/seating.html:seating", cups.seating, "gm.dialogs"),
        Region("stage-liars", "liars_dice/stage.html:on_stage", stage.spectacle, "stage.takeover", order=22),
    ],
)
