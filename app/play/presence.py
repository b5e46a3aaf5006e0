"""Who is at a table. A hidden tab drops its socket, so this goes by when a seat was last heard from."""

PRESENT_SECONDS = 120


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._untold: dict[str, float] = {}
        self.seats: frozenset[str] = frozenset()

    def hear(self, seat: str, now: float) -> bool:
        """Whether that makes the seat newly present."""
        self._heard[seat] = self._untold[seat] = now
        return seat not in self.seats and self.settle(now)

    def hear_of(self, seat: str, at: float) -> None:
        """From another process. `settle` applies it."""
        self._heard[seat] = max(at, self._heard.get(seat, 0))

    def untold(self) -> dict[str, float]:
        """What other processes have not yet been told."""
        untold, self._untold = self._untold, {}
        return untold

    def settle(self, now: float) -> bool:
        """Whether anyone has come or gone. These times are the wall clock's, which can be set back."""
        self._heard = {seat: at for seat, at in self._heard.items() if abs(now - at) < PRESENT_SECONDS}
        before, self.seats = self.seats, frozenset(self._heard)
        return self.seats != before
