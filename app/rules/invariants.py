"""What holds at every table after every commit, whichever rule made it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from app.rules.entry import Write
from app.rules.ledger import Transfer, is_counter, may_be_overdrawn, owner_of
from app.rules.reader import R, Reader
from app.rules.record import KINDS, Record
from app.rules.refusal import NotNow
from app.rules.state import State

Check = Callable[[R, Reader], None]

_MORE_CHECKS: defaultdict[str, list[Check[Any]]] = defaultdict(list)


class Impossible(NotNow):
    """Play could not have made this table. `what` finishes the sentence "That would leave ..."."""

    def __init__(self, what: str) -> None:
        super().__init__("impossible", f"That would leave {what}, so nothing was changed.")
        self.what = what


def must(holds: object, what: str) -> None:
    """For `Record.check`."""
    if not holds:
        raise Impossible(what)


def also_checks(kind: type[R]) -> Callable[[Check[R]], Check[R]]:
    """Adds to a kind's own `check`, from a file that is built on that kind and so cannot be imported by it."""

    def register(check: Check[R]) -> Check[R]:
        _MORE_CHECKS[kind.stored_as].append(check)
        return check

    return register


def _check_record(record: Record, table: Reader) -> None:
    record.check(table)
    for check in _MORE_CHECKS.get(record.stored_as, ()):
        check(record, table)


def check_change(after: State, writes: Sequence[Write], transfers: Sequence[Transfer], *, whole: bool) -> None:
    for source, target, amount in transfers:
        must(amount > 0 and source != target, "a transfer that moves nothing")
        must(is_counter(source) == is_counter(target), "points made out of nothing")
    if whole:
        check_table(after)
        return
    _check_kinds(after, {write.kind for write in writes})
    removed = any(write.record is None for write in writes)
    _check_accounts(after, after.balances if removed else {account for each in transfers for account in each[:2]})
    table = Reader(after.records, after.balances)
    for write in writes:
        if write.record:
            _check_record(write.record, table)


def check_table(state: State) -> None:
    _check_kinds(state, state.records)
    _check_accounts(state, state.balances)
    points = sum(amount for account, amount in state.balances.items() if not is_counter(account))
    must(points == 0, "balances that do not add up")
    table = Reader(state.records, state.balances)
    for records in state.records.values():
        for record in records.values():
            _check_record(record, table)


def _check_kinds(state: State, kinds: Iterable[str]) -> None:
    for name in kinds:
        kind = KINDS[name]
        if len(state.records.get(name, ())) > kind.most:
            message = f"A table has room for {kind.most} {name.replace('_', ' ')}. Remove one to make room."
            raise NotNow("table_full", message)


def _check_accounts(state: State, accounts: Iterable[str]) -> None:
    for account in accounts:
        if balance := state.balances.get(account, 0):
            must(balance > 0 or may_be_overdrawn(account), "an account overdrawn")
            if owner := owner_of(account):
                must(owner[1] in state.records.get(owner[0], ()), "points with nothing to hold them")
