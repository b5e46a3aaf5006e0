"""A table in memory, and the one path by which it changes."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.giving_way import let_go
from app.play.followers import Follower, Followers
from app.play.presence import Presence
from app.play.quota import Quota
from app.play.randomness import digest
from app.play.warnings import check_agreed
from app.rules.action import Action, AlreadySo, RecallMore, decide
from app.rules.chance import Dice
from app.rules.change import Change
from app.rules.entry import Trace, entry_id
from app.rules.line import Line
from app.rules.no_change import NoChange
from app.rules.reader import R, Reader
from app.rules.refusal import NoKey, NotNow, Refusal, StorageDown
from app.rules.seats.keys import opened_by
from app.rules.state import State
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.store import history, load
from app.store.rows import Receipt
from app.store.save import Commit
from app.store.store import Store
from app.store.writer import Taken

MOST_RACES = 100
OUT_OF_TOUCH_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Reply:
    entry: str
    """The id of the log line."""
    revision: int
    created: str | None
    """The id of what the action made, if anything."""


def no_key() -> NoKey:
    return NoKey("no_key", "That key does not open this table. Join again, or ask the GM for a new one.")


class OpenTable:
    def __init__(self, state: State, store: Store, dice: Dice, clock: Callable[[], float]) -> None:
        self.state = state
        """Only ever what has been stored."""
        self.code = state.code
        self.store = store
        self.clock = clock
        self.presence = Presence()
        self.quota = Quota()
        self.followers = Followers()
        self.used_at = time.monotonic()
        self.checked_at = time.monotonic()
        """When the store last confirmed that `state` is current."""
        self.gone = False
        self._dice = dice
        self._turn = asyncio.Lock()

    @property
    def reader(self) -> Reader:
        return Reader(self.state.records, self.state.balances)

    @property
    def is_busy(self) -> bool:
        return bool(self.followers) or self._turn.locked()

    @property
    def is_in_touch(self) -> bool:
        """False once we cannot see what other processes commit."""
        return not self.store.database.is_shared or time.monotonic() - self.checked_at < OUT_OF_TOUCH_SECONDS

    def follow(self, follower: Follower) -> None:
        """The table then stays open, and keeps up with other processes, until the last follower leaves."""
        self.followers.add(follower)

    def unfollow(self, follower: Follower) -> None:
        self.followers.remove(follower)
        self.used_at = time.monotonic()

    def viewer(self, key: str) -> Viewer | None:
        return None if self.gone else opened_by(self.reader, digest(key))

    def hear(self, viewer: Viewer) -> None:
        if viewer.seat and self.presence.hear(viewer.seat, self.clock()):
            self.followers.presence_changed()

    async def stored(self, kind: type[R], /, **where: object) -> list[R]:
        """Records of a kind, history included, oldest first."""
        return await self.store.read(history.records, self.code, kind, **where)

    async def refresh(self) -> None:
        """Catch up with the store, where another process may have committed."""
        async with self._turn:
            await self._catch_up()

    async def act(self, key: str, action: Action, *, agreed: str | None = None) -> Reply:
        """Take an action for a key's seat, once however often its id is sent.

        A screen gives `agreed`, blank at first, and so gets `AskFirst` for a move that warns of something.
        """
        sender = self.viewer(key)
        if sender is None:
            raise no_key()

        def rule(table: Table) -> Change:
            _check_key(table, key)
            change = decide(table, sender, action) or self._draft().finish(NoChange(sender=sender.holder))
            if agreed is not None:
                check_agreed(change, agreed)
            return change

        if action.anonymous:
            return await self._commit(rule, None)
        self.hear(sender)
        return await self._commit(rule, Receipt(sender.holder, action.id, _digest_of(action)), slow=action.slow)

    async def change(
        self,
        rule: Callable[[Table], Line],
        actor: str | None = None,
        key: str | None = None,
        *,
        receipt: Receipt | None = None,
        agreed: str | None = None,
        slow: bool = False,
    ) -> Reply:
        """Run a rule that is not an action: a join, a new key, an upload. The caller has checked who `key` is.

        With a `receipt` it counts once, and with `agreed` it asks first, both as an action does.
        A `slow` one is decided on a thread.
        """

        def checked(table: Table) -> Change:
            if key:
                _check_key(table, key)
            change = table.finish(rule(table), actor)
            if agreed is not None:
                check_agreed(change, agreed)
            return change

        return await self._commit(checked, receipt, slow=slow)

    async def _commit(self, rule: Callable[[Table], Change], receipt: Receipt | None, *, slow: bool = False) -> Reply:
        async with self._turn:
            for _ in range(MOST_RACES):
                if reply := await self._attempt(rule, receipt, slow):
                    return reply
        raise StorageDown("table_busy", "The table is too busy just now. Try again in a moment.")

    async def _attempt(self, rule: Callable[[Table], Change], receipt: Receipt | None, slow: bool) -> Reply | None:
        """`None` if memory turned out to be behind, so that the rule must decide again."""
        if self.gone:
            raise no_key()
        try:
            change = await self._decide(rule, slow)
            self.quota.check(change)
        except AlreadySo as already:
            return None if await self._catch_up() else self._reply(already.revision, None)
        except Refusal as refusal:
            if await self._catch_up():
                return None
            if not isinstance(refusal, NoKey) and (reply := await self.first_reply(receipt)):
                return reply
            raise
        try:
            await self.store.commit(Commit(change, receipt))
        except Taken:
            # A repeated id is found out here, by the store's unique index, which spares every other action a read.
            await self._catch_up()
            return await self.first_reply(receipt)
        await self._keep(change)
        return self._reply(change.after.revision, change.created)

    async def _decide(self, rule: Callable[[Table], Change], slow: bool) -> Change:
        recalled: list[Trace] = []
        while True:
            # Only this table need wait while a rule goes through long notes or a long log.
            is_long, known = len(recalled) > history.PAGE, len(recalled)
            try:
                draft = self._draft(recalled)
                return await asyncio.to_thread(rule, draft) if slow or is_long else rule(draft)
            except RecallMore as more:
                recall = more.recall._replace(last=more.recall.last or self.state.revision)
            finally:
                if is_long:
                    await asyncio.to_thread(let_go, recalled)
            recalled = await self.store.read(history.traces, self.code, recall)
            if len(recalled) <= known:
                raise NotNow("cannot_recall", "That part of the log is no longer there.")

    def _draft(self, recalled: Sequence[Trace] = ()) -> Table:
        return Table(self.state, self._dice, self.clock(), recalled)

    async def _keep(self, change: Change) -> None:
        if change.undone:
            # An undo can bring back into play what had passed into history, which only the store knows.
            await self._catch_up()
        else:
            self._become(change.after, [change.trace])

    async def _catch_up(self) -> bool:
        found = await self.store.read(load.catch_up, self.state)
        self.checked_at = time.monotonic()
        if found is None:
            self.gone = True
            self._become(self.state, None)
        elif found.state is not self.state:
            self._become(*found)
        else:
            return False
        return True

    def _become(self, state: State, traces: Sequence[Trace] | None) -> None:
        self.state = state
        self.followers.table_changed(traces)

    async def first_reply(self, receipt: Receipt | None) -> Reply | None:
        """What this was answered before, if its id has been used."""
        if receipt is None:
            return None
        first = await self.store.read(history.first_reply, self.code, receipt)
        if first is None:
            return None
        if first.action_digest != receipt.action_digest:
            raise NotNow("id_reused", "That id was used for a different action. Make up a new id for each action.")
        return self._reply(first.revision, first.created)

    def _reply(self, revision: int, created: str | None) -> Reply:
        return Reply(entry_id(revision, self.state.tag), revision, created)


def _check_key(table: Table, key: str) -> None:
    """Once more, because a key may be revoked while its request waits its turn."""
    if opened_by(table.glance, digest(key)) is None:
        raise no_key()


def _digest_of(action: Action) -> str:
    """Defaults are left out, so a field added by a later release does not change it."""
    said = json.dumps(action.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
    return hashlib.sha256(said.encode()).hexdigest()[:32]
