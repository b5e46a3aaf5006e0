"""Scenario notes for the GM: the library, and the scenario being run."""

from collections.abc import Iterable
from itertools import groupby, islice

from app.rules.scene.locations import current_location
from app.rules.scene.notes.script import OPENING, Piece
from app.rules.scene.scenario import Scenario, running_scenario
from app.rules.scene.starters import OFFERED, Offer
from app.views import paging
from app.views.look import Look, view
from app.views.paging import ROWS, Page
from app.views.scene.lines import MOST_OF_EACH, LineView, Marks
from app.views.scene.places import PlaceRow, place_row
from app.views.scene.runs import Run, other_rolls, runs_of

LINES_A_PAGE = 200


@view
class ScenarioView:
    id: str
    name: str
    running: bool
    locations: int
    lines: int


@view
class Library:
    scenarios: Page[tuple[ScenarioView, str]]
    """Each with the address of its page."""
    starters: tuple[Offer, ...]
    """Those that have not been added."""


@view
class PlayLine:
    line: LineView
    revealed: bool
    ended: tuple[str, ...]
    """Conditions that are written on it, and have been taken off."""
    held_back: str
    """Why it cannot be revealed just now, if it cannot."""
    text: tuple[Run, ...]
    detail: tuple[Run, ...]
    other_rolls: tuple[Run, ...]
    bring_in: str
    """The address of the form that makes foes of it, where it can be brought in."""


@view
class Section:
    key: str
    row: PlaceRow | None
    """None for the opening."""
    open: bool
    lines: tuple[PlayLine, ...]
    more: int
    """How many of its lines are left for the scenario's own page."""
    more_link: str


@view
class Running:
    id: str
    name: str
    sections: tuple[Section, ...]
    save_link: str
    preview_link: str
    written_link: str
    played_link: str


def scenarios(look: Look) -> tuple[ScenarioView, ...]:
    if not look.viewer.is_gm:
        return ()
    running = running_scenario(look)
    return tuple(
        ScenarioView(each.id, each.name, each is running, len(each.script.sections) - 1, len(each.script.pieces))
        for each in look.all(Scenario)
    )


def _shelf(look: Look, name: str, number: int) -> Page[tuple[ScenarioView, str]]:
    def row(scenario: ScenarioView) -> tuple[ScenarioView, str]:
        return scenario, look.link(f"notes/{scenario.id}")

    return paging.page_of(look, name, number, scenarios(look), row, first=lambda scenario: scenario.running)


def to_prepare(look: Look, number: int = 0) -> Page[tuple[ScenarioView, str]]:
    return _shelf(look, "scenarios", number)


def to_choose(look: Look, number: int = 0) -> Page[tuple[ScenarioView, str]]:
    return _shelf(look, "scenarios-to-run", number)


def _starters(look: Look) -> tuple[Offer, ...]:
    added = {each.name for each in scenarios(look)}
    return tuple(each for each in OFFERED if each.title not in added)


def library(look: Look) -> Library:
    return Library(to_prepare(look), _starters(look))


def running(look: Look) -> Running | Library:
    """A long scenario has only its open section here, so that drawing it never holds up the table."""
    scenario = running_scenario(look)
    if scenario is None or not look.viewer.is_gm:
        return Library(to_choose(look), _starters(look))
    marks, here = Marks(look, scenario), current_location(look)
    open_key = here.heading if here and here.scenario == scenario.id else OPENING
    is_short = len(scenario.script.pieces) <= LINES_A_PAGE and len(scenario.script.sections) <= 2 * ROWS
    sections, start = [], 0
    for key, pieces in scenario.script.sections.items():
        shown = pieces[:LINES_A_PAGE] if is_short or key == open_key else ()
        rest = look.link(f"notes/{scenario.id}", part=(start + len(shown)) // LINES_A_PAGE + 1) + f"#part-{key}"
        start += len(pieces)
        if pieces:
            row, lines = _row(look, marks, key), play_lines(marks, shown) if shown else ()
            sections.append(Section(key, row, key == open_key, lines, len(pieces) - len(shown), rest))
    return _with_links(look, scenario, sections)


def page_of(look: Look, scenario: Scenario, page: int) -> Running:
    marks = Marks(look, scenario)
    pieces = islice(scenario.script.pieces.values(), (page - 1) * LINES_A_PAGE, page * LINES_A_PAGE)
    sections = [
        Section(key, _row(look, marks, key), True, play_lines(marks, shown), 0, "")
        for key, shown in groupby(pieces, lambda piece: piece.section)
    ]
    return _with_links(look, scenario, sections)


def _with_links(look: Look, scenario: Scenario, sections: list[Section]) -> Running:
    text = f"notes/{scenario.id}/text"
    save, preview = (look.link(path, scenario=scenario.id) for path in ("notes", "notes/preview"))
    links = save, preview, look.link(text), look.link(text, played="true")
    return Running(scenario.id, scenario.name, tuple(sections), *links)


def _row(look: Look, marks: Marks, key: str) -> PlaceRow | None:
    return None if key == OPENING else place_row(look, marks.secrecy.locations[key])


def play_lines(marks: Marks, pieces: Iterable[Piece]) -> tuple[PlayLine, ...]:
    lines = []
    for piece in pieces:
        line = marks.line(piece)
        ended = tuple(each for each in piece.note_line.conditions[:MOST_OF_EACH] if each not in line.conditions)
        refusal = marks.secrecy.why_not_reveal(piece)
        runs = runs_of(line.parts), runs_of([line.detail or ""]), other_rolls(piece.note_line, line.conditions)
        revealed, held_back = marks.secrecy.is_revealed(piece), refusal.message if refusal else ""
        lines.append(PlayLine(line, revealed, ended, held_back, *runs, _bring_in_link(marks, line)))
    return tuple(lines)


def _bring_in_link(marks: Marks, line: LineView) -> str:
    if line.kind != "character" or any(foe.stands for foe in line.foes):
        return ""
    return marks.look.link("bring-in", scenario=marks.scenario.id, line=line.line)
