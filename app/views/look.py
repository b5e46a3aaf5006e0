"""One viewer's look at a table. It notes what was read, so a view is built again only when that changes."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import eq, is_
from typing import Any, TypeVar, cast, dataclass_transform
from urllib.parse import urlencode

from app.rules.entry import Entry
from app.rules.line import Audience
from app.rules.reader import Reader, kind_of_mark
from app.rules.seat import Seat
from app.rules.state import State
from app.rules.viewer import TV, Viewer

LOG_MARK = "the log"
PRESENCE_MARK = "presence"

V = TypeVar("V")
Common = dict[object, tuple[Any, set[str]]]
"""Public views already built of one state, each with the marks that it read."""


@dataclass_transform(frozen_default=True)
def view(cls: type[V]) -> type[V]:
    """Views are compared and hashed to spare rendering, so they hold tuples and never lists, dicts or records."""
    return dataclass(frozen=True, slots=True)(cls)


def shared(part: V) -> V:
    """One object for all equal small parts of views, since every open screen keeps its own."""
    return cast("V", _first_seen(part))


@lru_cache(maxsize=2048, typed=True)
def _first_seen(part: Hashable) -> Hashable:
    return part


class _Lasting:
    __slots__ = ("_balances", "_kinds", "built", "read")

    def __init__(self, built: object, read: set[str], state: State) -> None:
        self.built = built
        self.read = read
        accounts = {mark for mark in read if mark.startswith("=")}
        self._balances = {mark[1:]: state.balances.get(mark[1:]) for mark in accounts}
        self._kinds = {kind: state.records.get(kind) for kind in map(kind_of_mark, read - accounts)}

    def holds_in(self, state: State) -> bool:
        """A commit copies only the kinds that it writes, so the rest are the very same objects."""
        same_kinds = all(map(is_, map(state.records.get, self._kinds), self._kinds.values()))
        return same_kinds and all(map(eq, map(state.balances.get, self._balances), self._balances.values()))


class Look(Reader):
    def __init__(
        self, state: State, viewer: Viewer, present: frozenset[str] = frozenset(), common: Common | None = None
    ) -> None:
        super().__init__(state.records, state.balances)
        self._state = state
        self._present = present
        self._common = {} if common is None else common
        self.viewer = viewer
        self.code = state.code
        self.tag = state.tag
        self.kept: Any = None
        """Lasts from one building of a region's view to the next, for a view that is costly to build whole."""

    @property
    def glance(self) -> Reader:
        """A screen depends on all that it shows, so here even a glance is noted."""
        return self

    @property
    def me(self) -> Seat | None:
        return self.get(Seat, self.viewer.seat) if self.viewer.seat else None

    @property
    def revision(self) -> int:
        self.read.add(LOG_MARK)
        return self._state.revision

    @property
    def recent(self) -> Mapping[Audience, tuple[Entry, ...]]:
        """The latest log entries for each audience, secret ones included: ask each line's `shown_to`."""
        self.read.add(LOG_MARK)
        return self._state.recent

    @property
    def present(self) -> frozenset[str]:
        self.read.add(PRESENCE_MARK)
        return self._present

    def public(self, build: Callable[["Look"], V]) -> V:
        """A view as the TV sees it, built once for all who look at this moment."""
        if build not in self._common:
            look = Look(self._state, TV, self._present, self._common)
            self._common[build] = (build(look), look.read)
        built, read = self._common[build]
        self.read |= read
        return cast("V", built)

    def lasting(self, build: Callable[["Look"], V], name: str = "") -> V:
        """A costly part of a region's view, built again only once a kind of record or a balance that it read changes.

        Parts are held in `kept`, each by its `name`. It must not read the log or who is present.
        """
        parts: dict[str, _Lasting] = self.kept or {}
        self.kept, kept = parts, parts.get(name)
        if not (kept and kept.holds_in(self._state)):
            look = Look(self._state, self.viewer, self._present, self._common)
            kept = parts[name] = _Lasting(build(look), look.read, self._state)
        self.read |= kept.read
        return cast("V", kept.built)

    def link(self, page: str, **query: object) -> str:
        """The address of `/t/{code}/{page}` for this viewer, relative to their screen so that a path prefix holds.

        The stage is drawn once for the TV and all phones, so its links name no seat: any key in the browser serves.
        """
        query = {"as": self.viewer.seat, **query} if self.viewer.seat else query
        return f"{self.code}/{page}?{urlencode(query)}".rstrip("?")


def nothing(look: Look) -> None:
    """The view of a region that never changes."""
