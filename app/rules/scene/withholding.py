"""Where a table keeps foes' health from the players, the notes do not give it away either."""

from dataclasses import replace

from app.rules.reader import Reader
from app.rules.scene.foe_link import foe_link
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.script import Piece
from app.rules.scene.notes.stat_line import without_health
from app.rules.viewer import TV, Viewer


def as_seen(table: Reader, piece: Piece, note_line: NoteLine, viewer: Viewer) -> NoteLine:
    """It holds for a character that has yet to be brought in too, since what was shown cannot be taken back."""
    tells_of_a_creature = note_line.kind == "character" or note_line.stats or piece.owner
    if viewer.is_gm or not tells_of_a_creature or not foe_link().withholds_health(table, viewer):
        return note_line
    detail = note_line.detail and without_health(note_line.detail)
    conditions = tuple(map(without_health, note_line.conditions))
    return replace(
        note_line, text=without_health(note_line.text), detail=detail, conditions=conditions, resilience=None
    )


def in_public(table: Reader, piece: Piece, text: str) -> str:
    """Words of this line, for a log line or a roll that everyone may read."""
    return as_seen(table.glance, piece, replace(piece.note_line, text=text), TV).text
