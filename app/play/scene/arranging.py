"""Blocks to note lines: which headings are locations, who the characters are, and what is read aloud."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from app.play.scene import creatures
from app.play.scene.blocks import Block
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.stat_line import find_attacks, find_health

_KEY = r"(?:[A-Z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,3})?[a-zA-Z]?"
_PLACE = r"(?i:room|area|location|chamber|hex|cave|zone|scene|encounter)"
_KEYED = re.compile(
    rf"{_PLACE} #?(?:{_KEY}|[A-Z]|[IVX]+)(?:$|[ .:)–—-])|[§#] ?{_KEY}\b|[(\[]{_KEY}[)\]]"
    rf"|(?![dD]\d+\b(?!\.)){_KEY}(?:$|[.:)](?!\d)| ?[–—] ?| - )|(?!D)[A-Z]\d{{1,3}}[a-z]? |0\d+ "
)
_NUMBERED = re.compile(r"(\d{1,3}) \D")
# A label for the GM, which would show on the TV. Followed by a small letter, it is the start of a sentence.
_CALLOUT_TITLE = re.compile(r"^(?i:read[ -]?aloud(?: text)?)(?:: | (?![a-z]))")
_ASIDE = re.compile(r"(?:\([^()]{1,200}\) ?){1,5}$")
_MAP_KEY = re.compile(r"(?:(?:map|room|dungeon|area) )?key|keyed \w+", re.IGNORECASE)
_BACK_MATTER = re.compile(r"bestiary|appendi|monsters$|npcs$|stat blocks$|conclusion|epilogue", re.IGNORECASE)
# The level of a heading that only starts a paragraph: below any real one.
_RUN_IN = 7
_SCORES = re.compile(r"[\d\s|()+\-−–]+")
# So many lines may stand between a heading and the stat line that makes it a creature.
_LOOK_AHEAD = 6


@dataclass(frozen=True, slots=True)
class Arranged:
    note_lines: tuple[NoteLine, ...]
    level: int | None
    levels: tuple[int, ...]


@dataclass
class _Section:
    heading: Block | None
    body: list[Block] = field(default_factory=list)
    health: int | None = None
    """Given under the heading with no other name in front."""
    is_location: bool = False

    @property
    def name(self) -> str:
        return self.heading.text if self.heading else ""

    @property
    def level(self) -> int:
        return self.heading.level if self.heading else 0


def arrange(blocks: Sequence[Block], level: int | None = None) -> Arranged:
    title, rest = _take_title(list(_with_quotes_joined(blocks)))
    sections = _sections(list(_with_stats_parted(_with_run_in_headings(rest))))
    level, levels = _choose_locations(sections, level)
    opening = [NoteLine("title", title)] if title else []
    located: list[NoteLine] = []
    for in_location, note_lines in _stretches(sections, title):
        # A bestiary left in the last room could not be shown until the party got there.
        is_shown = any(each.kind in ("character", "event") for each in note_lines)
        (located if in_location or (located and not is_shown) else opening).extend(note_lines)
    return Arranged((*opening, *located), level, levels)


def _stretches(sections: Sequence[_Section], title: str) -> Iterator[tuple[bool, list[NoteLine]]]:
    """The lines of each location, and of what lies between two, with whether they are a location's."""
    note_lines: list[NoteLine] = []
    location: _Section | None = None
    above: list[_Section] = []
    for section in sections:
        if section.is_location or (location and _ends(location, section)):
            yield location is not None, note_lines
            note_lines, location = [], section if section.is_location else None
        bare = above[-1].name if above and not above[-1].body else ""
        while above and above[-1].level >= section.level:
            above.pop()
        _add_section(note_lines, section, bare or (above[-1].name if above else "") or title)
        above.append(section)
    yield location is not None, note_lines


def _ends(location: _Section, section: _Section) -> bool:
    if section.level == location.level:
        return bool(_BACK_MATTER.match(section.name))
    return section.level < location.level and section.health is None


def _with_run_in_headings(blocks: list[Block]) -> list[Block]:
    """Where no heading is keyed, rooms may be paragraphs that start in bold: keyed, or listed under "Map Key"."""
    if any(block.kind == "heading" and _KEYED.match(block.text) for block in blocks):
        return blocks
    parted: list[Block] = []
    rooms, in_key = 0, False
    for block in blocks:
        if block.kind == "heading":
            in_key = bool(_MAP_KEY.fullmatch(block.text))
        name, words = block.lead.rstrip(" .:–—-"), block.text[len(block.lead) :].lstrip(" .:–—-")
        is_room = (block.kind == "item" and in_key) or (block.kind == "paragraph" and _KEYED.match(name))
        if name and is_room and not creatures.named_at_start(block.text, block.lead):
            rooms += 1
            parted.append(Block("heading", (name,), _RUN_IN))
            parted += [Block("paragraph", (words,))] if words else []
        else:
            parted.append(block)
    return parted if rooms >= 3 else blocks


