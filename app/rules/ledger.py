"""Accounts, and the transfers between them.

Points sit in the bank, the pot, or the account of a record (a stash, a threat, a twist). Other counters, such as XP,
are accounts too, named with a leading `#` and filled from an endless supply, so one undo serves both.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

BANK = "bank"
POT = "pot"
SUPPLY = "#"


class Transfer(NamedTuple):
    source: str
    target: str
    amount: int

    def reversed(self) -> "Transfer":
        return Transfer(self.target, self.source, self.amount)


def is_counter(account: str) -> bool:
    return account.startswith(SUPPLY)


def may_be_overdrawn(account: str) -> bool:
    return account in (BANK, SUPPLY)


def owner_of(account: str) -> tuple[str, str] | None:
    """The kind and id of the record that an account belongs to, if it belongs to one."""
    kind, slash, id = account.rpartition("@")[2].partition("/")
    return (kind, id) if slash else None


def net(transfers: Iterable[Transfer]) -> defaultdict[str, int]:
    """What each account gains or loses, all told."""
    gains: defaultdict[str, int] = defaultdict(int)
    for source, target, amount in transfers:
        gains[source] -= amount
        gains[target] += amount
    gains.pop(SUPPLY, None)
    return gains
