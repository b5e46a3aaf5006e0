"""The things on a table. Declaring a kind of record is all that storage, undo and export need."""

from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from app.rules.ledger import SUPPLY
from app.rules.refusal import Refusal

if TYPE_CHECKING:
    from app.rules.entry import Trace
    from app.rules.reader import Reader
    from app.rules.table import Table

MOST_OF_A_KIND = 500
ONLY = "only"

KINDS: dict[str, type["Record"]] = {}


class Value(BaseModel):
    """A frozen piece of data: a record, a log line, an action, or a part of one."""

    model_config = ConfigDict(frozen=True, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Record(Value):
    stored_as: ClassVar[str]
    """The kind's name and its SQL table: a plural noun."""
    noun: ClassVar[str]
    """What players call one, for refusals."""
    most: ClassVar[int] = MOST_OF_A_KIND
    latest: ClassVar[int | None] = None
    """Set for a kind that piles up: only this many of the newest are in play, and the rest are history."""
    holds_for_seat: ClassVar[bool] = False
    """Whether the points on it belong to the seat whose id it shares."""
    found_by: ClassVar[tuple[str, ...]] = ()
    """The attributes that `find` can search. A search depends only on the records that match it."""
    counters: ClassVar[tuple[str, ...]] = ()
    """The names that `counter` takes. Removing the record empties them."""
    exported: ClassVar[bool] = True
    past_exported: ClassVar[bool] = True
    """False where the earlier values kept for undo are secret from the GM. An export has null in their place."""

    id: str
    serial: int = 0
    """Orders a kind by age. The table sets it."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "stored_as" in cls.__dict__ and KINDS.setdefault(cls.stored_as, cls) is not cls:
            raise TypeError(f"Two kinds of record are stored as {cls.stored_as}")

    @classmethod
    def account_of(cls, id: str) -> str:
        return f"{cls.stored_as}/{id}"

    @property
    def account(self) -> str:
        """Where the points on this record sit."""
        return f"{self.stored_as}/{self.id}"

    def counter(self, name: str) -> str:
        return f"{SUPPLY}{name}@{self.account}"

    def check(self, table: "Reader") -> None:
        """Raise a refusal if play could not have left this record on this table: an id points nowhere, say.

        It runs on every record that a move writes, and on all in play after an undo or an import.
        """

    @classmethod
    def check_history(cls, stored: "Reader") -> None:
        """Like `check`, for an import, of all that is stored of this kind: `stored` has history in it too."""

    def export_refusal(self, table: "Reader") -> Refusal | None:
        """Why the table cannot be exported while this is in play, if it cannot: it is a secret from the GM, say."""
        return None

    def seat_leaves(self, table: "Table", seat: str) -> None:
        """Tidy up after a seat that is being removed."""

    def seat_returns(self, table: "Table", removal: "Trace") -> None:
        """A record that went with a seat comes back with it as it was, if it still fits, unless it overrides this."""


class Single(Record):
    """A kind of which a table has one. Every field has a default, which holds until it is first put."""

    id: str = ONLY


Base = TypeVar("Base", bound=Record)


def kinds_of(base: type[Base]) -> list[type[Base]]:
    """The stored kinds that derive from `base`. It is how a system finds those of the systems above it."""
    return [kind for kind in KINDS.values() if issubclass(kind, base)]
