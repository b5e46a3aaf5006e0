"""What the GM is asked before a scenario is rewritten or deleted. Asking makes no move depend on more."""

from app.rules.reader import Reader
from app.rules.scene.locations import Location, Whereabouts
from app.rules.scene.notes.script import Piece
from app.rules.scene.revealing import in_words
from app.rules.scene.scenario import Reveal, Scenario, Wear
from app.rules.scene.ticking import is_worn
from app.rules.table import Table
from app.rules.words import counted, listed, quoted

MOST_NAMED = 4


def warn_of_deleting(table: Table, scenario: Scenario, *, can_be_added_again: bool) -> None:
    look = table.glance
    places = look.find(Location, "scenario", scenario.id)
    revealed, worn = _played(look, scenario)
    if can_be_added_again and not (revealed or worn):
        return
    pictures = sum(place.picture is not None for place in places)
    lost = {
        f"{counted(len(scenario.script.pieces), 'line')} of notes": True,
        f"{counted(len(places), 'location')} ({_some([place.name for place in places])})": places,
        counted(pictures, "picture"): pictures,
        counted(len(revealed), "reveal"): revealed,
        f"the ticks on {counted(len(worn), 'line')}": worn,
    }
    table.warn(f"Delete {scenario.name}? You would lose {listed(what for what, has in lost.items() if has)}.")
    for place in places:
        if place.id == look.one(Whereabouts).location:
            table.warn(f"The party is in {place.name} now.")


def warn_of_rewriting(table: Table, old: Scenario, new: Scenario) -> None:
    revealed, worn = _played(table.glance, old)
    for pieces, fate in ((revealed, "go off the screens"), (worn, "lose their ticks")):
        if gone := [quoted(in_words(old, piece), 40) for piece in pieces if piece.key not in new.script.pieces]:
            table.warn(f"Lines that you changed or removed would {fate}: {_some(gone)}.")


def _played(table: Reader, scenario: Scenario) -> tuple[list[Piece], list[Piece]]:
    """The lines that are revealed, and those that are worn."""
    pieces = scenario.script.pieces
    reveals = (each for each in table.find(Reveal, "scenario", scenario.id) if each.line in pieces)
    wear = (each for each in table.find(Wear, "scenario", scenario.id) if each.line in pieces)
    worn = [pieces[each.line] for each in wear if is_worn(pieces[each.line].note_line, each)]
    return [pieces[each.line] for each in reveals], worn


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more:,} more"] if more > 1 else names)
