"""The editor for scenario notes: where it sends things, how an import was read, and the preview."""

from collections import Counter
from itertools import islice

from app.rules.scene.losses import lost_by_rewriting
from app.rules.scene.notes.note_line import RATING_WORDS
from app.rules.scene.notes.script import Script
from app.rules.scene.scenario import Scenario
from app.views.look import Look, view
from app.views.scene.lines import LineView, line_view

LINES_PREVIEWED = 1000


@view
class Editor:
    convert: str
    preview: str
    retype: str
    save: str
    ratings: tuple[tuple[str, str], ...]


@view
class Reading:
    format: str
    formats: tuple[str, ...]
    """The others that it could be read as."""
    pasted: bool
    level: int | None
    levels: tuple[int, ...]
    code_page: str | None
    code_pages: tuple[tuple[str, str], ...]


@view
class Preview:
    counts: tuple[tuple[str, int], ...]
    lines: tuple[LineView, ...]
    part: int
    start: int
    """How many lines come before these."""
    more: int
    losses: tuple[str, ...]
    is_markdown: bool


def editor(look: Look) -> Editor:
    convert, preview, retype = (look.link(f"notes/{step}") for step in ("convert", "preview", "retype"))
    return Editor(convert, preview, retype, look.link("notes"), tuple(RATING_WORDS.items()))


def preview(look: Look, script: Script, replacing: Scenario | None, part: int, *, is_markdown: bool) -> Preview:
    kinds = Counter(piece.note_line.kind for piece in script.pieces.values())
    counts = (("line", kinds.total()), *((kind, kinds[kind]) for kind in ("location", "character", "event")))
    part = max(1, min(part, -(-kinds.total() // LINES_PREVIEWED)))
    start = (part - 1) * LINES_PREVIEWED
    lines = tuple(map(line_view, islice(script.pieces.values(), start, start + LINES_PREVIEWED)))
    losses = tuple(lost_by_rewriting(look, replacing, script)) if replacing else ()
    return Preview(counts, lines, part, start, kinds.total() - start - len(lines), losses, is_markdown)
