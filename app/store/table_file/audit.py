"""Whether the parts of a file agree with each other, as they would if play had made them."""

import re
from collections import Counter
from typing import cast

from app.rules.game_session import GameSession
from app.rules.invariants import Impossible, check_table
from app.rules.ledger import BANK, POT, is_counter, may_be_overdrawn, net, owner_of
from app.rules.reader import NoSuch, R, Reader
from app.rules.refusal import Refusal
from app.rules.seat import Seat
from app.rules.state import State, in_play
from app.rules.table import SERIALS_A_REVISION
from app.rules.undo import Undone
from app.store.table_file.layout import EXPORTED, damaged
from app.store.table_file.reading import Contents


def audit(contents: Contents) -> State:
    """Gives what is in play, under no code yet."""
    _check_books(contents)
    _check_undos(contents)
    _check_ids(contents)
    _check_sessions(contents)
    playing = {name: in_play(EXPORTED[name], records) for name, records in contents.records.items()}
    state = State("", contents.tag, len(contents.traces), playing, contents.balances)
    try:
        _check_history(contents)
        check_table(state)
    except NoSuch as refusal:
        raise damaged(f"an id in it points nowhere (there is no such {refusal.noun})") from None
    except Impossible as refusal:
        raise damaged(f"it would leave {refusal.what}") from None
    except Refusal as refusal:
        raise damaged(refusal.message) from None
    except Exception:
        raise damaged("its records contradict each other") from None
    return state


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise damaged(otherwise)


def _all(contents: Contents, kind: type[R]) -> list[R]:
    return cast(list[R], contents.records.get(kind.stored_as, []))


def _check_books(contents: Contents) -> None:
    held: Counter[str] = Counter()
    for trace in contents.traces:
        where = f"line {trace.entry.revision} of the log"
        for source, target, _ in trace.transfers:
            _need(source != target and is_counter(source) == is_counter(target), f"{where} makes points out of nothing")
        for account, gain in net(trace.transfers).items():
            held[account] += gain
            _need(is_counter(account) or account in (BANK, POT) or owner_of(account), f"{where} pays nobody")
            _need(held[account] >= 0 or may_be_overdrawn(account), f"{where} spends points that were not there")
    summed = {account: amount for account, amount in held.items() if amount}
    _need(summed == contents.balances, "its balances do not add up to the transfers in its log")


def _check_undos(contents: Contents) -> None:
    entries = [trace.entry for trace in contents.traces]
    struck = Counter(entry.undone_by for entry in entries)
    undos = {entry.revision: entry.line for entry in entries if isinstance(entry.line, Undone)}
    for entry in entries:
        if entry.undone_by is not None:
            sound = entry.undone_by in undos and entry.undone_by > entry.revision and entry.line.undoable
            _need(sound, f"line {entry.revision} of the log is marked undone, and no later line undid it")
    for revision, undo in undos.items():
        sound = struck[revision] == len(undo.lines) and all(line.undoable for line in undo.lines)
        _need(sound, f"line {revision} of the log undoes lines that are not marked undone")


def _check_ids(contents: Contents) -> None:
    """Nothing may carry an id or a serial number that a later move would give out again."""
    newest = len(contents.traces)
    made = re.compile(rf"[a-z]+([0-9]+){contents.tag}[0-9]*")
    records = [record for of_kind in contents.records.values() for record in of_kind]
    records += [record for trace in contents.traces for _, _, record in trace.before if record]
    for record in records:
        match = made.fullmatch(record.id)
        in_time = 0 <= record.serial < (newest + 1) * SERIALS_A_REVISION and not (match and int(match[1]) > newest)
        _need(in_time, f"a {record.noun} in it is newer than the last line of its log")
        _need(match or not isinstance(record, Seat), "a seat in it has an id from another table")
    _need(any(seat.is_gm for seat in _all(contents, Seat)), "it has no GM")


def _check_sessions(contents: Contents) -> None:
    for session in _all(contents, GameSession):
        last = session.started if session.ended is None else session.ended
        _need(1 <= session.started <= last <= len(contents.traces), "a game session in it lies outside its log")
        _need((session.ended is None) == (session.ended_at is None), "a game session in it has only half ended")


def _check_history(contents: Contents) -> None:
    by_id = {name: {record.id: record for record in records} for name, records in contents.records.items()}
    for kind in EXPORTED.values():
        kind.check_history(Reader(by_id, contents.balances))
