"""The notes of the room that the party is in, for the GM's Play tab."""

from app.rules.scene.locations import current_location
from app.rules.scene.notes.script import OPENING, Piece
from app.rules.scene.scenario import running_scenario
from app.views.look import Look, view
from app.views.scene.lines import Marks
from app.views.scene.notes import PlayLine, play_lines

# This view is pushed, so it stays small however long a room is written.
MOST_LINES = 40
MOST_LETTERS = 12_000


@view
class Room:
    scenario: str
    key: str
    title: str
    """The scenario's, over its opening. A location has a card of its own."""
    lines: tuple[PlayLine, ...]
    more: int
    next: tuple[str, str] | None
    """The id and name of the location that is written after it."""


def _first_of(pieces: tuple[Piece, ...]) -> list[Piece]:
    shown, letters = [], 0
    for piece in pieces[:MOST_LINES]:
        written = piece.note_line
        letters += len(written.text) + len(written.detail or "") + sum(map(len, written.conditions))
        if letters > MOST_LETTERS:
            break
        shown.append(piece)
    return shown


def room(look: Look) -> Room | None:
    scenario = running_scenario(look) if look.viewer.is_gm else None
    if scenario is None:
        return None
    marks, here = Marks(look, scenario), current_location(look)
    key = here.heading if here and here.heading and here.scenario == scenario.id else OPENING
    keys = list(scenario.script.sections)
    after = next((marks.secrecy.locations[each] for each in keys[keys.index(key) + 1 :]), None)
    pieces = tuple(piece for piece in scenario.script.sections[key] if piece.note_line.kind != "title")
    shown = _first_of(pieces)
    title = scenario.name if key == OPENING else ""
    next_room = (after.id, after.name) if after else None
    return Room(scenario.id, key, title, play_lines(marks, shown), len(pieces) - len(shown), next_room)
