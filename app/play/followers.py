"""Whoever keeps up with an open table: its screens, and each stream of its log."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from app.rules.entry import Trace


class Follower(Protocol):
    """Keeps up with an open table. The next commit waits while it is told, so it takes note and works later."""

    revision: int
    """How far it has got. Each goes at its own pace, and the table waits for none."""

    def table_changed(self, traces: Sequence[Trace] | None) -> None:
        """`None` if anything may have changed."""

    def presence_changed(self) -> None: ...


F = TypeVar("F", bound=Follower)


class Followers:
    def __init__(self) -> None:
        self._all: list[Follower] = []

    def __iter__(self) -> Iterator[Follower]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def add(self, follower: Follower) -> None:
        self._all.append(follower)

    def remove(self, follower: Follower) -> None:
        self._all.remove(follower)

    def of_kind(self, kind: type[F]) -> list[F]:
        return [follower for follower in self._all if isinstance(follower, kind)]

    def table_changed(self, traces: Sequence[Trace] | None) -> None:
        """With `None`, every screen is drawn again, which also serves for a change that is no commit."""
        for follower in self._all:
            follower.table_changed(traces)

    def presence_changed(self) -> None:
        for follower in self._all:
            follower.presence_changed()
