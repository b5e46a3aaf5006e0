"""Points that a higher system holds for a while, such as a contest's stakes."""

from app.rules.reader import Reader
from app.rules.record import Record, kinds_of
from app.rules.table import Table


class Staked(Record):
    """The points on its account count as held."""

    @property
    def is_running(self) -> bool:
        raise NotImplementedError

    def stake_of(self, seat: str) -> int:
        """What calling it off would give back to that seat."""
        raise NotImplementedError

    def call_off(self, table: Table) -> None:
        """The game session is ending, so give the points back."""
        raise NotImplementedError


def all_staked(table: Reader) -> list[Staked]:
    return [record for kind in kinds_of(Staked) for record in table.all(kind)]
