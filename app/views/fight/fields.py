"""The fight's share of the API's view."""

from app.rules.fight.conditions import Condition
from app.rules.fight.fight import parties
from app.rules.fight.initiative import Afresh
from app.views.fight.order import fight_now, fighters, marks_on
from app.views.look import Look, view


@view
class FighterFields:
    id: str
    name: str
    initiative: int | None
    conditions: tuple[str, ...]


@view
class RunningFields:
    id: str
    round: int
    turn: int
    up: str | None
    """Null while a foe that is hidden from you is."""
    next: str | None
    order: tuple[FighterFields, ...]
    done: tuple[str, ...]
    """Those who have had a turn this round."""
    afresh: bool


@view
class ConditionFields:
    fighter: str
    condition: str
    rounds: int | None
    """How many are left."""


@view
class FightFields:
    fight: RunningFields | None
    conditions: tuple[ConditionFields, ...]
    """On anyone, in the fight or not."""


def _running(look: Look) -> RunningFields | None:
    now, rows = fight_now(look), fighters(look)
    if now is None:
        return None
    return RunningFields(
        id=now.id,
        round=now.round,
        turn=now.turn,
        up=now.up.id if now.up else None,
        next=now.next.id if now.next else None,
        order=tuple(
            FighterFields(row.id, row.name, row.initiative, tuple(mark.word for mark in row.conditions)) for row in rows
        ),
        done=tuple(row.id for row in rows if row.done),
        afresh=look.get(Afresh, now.id) is not None,
    )


def fight_fields(look: Look) -> FightFields:
    marked = {each.bearer for each in look.all(Condition)}
    bearers = [id for id, party in parties(look).items() if id in marked and party.known_to(look.viewer)]
    conditions = tuple(ConditionFields(id, mark.word, mark.rounds) for id in bearers for mark in marks_on(look, id))
    return FightFields(_running(look), conditions)
