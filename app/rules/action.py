"""An action: a move that a seat asks for, with who may take it and the rule that decides it."""

from enum import Enum
from typing import Annotated, Any, ClassVar, NamedTuple, get_args

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.change import Change
from app.rules.fields import Id, storable
from app.rules.game_session import no_session, running_session
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

ACTIONS: dict[str, type["Action"]] = {}


class Who(Enum):
    GM = "the GM"
    PLAYER = "a player"
    ANYONE = "any seat"

    def includes(self, seat: Seat) -> bool:
        return self is Who.ANYONE or (self is Who.GM) == seat.is_gm


class Recall(NamedTuple):
    """The part of the log that a rule needs, as revisions. No `last` means up to the newest."""

    first: int
    last: int | None = None


class RecallMore(Exception):
    """Raised by a rule that finds it needs more of the log than it has; it is run again with that."""

    def __init__(self, recall: Recall) -> None:
        self.recall = recall


class AlreadySo(Exception):
    """Raised by a rule whose effect an earlier entry has had. Nothing changes, and the reply is that entry's."""

    def __init__(self, revision: int) -> None:
        self.revision = revision


class Action(Value):
    who: ClassVar[Who]
    needs_session: ClassVar[bool] = False
    anonymous: ClassVar[bool] = False
    """Nothing may record who took it."""
    slow: ClassVar[bool] = False
    """Its rule can take long enough to hold up other tables, so it is run on another thread."""

    id: Annotated[str, StringConstraints(min_length=1, max_length=64), AfterValidator(storable)] = Field(
        description="Made up by the client. Sending the same one again gets the first reply and changes nothing."
    )
    type: str
    as_seat: Id | None = Field(None, description="The GM acts for this player.")

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name in get_args(cls.model_fields["type"].annotation):
            if ACTIONS.setdefault(name, cls) is not cls:
                raise TypeError(f"Two actions are called {name}")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        """Whether to offer it just now, given that this seat is one `who` may. The rule still has the last word."""
        return True

    def play(self, table: Table, actor: Seat) -> Line | None:
        """The rule. Refuse in the API's order: not yours, no such thing, not now. `None` means nothing to do."""
        raise NotImplementedError


def open_actions(table: Reader, viewer: Viewer) -> tuple[str, ...]:
    if viewer.seat is None:
        return ()
    seat = table.need(Seat, viewer.seat)
    playing = running_session(table) is not None
    return tuple(
        name
        for name, action in ACTIONS.items()
        if action.who.includes(seat) and (playing or not action.needs_session) and action.is_open(table, seat)
    )


def decide(table: Table, sender: Viewer, action: Action) -> Change | None:
    actor = _actor(table.glance, sender, action)
    table.hand = Viewer(actor.id, sender.is_gm)
    playing = not action.needs_session or running_session(table) is not None
    try:
        line = action.play(table, actor)
    except NotNow:
        if playing:
            raise
    # Checked after the rule, so that "not yours" and "no such thing" come first.
    if not playing:
        raise no_session()
    if line is None:
        return None
    if action.anonymous:
        return table.finish(line)
    return table.finish(line, actor.id, stand_in=actor.id != sender.seat)


def _actor(table: Reader, sender: Viewer, action: Action) -> Seat:
    if sender.seat is None:
        raise NotYours("not_yours", "The TV only watches. Make moves from a phone or the GM screen.")
    if action.as_seat and not sender.is_gm:
        raise NotYours("not_yours", "Only the GM can act for someone else.")
    actor = table.need(Seat, action.as_seat or sender.seat)
    if not action.who.includes(actor):
        advice = "That is a player's move. Take it for one of them." if actor.is_gm else "Only the GM can do that."
        raise NotYours("not_yours", advice)
    return actor
