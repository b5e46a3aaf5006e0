"""Foes that fell in a room that the party has left. They keep their sheets, and give up their place on the screens."""

from app.rules.kits.bands import any_stands, band_in_play
from app.rules.reader import Reader
from app.rules.scene.locations import current_location
from app.rules.scene.notes.script import OPENING
from app.rules.scene.scenario import Scenario, Wear


def left_behind(table: Reader) -> frozenset[str]:
    """Their ids. Only the notes say which room a foe belongs to."""
    here = current_location(table)
    if here is None:
        return frozenset()
    foes: set[str] = set()
    for wear in table.all(Wear):
        band = band_in_play(table, wear.band)
        if band is None or any_stands(table, band):
            continue
        piece = table.need(Scenario, wear.scenario).script.pieces.get(wear.line)
        if piece and piece.section != OPENING and (wear.scenario, piece.section) != (here.scenario, here.heading):
            foes.update(band.foes)
    return frozenset(foes)
