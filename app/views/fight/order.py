"""The order of the fight, as one viewer may know it."""

from dataclasses import replace

from app.rules.fight.conditions import Condition, conditions_on
from app.rules.fight.fight import Party, Side, running_fight
from app.rules.fight.order import order_of
from app.rules.fight.turn import Going, could_be_up, following, going
from app.rules.kits.figures import effect_text
from app.rules.seat import Seat
from app.views.kits.health import HealthView, health_view
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class Who:
    id: str
    name: str
    side: Side
    player: Person | None


@view
class Now:
    id: str
    round: int
    turn: int
    up: Who | None
    busy: bool
    """A foe that is hidden from this viewer is up."""
    next: Who | None


@view
class Mark:
    word: str
    rounds: int | None
    """How many are left."""
    until: str


@view
class Row:
    id: str
    name: str
    side: Side
    player: Person | None
    character: str
    down: bool
    secret: bool
    health: HealthView | None
    conditions: tuple[Mark, ...]
    effects: tuple[str, ...]
    initiative: int | None = None
    up: bool = False
    next: bool = False
    done: bool = False


def is_fighting(look: Look) -> bool:
    return running_fight(look) is not None


def as_it_stands(look: Look) -> Going | None:
    """With every secret in it, so it is only for building views from."""
    return look.public(going)


def is_my_turn(look: Look) -> bool:
    seat = look.viewer.seat
    stands = as_it_stands(look) if seat and could_be_up(look, seat) else None
    return stands is not None and stands.up == seat


def _player(look: Look, party: Party) -> Person | None:
    return person(look.need(Seat, party.id)) if party.side == "player" else None


def _who(look: Look, party: Party | None) -> Who | None:
    return party and Who(party.id, party.name, party.side, _player(look, party))


def _now(look: Look) -> Now | None:
    now = as_it_stands(look)
    if now is None:
        return None
    known = {id: party for id, party in now.order.parties.items() if party.known_to(look.viewer)}
    up, after = known.get(now.up or ""), following(look, known.values(), (*now.turn.done, now.up)).party
    busy = up is None and now.up is not None
    return Now(now.turn.id, now.turn.round, now.turn.number, _who(look, up), busy, _who(look, after))


def fight_now(look: Look) -> Now | None:
    stands = as_it_stands(look) if look.viewer.is_gm else None
    knows_more = stands and any(party.secret for party in stands.order.parties.values())
    return _now(look) if knows_more else look.public(_now)


def _mark(look: Look, condition: Condition, now: Going | None) -> Mark:
    awaited = now.order.parties.get(condition.until or "") if now else None
    until = awaited.name if awaited and awaited.known_to(look.viewer) else ""
    return Mark(condition.word, condition.rounds_left(now), until)


def marks_on(look: Look, bearer: str) -> tuple[Mark, ...]:
    conditions = conditions_on(look, bearer)
    now = as_it_stands(look) if any(each.is_timed for each in conditions) else None
    return tuple(_mark(look, each, now) for each in conditions if not each.has_run_out(now))


def row_of(look: Look, party: Party, marks: tuple[Mark, ...]) -> Row:
    """Only for one that the viewer knows of, and without their part in the round."""
    figure = party.figure(look)
    health = health_view(look, figure) if figure else None
    return Row(
        id=party.id,
        name=party.name,
        side=party.side,
        player=_player(look, party),
        character=figure.name if figure and party.side == "player" else "",
        down=health is not None and health.down,
        secret=party.secret,
        health=health,
        conditions=marks,
        effects=tuple(effect_text(figure.kit, *each) for each in sorted(figure.effects.items())) if figure else (),
    )


class _Rows:
    """Each fighter's row apart from the turn, and the forms that turns have given it."""

    def __init__(self, look: Look) -> None:
        order = order_of(look)
        self.plain = [
            replace(row_of(look, party, ()), initiative=order.numbers.get(id))
            for id, party in order.parties.items()
            if party.known_to(look.viewer)
        ]
        self._latest: dict[str, tuple[object, Row]] = {}

    def dressed(self, row: Row, up: bool, next: bool, done: bool, marks: tuple[Mark, ...]) -> Row:
        dress, latest = (up, next, done, marks), self._latest.get(row.id)
        if latest is None or latest[0] != dress:
            latest = self._latest[row.id] = (dress, replace(row, up=up, next=next, done=done, conditions=marks))
        return latest[1]


def fighters(look: Look) -> tuple[Row, ...]:
    stands, now = as_it_stands(look), fight_now(look)
    if not (stands and now):
        look.kept = None
        return ()
    rows, marked = look.lasting(_Rows), {each.bearer for each in look.all(Condition)}
    after, done = now.next and now.next.id, stands.turn.done
    return tuple(
        rows.dressed(
            row,
            row.id == stands.up,
            row.id == after,
            row.id in done,
            marks_on(look, row.id) if row.id in marked else (),
        )
        for row in rows.plain
    )