def _with_quotes_joined(blocks: Sequence[Block]) -> Iterator[Block]:
    """A block quote becomes one block, unless it only frames a stat block."""
    for quote, group in groupby(blocks, key=lambda block: block.quote):
        quoted = list(group)
        lines = [line for block in quoted for line in ((block.text,) if block.kind == "row" else block.lines)]
        if quote and not any(_gives_stats(line) for line in lines):
            yield Block("paragraph", (_CALLOUT_TITLE.sub("", " ".join(lines)),), quote=quote)
        else:
            yield from (replace(block, quote=0) for block in quoted)


def _gives_stats(line: str) -> bool:
    return bool(find_health(line) and (creatures.is_stat(line) or creatures.named_at_start(line, "")))


def _take_title(blocks: list[Block]) -> tuple[str, list[Block]]:
    given = next((block for block in blocks if block.kind == "title"), None)
    blocks = [
        replace(each, kind="heading", level=1) if each.kind == "title" else each for each in blocks if each is not given
    ]
    top = [block for block in blocks if block.kind == "heading" and block.level == 1]
    if given:
        repeated = top[0] if top and top[0].text.casefold() == given.text.casefold() else None
        return given.text, [block for block in blocks if block is not repeated]
    if len(top) == 1 and not (_KEYED.match(top[0].text) and top[0] is not blocks[0]):
        return top[0].text, [block for block in blocks if block is not top[0]]
    return "", blocks


def _with_stats_parted(blocks: Sequence[Block]) -> Iterator[Block]:
    """A code block that names its creature stays whole, unless the heading above has named it already."""
    heading = ""
    for block in blocks:
        heading = block.text if block.kind == "heading" else heading
        if _fenced_creature(block) and block.lines[0].casefold() != heading.casefold():
            yield block
        else:
            yield from _parted(replace(block, verbatim=False) if block.verbatim else block)


def _fenced_creature(block: Block) -> NoteLine | None:
    return creatures.named_on_first_line(block.lines) if block.verbatim else None


def _parted(block: Block) -> list[Block]:
    """A paragraph's lines stand apart where they are a stat block, and not prose that was wrapped."""
    if block.kind not in ("paragraph", "item") or len(block.lines) == 1 or not any(map(_gives_stats, block.lines)):
        return [block]
    parts = [[block.lines[0]]]
    for line in block.lines[1:]:
        if (line[0].islower() and not _gives_stats(line)) or parts[-1][-1].endswith(","):
            parts[-1].append(line)
        else:
            parts.append([line])
    return [replace(block, lines=tuple(part), lead="" if turn else block.lead) for turn, part in enumerate(parts)]


def _sections(blocks: Sequence[Block]) -> list[_Section]:
    sections = [_Section(None)]
    for block in blocks:
        if block.kind != "heading" or _is_in_a_stat_block(block, sections[-1]):
            sections[-1].body.append(block)
        elif _gives_stats(block.text) and not _KEYED.match(block.text):
            sections[-1].body.append(replace(block, kind="paragraph"))
        else:
            sections.append(_Section(block))
    for section in sections[1:]:
        section.body = _with_columns_labelled(section.body)
        section.health = _own_health(section.body[:_LOOK_AHEAD])
    return sections


def _is_in_a_stat_block(heading: Block, section: _Section) -> bool:
    if not creatures.is_part_of_a_stat_block(heading.text):
        return False
    section.health = section.health or (_own_health(section.body[:_LOOK_AHEAD]) if section.heading else None)
    return section.health is not None


def _with_columns_labelled(body: Sequence[Block]) -> list[Block]:
    """Under a row of headers with `HP` among them, each number is given its header, to read as a stat line."""
    labelled, headers = [], None
    for block in body:
        if block.kind != "row":
            headers = None
        elif headers and len(headers) == len(block.lines):
            cells = zip(headers, block.lines, strict=True)
            lines = (
                f"{label} {cell}" if cell[0].isdigit() and creatures.is_stat(label) else cell for label, cell in cells
            )
            block = replace(block, lines=tuple(lines))
        elif not any(map(str.isdigit, block.text)) and any(find_health(f"{cell} 1") for cell in block.lines):
            headers = block.lines
        labelled.append(block)
    return labelled


def _own_health(body: Sequence[Block]) -> int | None:
    for position, block in enumerate(body):
        if _creature_at(body, position):
            return None
        if not block.quote and (health := find_health(block.text)) and _is_nameless(block, health.start):
            return health.points
    return None


def _is_nameless(block: Block, health_at: int) -> bool:
    return creatures.is_stat(block.text) or health_at == 0


