"""Ticking off Resilience, uses and conditions in the notes."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from app.rules.fields import LONGEST_NAME, Text, folded
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import Malformed, NotNow
from app.rules.scene.foe_link import MOST_FOES_OF_A_LINE, Member, foe_link
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.reader import tidy
from app.rules.scene.notes.script import Piece
from app.rules.scene.revealing import OnALine
from app.rules.scene.scenario import Scenario, Wear, clipped, line_id
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.withholding import in_public
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import TV, Viewer
from app.rules.words import counted

LARGEST_ROLL_CALL = 12
"""A larger group has one running tally, since nobody tells thirty rats apart."""
MOST_CONDITIONS = 12
TAKES_CONDITIONS = frozenset({"location", "character", "rated", "equipment", "condition"})

Amount = Annotated[int, Field(ge=-999, le=999)]


class Track(NamedTuple):
    left: int
    most: int


def wear_on(table: Reader, scenario: Scenario, piece: Piece) -> Wear:
    id = line_id(scenario.id, piece.key)
    return table.get(Wear, id) or Wear(id=id, scenario=scenario.id, line=piece.key)


def tracks(note_line: NoteLine, wear: Wear) -> list[Track]:
    """A character's Resilience: a track for each member, or one for them all."""
    if not note_line.resilience:
        return []
    if wear.mob or note_line.count > LARGEST_ROLL_CALL:
        sizes = [note_line.resilience * (1 if wear.mob else note_line.count)]
    else:
        sizes = [note_line.resilience] * note_line.count
    hits = dict(enumerate(wear.hits))
    return [Track(max(0, size - hits.get(member, 0)), size) for member, size in enumerate(sizes)]


def foes_on(table: Reader, wear: Wear, viewer: Viewer) -> list[Member] | None:
    """The foes that a line has become, if it has."""
    return foe_link().members(table, wear.band, viewer) if wear.band else None


def _hits(standing: Iterable[Track]) -> tuple[int, ...]:
    return tuple(track.most - track.left for track in standing)


def _as_mob(group: NoteLine, wear: Wear) -> Wear:
    """The mob has what its average member has, rounded up so that it stands while any of them does."""
    members = tracks(group, wear)
    left = math.ceil(sum(track.left for track in members) / group.count)
    return wear.but(mob=True, hits=_hits([Track(left, group.resilience or 0), *members]))


def one_by_one(group: NoteLine, wear: Wear) -> Wear:
    """The members are as they were, but for what has happened to the mob since."""
    before = wear.but(mob=False, hits=wear.hits[1:])
    [mob], members = tracks(group, wear), tracks(group, before)
    if [mob] == tracks(group, _as_mob(group, before)):
        return before
    gain = mob.left * group.count - sum(track.left for track in members)
    # Hits finish off the weakest first, and healing reaches the fallen last.
    for member, (old, most) in sorted(enumerate(members), key=lambda each: each[1].left, reverse=gain > 0):
        members[member] = Track(min(most, max(0, old + gain)), most)
        gain -= members[member].left - old
    return before.but(hits=_hits(members))


def is_worn(note_line: NoteLine, wear: Wear) -> bool:
    """Whether play has left the line any different from how it is written."""
    used = wear.left not in (None, note_line.most if note_line.left is None else note_line.left)
    is_hit = any(wear.hits) or wear.band is not None
    return used or is_hit or set(as_played(note_line, wear).conditions) != set(note_line.conditions)


def uses_left(note_line: NoteLine, wear: Wear) -> int | None:
    return next((left for left in (wear.left, note_line.left, note_line.most) if left is not None), None)


def as_played(note_line: NoteLine, wear: Wear) -> NoteLine:
    left = note_line.left if wear.left is None else wear.left
    return replace(
        note_line, left=left, conditions=note_line.conditions if wear.conditions is None else wear.conditions
    )


def most_uses(note_line: NoteLine) -> int:
    return 999_999 if note_line.most is None else max(note_line.most, note_line.left or 0)


class Ticked(Line):
    """Seen by whoever can see the line that was ticked."""

    name: str
    revealed: bool

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if self.revealed or viewer.is_gm else None


class ResilienceTicked(Ticked):
    logged_as = "tick_resilience"
    says = "{name}: Resilience {left} of {most}"

    left: int
    most: int


class MobSet(Ticked):
    logged_as = "set_mob"

    mob: bool

    def text(self) -> str:
        return f"{self.name} now count {'as one mob' if self.mob else 'one by one'}"


class UsesTicked(Ticked):
    logged_as = "tick_uses"

    left: int

    def text(self) -> str:
        return f"{self.name}: {counted(self.left, 'use')} left"


class ConditionSet(Ticked):
    logged_as = "set_condition"

    condition: str
    on: bool

    def text(self) -> str:
        change = f"{'Now' if self.on else 'No longer'} {self.condition}"
        return f"{self.name}: {change[0].lower()}{change[1:]}" if self.name else change


