"""What the GM is asked before a scenario is rewritten or deleted. Asking makes no move depend on more."""

from app.rules.reader import Reader
from app.rules.scene.locations import Location, Whereabouts, current_location
from app.rules.scene.notes.script import Piece, Script
from app.rules.scene.revealing import in_words
from app.rules.scene.rewriting import Rewriting, rewriting
from app.rules.scene.scenario import Reveal, Scenario, Wear
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.ticking import as_played, is_worn, tracks, wear_on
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


def lost_by_rewriting(table: Reader, scenario: Scenario, script: Script) -> list[str]:
    """Sentences on what saving this text would lose or make secret again. Long notes take a while to match."""
    return lost_in(table, scenario, rewriting(table, scenario, script))


def lost_in(table: Reader, old: Scenario, new: Rewriting) -> list[str]:
    revealed, worn = _played(table, old)
    secrecy = Secrecy(table, old)
    hidden = [
        piece
        for piece in revealed
        if secrecy.is_revealed(piece) and not new.revealed.issuperset(filter(None, (piece.key, piece.owner)))
    ]
    unticked = [piece for piece in worn if _loses_ticks(piece, wear_on(table, old, piece), new)]
    sentences = [
        f"Lines that you changed or removed would {fate}: {_some([quoted(in_words(old, each), 40) for each in lines])}."
        for lines, fate in ((hidden, "go off the screens"), (unticked, "lose their ticks"))
        if lines
    ]
    here = current_location(table)
    if here and here.scenario == old.id and here.heading not in new.locations:
        sentences.append(f"The party is in {here.name}, which would no longer be in the notes.")
    return sentences


def _loses_ticks(piece: Piece, wear: Wear, new: Rewriting) -> bool:
    if piece.key not in new.wear:
        return True
    was, now, kept = piece.note_line, new.script.pieces[piece.key].note_line, new.wear[piece.key]
    hurt_before, hurt_after = (
        sum(track.left < track.most for track in tracks(*each)) for each in ((was, wear), (now, kept))
    )
    loses_hits = hurt_after < hurt_before and (not hurt_after or sum(kept.hits) < sum(wear.hits))
    if wear.band:
        loses_hits = kept.band is None
    loses_uses = kept.left is None and is_worn(was, wear.but(hits=(), band=None, conditions=None))
    loses_conditions = kept.conditions is None and set(as_played(was, wear).conditions) != set(was.conditions)
    return loses_hits or loses_uses or loses_conditions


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