def _creature_at(body: Sequence[Block], position: int) -> tuple[NoteLine, list[str]] | None:
    """The character that this block names, and any stat lines in the same block."""
    block = body[position]
    if block.quote or block.kind == "heading":
        return None
    if fenced := _fenced_creature(block):
        return fenced, [part.text for part in _parted(replace(block, lines=block.lines[1:]))]
    if named := creatures.named_at_start(block.text, block.lead):
        return creatures.character(named.name, named.health), [named.stats] if named.stats else []
    # A name alone on a line, in bold, does for a heading.
    name = block.text.rstrip(":")
    if block.lead and creatures.could_be_a_name(name) and _is_all_name(block) and not creatures.is_filler(name):
        for turn, below in enumerate(body[position + 1 : position + _LOOK_AHEAD]):
            if (health := find_health(below.text)) and _is_nameless(below, health.start):
                return creatures.character(name, health.points), []
            if not creatures.is_stat(below.text) and (turn or below.lead or len(below.text) > 60):
                break
    return None


def _is_all_name(block: Block) -> bool:
    return bool(re.fullmatch(r":? ?(?:\([^()]*\)|[x×] ?\d+)?:?", block.text[len(block.lead) :]))


def _choose_locations(sections: Sequence[_Section], wanted: int | None) -> tuple[int | None, tuple[int, ...]]:
    headed = sections[1:]
    keyed = [section for section in headed if section.level == _RUN_IN or _KEYED.match(section.name)]
    keyed = keyed or _counted_off(headed)
    for section in keyed:
        section.is_location = True
    if keyed:
        return None, ()
    places = [section for section in headed if section.health is None]
    counts = Counter(section.level for section in places)
    levels = tuple(sorted(counts))
    level = wanted if wanted in levels else max(levels, key=counts.__getitem__, default=None)
    for section in places:
        section.is_location = section.level == level
    return level, levels


def _counted_off(sections: Sequence[_Section]) -> list[_Section]:
    """`1 Porch` and `2 Nave` are keyed, where `3 Goblins` alone is not: their numbers run on."""
    numbered = [(int(found[1]), each) for each in sections if (found := _NUMBERED.match(each.name)) and not each.health]
    steps = [after - before for (before, _), (after, _) in pairwise(numbered)]
    return [section for _, section in numbered] if 2 * steps.count(1) > len(steps) else []


def _add_section(note_lines: list[NoteLine], section: _Section, name_above: str) -> None:
    is_creature = section.health is not None and not section.is_location
    if section.is_location:
        # Brackets would be a condition, which players see on entering. In a heading they are a word to the GM.
        aside = _ASIDE.search(section.name, 1)
        note_lines.append(NoteLine("location", section.name[: aside.start()].rstrip() if aside else section.name))
        note_lines += [NoteLine("note", aside[0])] if aside else []
    elif section.health is not None:
        name = section.name
        if creatures.is_filler(name) and name_above:
            if note_lines[-1:] == [NoteLine("note", name_above)]:
                note_lines.pop()
            name = _KEYED.sub("", name_above, count=1).strip(" .:–—-") if _KEYED.match(name_above) else name_above
        note_lines.append(creatures.character(name or section.name, section.health))
        if name != section.name:
            note_lines.append(NoteLine("note", section.name, stats=True))
    elif section.heading:
        note_lines.append(NoteLine("note", section.name))
    _add_body(note_lines, section, is_creature)


def _add_body(note_lines: list[NoteLine], section: _Section, under_creature: bool) -> None:
    """Under a creature's heading everything is about it. After one named in passing, only more stats are."""
    after_creature = False
    # Read-aloud text waits until a creature's lines are over, or it would part them from their owner.
    events: list[NoteLine] = []
    for position, block in enumerate(section.body):
        text = block.text
        if block.quote:
            (events if under_creature else note_lines).append(NoteLine("event", text))
            after_creature = False
        elif creature := _creature_at(section.body, position):
            note_lines += [*events, creature[0], *(NoteLine("note", stats, stats=True) for stats in creature[1])]
            events, under_creature, after_creature = [], False, True
        elif under_creature or (after_creature and _goes_on_with_stats(block, note_lines[-1])):
            note_lines.append(NoteLine("note", text, stats=True))
        elif section.is_location and creatures.is_stat(text) and (health := find_health(text)):
            # A keyed heading with stats of its own is both the place and whoever is in it.
            name = _KEYED.sub("", section.name, count=1).strip(" .:–—-") or section.name
            note_lines += [creatures.character(name, health.points), NoteLine("note", text, stats=True)]
            after_creature = True
        else:
            note_lines.append(NoteLine("note", text))
            for named in creatures.named_in_prose(text):
                note_lines += [creatures.character(named.name, named.health), NoteLine("note", named.stats, stats=True)]
            after_creature = False
    note_lines += events


def _goes_on_with_stats(block: Block, last: NoteLine) -> bool:
    text = block.text
    if last.kind == "character" or block.kind == "heading" or creatures.is_stat(text) or _SCORES.fullmatch(text):
        return True
    return any(attack.to_hit is not None or len(text) < 60 for attack in find_attacks(text))