class TickResilience(OnALine):
    """Tick `hits` off a character, or with a negative number give them back. `member` counts from 0.

    Once the character has been brought in, this changes the health of its foes.
    """

    type: Literal["tick_resilience"]
    member: int = Field(0, ge=0, lt=MOST_FOES_OF_A_LINE)
    hits: Amount = 1

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table.glance)
        wear = wear_on(table.glance, scenario, piece)
        foes = foes_on(table.glance, wear, actor.viewer)
        if foes is None or wear.band is None:
            return self._tick(table)
        if self.member >= len(foes):
            raise NotNow("no_resilience", f"That line has {counted(len(foes), 'foe')}. Check the screen and try again.")
        return foe_link().hit(table, wear.band, self.member, self.hits)

    def _tick(self, table: Table) -> Line | None:
        scenario, piece = self.find(table)
        wear = wear_on(table, scenario, piece)
        now = tracks(piece.note_line, wear)
        if self.member >= len(now):
            raise NotNow("no_resilience", "There is no such Resilience on that line. Write it in the notes, as [2].")
        old, most = now[self.member]
        left = min(most, max(0, old - self.hits))
        if left == old:
            return None
        now[self.member] = Track(left, most)
        table.put(wear.but(hits=(*_hits(now), *wear.hits[len(now) :])))
        name = clipped(piece.note_line.text) + (f" no. {self.member + 1}" if len(now) > 1 else "")
        revealed = Secrecy(table, scenario).is_revealed(piece) and not foe_link().withholds_health(table.glance, TV)
        return ResilienceTicked(name=name, revealed=revealed, left=left, most=most)


class SetMob(OnALine):
    """Let a group share one Resilience, or give each member their own. Wounds carry over in proportion."""

    type: Literal["set_mob"]
    mob: bool

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table)
        if piece.note_line.count == 1 or not piece.note_line.resilience:
            raise NotNow("not_a_group", "Only a group with Resilience can be a mob. Write it as 3 Dogs [1].")
        wear = wear_on(table, scenario, piece)
        if wear.mob == self.mob:
            return None
        if any(foe.stands for foe in foes_on(table.glance, wear, actor.viewer) or ()):
            raise NotNow("foes_stand", "They have been brought in as they are. Undo that, or wait until none stands.")
        table.put((_as_mob if self.mob else one_by_one)(piece.note_line, wear))
        return MobSet(name=_name(table, piece), revealed=Secrecy(table, scenario).is_revealed(piece), mob=self.mob)


class TickUses(OnALine):
    """Use up some of a piece of equipment, or with a negative number restock it."""

    type: Literal["tick_uses"]
    uses: Amount = 1

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table)
        note_line, wear = piece.note_line, wear_on(table, scenario, piece)
        old = uses_left(note_line, wear)
        if old is None:
            raise NotNow("no_uses", "That line has no uses to count. Write them in the notes, as |Bolts 7/12.")
        left = min(most_uses(note_line), max(0, old - self.uses))
        if left == old:
            return None
        table.put(wear.but(left=left))
        return UsesTicked(name=_name(table, piece), revealed=Secrecy(table, scenario).is_revealed(piece), left=left)


class SetCondition(OnALine):
    """Put a condition on a location, character, rated line or piece of equipment, or take it off."""

    type: Literal["set_condition"]
    condition: Text
    on: bool = True

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table)
        if piece.note_line.kind not in TAKES_CONDITIONS:
            raise NotNow("no_conditions", "Notes and events have no conditions. Put it on a character or location.")
        wear = wear_on(table, scenario, piece)
        old = as_played(piece.note_line, wear).conditions
        known = {folded(each): each for each in (*piece.note_line.conditions, *old)}
        condition = known.get(folded(self.condition)) or _new_condition(self.condition)
        if (condition in old) == self.on:
            return None
        if self.on and len(old) >= max(MOST_CONDITIONS, len(piece.note_line.conditions)):
            raise NotNow("too_many", f"A line has room for {MOST_CONDITIONS} conditions. Take one off first.")
        table.put(wear.but(conditions=(*old, condition) if self.on else tuple(c for c in old if c != condition)))
        revealed = Secrecy(table, scenario).is_revealed(piece)
        name, said = _bearer(table, scenario, piece), clipped(in_public(table, piece, condition))
        return ConditionSet(name=name, revealed=revealed, condition=said, on=self.on)


def _name(table: Reader, piece: Piece) -> str:
    return clipped(in_public(table, piece, piece.note_line.text))


def _bearer(table: Reader, scenario: Scenario, piece: Piece) -> str:
    """A location goes by its name on the screens, which the GM may have changed to keep the written one secret."""
    if piece.note_line.kind == "condition" and piece.owner:
        return _name(table, scenario.script.pieces[piece.owner])
    if piece.note_line.kind in ("condition", "location"):
        location = Secrecy(table.glance, scenario).location_of(piece)
        return location.name if location else ""
    return _name(table, piece)


def _new_condition(typed: str) -> str:
    condition = tidy(typed).removeprefix("(").removesuffix(")").strip()
    if not 0 < len(condition) <= LONGEST_NAME or "(" in condition or ")" in condition:
        raise Malformed("malformed", f"Write a condition in up to {LONGEST_NAME} characters, with no brackets.")
    return condition
