"""Rolling the dice that are written in the GM's notes."""

from typing import Literal

from app.rules.dice.making import Rolling
from app.rules.dice.plan import RollPlan, Written
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.scene.line_rolls import attack_rolling, rolls_in
from app.rules.scene.revealing import OnALine
from app.rules.scene.scenario import clipped
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.ticking import as_played, wear_on
from app.rules.scene.withholding import as_seen, in_public
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import TV

LONGEST_LABEL = 40
FROM_NOTES = "scenario"
"""The key in a roll's purpose that holds the id of the scenario that it came from."""


class RollLine(OnALine, Rolling):
    """Roll a `formula` from a line of the notes, or a stat line's `d20+4` to hit. A secret line rolls in secret."""

    type: Literal["roll_line"]
    formula: Written

    def play(self, table: Table, actor: Seat) -> Line:
        scenario, piece = self.find(table.glance)
        note_line = as_played(piece.note_line, wear_on(table.glance, scenario, piece))
        rolls = rolls_in(note_line)
        if all(each.formula != self.formula for each in rolls):
            raise NotNow("no_such_dice", "That line has no such dice. Check the screen and try again.")
        # A location's line can say more than the players have been shown of it, even once they are there.
        is_public = note_line.kind != "location" and Secrecy(table.glance, scenario).is_revealed(piece)
        seen = as_seen(table.glance, piece, note_line, TV)
        # Hit dice would tell the health that is withheld.
        is_public = is_public and any(each.formula == self.formula for each in rolls_in(seen))
        label = attack_rolling(rolls, self.formula) or seen.text or ", ".join(seen.conditions)
        by = scenario.script.pieces[piece.owner].note_line.text if piece.owner else ""
        label, by = clipped(label, LONGEST_LABEL), clipped(in_public(table, piece, by), LONGEST_LABEL)
        plan = RollPlan(formula=self.formula, label=label, by=by, purpose={FROM_NOTES: scenario.id})
        return self.but(secret=self.secret or not is_public).roll(table, actor, plan).line
