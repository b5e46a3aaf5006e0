"""Which lines of rewritten notes are the lines that were there before, so that each keeps its key."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from weakref import WeakValueDictionary

from rapidfuzz import fuzz

from app.rules.scene.notes.line_keys import unused_key
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.script import OPENING, Piece, Script, script_of

MOST_PAIRS = 10_000
"""Compared in one pass. Where there are more, a line is compared only with those nearest its place in the order."""
MOST_LINES = 20_000
"""With more than this left in one pass, twins are taken in order, and the later reworded lines count as new."""
LONGEST_COMPARED = 200
NEIGHBOURS = 3
ALIKE_IN_PLACE = 0.6
ALIKE_ELSEWHERE = 0.75
SAME_CONTENTS = 0.5


@dataclass(slots=True, eq=False)
class _Line:
    piece: Piece
    name: str
    words: str
    wording: int
    """The same number for every line, old or new, that is written alike."""
    row: list[int]
    """The wordings of the lines in order, or for a location those of the locations, with -1 at either end."""
    position: int
    contents: list["_Line"]
    """A location's lines, or a character's details."""
    _held: frozenset[int] | None = None

    @property
    def kind(self) -> str:
        return self.piece.note_line.kind

    @property
    def before(self) -> list[int]:
        """Nearest first."""
        return self.row[max(0, self.position - NEIGHBOURS) : self.position][::-1]

    @property
    def after(self) -> list[int]:
        return self.row[self.position + 1 : self.position + 1 + NEIGHBOURS]

    @property
    def held(self) -> frozenset[int]:
        if self._held is None:
            self._held = frozenset(line.wording for line in self.contents)
        return self._held


_Pair = tuple[_Line, _Line]
_Group = tuple[list[_Line], list[_Line]]
_Trait = Callable[[_Line], Hashable]

_IN_USE: WeakValueDictionary[tuple[str, str | None, bool, str], Script] = WeakValueDictionary()


def matched(old: Script, new: Script) -> Script:
    """`new` with the keys of the lines that it shares with `old`. It is worked out once while anything holds it."""
    if new.text == old.text:
        return old
    edit = old.text, old.line_keys, old.stat_lines, new.text
    script = _IN_USE[edit] = _IN_USE.get(edit) or script_of(new.text, " ".join(_keys(old, new)))
    return script


def _keys(old: Script, new: Script) -> Iterator[str]:
    was = _Matching(old, new).old_keys()
    taken = set(old.pieces)
    for key in new.pieces:
        kept = was.get(key) or unused_key(key, taken)
        taken.add(kept)
        yield kept


class _Matching:
    def __init__(self, old: Script, new: Script) -> None:
        wordings: dict[NoteLine, int] = {}
        self._old, self._new = _lines(old, wordings), _lines(new, wordings)
        self._was = {OPENING: OPENING}
        self._taken: set[str] = set()

    def old_keys(self) -> dict[str, str]:
        """By new key. Locations go first and then characters, since they say where the other lines are."""
        rooms = self._left(lambda line: line.kind == "location")
        self._pair_twins(self._groups(rooms, lambda line: line.name))
        self._pair_alike(rooms)
        characters = self._left(lambda line: line.kind == "character")
        self._pair_same_words(characters)
        self._pair_alike(characters)
        rest = self._left(lambda line: line.kind != "location")
        self._pair_same_words(rest)
        self._pair_twins(self._groups(rest, lambda line: line.words))
        self._pair_alike(rest)
        return self._was

    def _left(self, wanted: Callable[[_Line], bool]) -> _Group:
        olds = [line for line in self._old if line.piece.key not in self._taken and wanted(line)]
        return olds, [line for line in self._new if line.piece.key not in self._was and wanted(line)]

    def _groups(self, lines: _Group, trait: _Trait, *, in_place: bool = False) -> list[_Group]:
        """The unmatched lines that share a trait, and with `in_place` their location and owner too."""
        news = [line for line in lines[1] if line.piece.key not in self._was]
        if not news:
            return []
        groups: dict[Hashable, _Group] = {}
        for line in lines[0]:
            if line.piece.key not in self._taken:
                groups.setdefault((trait(line), in_place and _place(line)), ([], []))[0].append(line)
        for line in news:
            if group := groups.get((trait(line), in_place and self._old_place(line))):
                group[1].append(line)
        return [group for group in groups.values() if group[1]]

    def _old_place(self, new: _Line) -> tuple[str, str | None]:
        section, owner = _place(new)
        return self._was.get(section, ""), owner and self._was.get(owner, "")

    def _pair_same_words(self, lines: _Group) -> None:
        traits: list[_Trait] = [lambda line: line.wording, lambda line: (line.kind, line.name)]
        for trait in traits:
            for in_place in (True, False):
                self._pair_twins(self._groups(lines, trait, in_place=in_place))

    def _pair_twins(self, groups: list[_Group]) -> None:
        """Any line of a group could be any other, so what each holds and what is around it decide."""
        twins = [(olds, news) for olds, news in groups if len(olds) + len(news) > 2]
        if sum(len(olds) + len(news) for olds, news in twins) <= MOST_LINES:
            self._pair(sorted(_candidates(twins), key=lambda pair: -_context(*pair)))
        for olds, news in groups:
            free = (old for old in olds if old.piece.key not in self._taken)
            self._pair(zip(free, (new for new in news if new.piece.key not in self._was), strict=False))

    def _pair_alike(self, lines: _Group) -> None:
        scores: dict[_Pair, float] = {}
        for in_place in (True, False):
            groups = self._groups(lines, lambda line: line.kind, in_place=in_place)
            for pair in islice(_candidates(groups), 2 * MOST_LINES):
                if pair not in scores:
                    scores[pair] = self._score(*pair)
        self._pair(sorted((pair for pair in scores if scores[pair]), key=lambda pair: -scores[pair]))

    def _score(self, old: _Line, new: _Line) -> float:
        """0 for lines that are too unlike to be one line reworded."""
        is_room = old.kind == "location"
        in_place = is_room or _place(old) == self._old_place(new)
        likeness = _likeness(old, new)
        if likeness < (ALIKE_IN_PLACE if in_place else ALIKE_ELSEWHERE):
            holds_the_same = in_place and _overlap(old, new) >= SAME_CONTENTS
            if not (holds_the_same or (is_room and _stands_in_for(old, new))):
                return 0
        return likeness + _ratio(old.words, new.words) + in_place / 4 + _context(old, new) / 2

    def _pair(self, pairs: Iterable[_Pair]) -> None:
        for old, new in pairs:
            if old.piece.key not in self._taken and new.piece.key not in self._was:
                self._was[new.piece.key] = old.piece.key
                self._taken.add(old.piece.key)


def _lines(script: Script, wordings: dict[NoteLine, int]) -> list[_Line]:
    lines: dict[str, _Line] = {}
    everything, rooms = [-1], [-1]
    for key, piece in script.pieces.items():
        written = piece.note_line
        words = " ".join(filter(None, (written.text, written.detail, *written.conditions))).casefold()
        wording = wordings.setdefault(written, len(wordings))
        everything.append(wording)
        if written.kind == "location":
            rooms.append(wording)
        row = rooms if written.kind == "location" else everything
        line = _Line(piece, written.text.casefold() or words, words, wording, row, len(row) - 1, [])
        for holder in _place(line):
            if holder and holder in lines:
                lines[holder].contents.append(line)
        lines[key] = line
    everything.append(-1)
    rooms.append(-1)
    return list(lines.values())


def _place(line: _Line) -> tuple[str, str | None]:
    return line.piece.section, line.piece.owner


def _candidates(groups: list[_Group]) -> Iterator[_Pair]:
    """Pairs that are as far down their groups come first, so that a tie leaves lines in their order."""
    reach = max(1, MOST_PAIRS // max(1, sum(len(olds) for olds, _ in groups)))
    for olds, news in groups:
        surplus = len(news) - len(olds)
        for step in range(min(reach, max(len(olds), len(news))) + 1):
            # Counting from the end as well finds the lines that come after a long insertion or cut.
            for shift in dict.fromkeys((step, -step) if abs(surplus) <= reach else (step, surplus - step)):
                for rank in range(max(0, -shift), min(len(olds), len(news) - shift)):
                    yield olds[rank], news[rank + shift]


def _ratio(one: str, other: str) -> float:
    return fuzz.ratio(one[:LONGEST_COMPARED], other[:LONGEST_COMPARED]) / 100


def _likeness(old: _Line, new: _Line) -> float:
    """From 0 to 1. A line that has only gained or lost words is alike, however many."""
    shared = fuzz.token_set_ratio(old.words[:LONGEST_COMPARED], new.words[:LONGEST_COMPARED]) / 100
    return max(_ratio(old.name, new.name), _ratio(old.words, new.words), 0.9 * shared if shared > 0.8 else 0)


def _overlap(old: _Line, new: _Line) -> float:
    """How much of what they hold is the same, from 0 to 1."""
    return 2 * len(old.held & new.held) / (len(old.held) + len(new.held)) if old.contents and new.contents else 0


def _opening_likeness(old: _Line, new: _Line) -> float:
    """How alike their first few lines are, for when those were reworded too."""
    if not (old.contents and new.contents):
        return float(not old.contents and not new.contents)
    one, other = (" ".join(line.words[:LONGEST_COMPARED] for line in each.contents[:NEIGHBOURS]) for each in (old, new))
    return _ratio(one, other)


def _stands_in_for(old: _Line, new: _Line) -> bool:
    """Whether a location of quite another name is where the old one was, and holds nothing to say it is another."""
    between_the_same = (old.before[0], old.after[0]) == (new.before[0], new.after[0])
    return between_the_same and (
        not old.contents or old.held <= new.held or _opening_likeness(old, new) >= ALIKE_IN_PLACE
    )


def _context(old: _Line, new: _Line) -> float:
    """What a line holds says most, then its own description, and then its neighbours."""
    neighbours = _run(old.before, new.before) + _run(old.after, new.after)
    return 3 * _overlap(old, new) + _opening_likeness(old, new) + _ratio(old.words, new.words) + neighbours / 20


def _run(one: list[int], other: list[int]) -> int:
    """How many they start with in common."""
    same = 0
    for mine, theirs in zip(one, other, strict=False):
        if mine != theirs:
            break
        same += 1
    return same
