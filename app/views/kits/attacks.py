"""A foe's attacks that wait for a character to fight back, or to avoid them."""

from collections.abc import Iterable
from dataclasses import replace

from app.rules.dice.rolls import Roll
from app.rules.kits.boxes import Pick
from app.rules.kits.challenges import AVOIDED_BY, avoidable_blows, unanswered_attacks, way_to_fight_back
from app.rules.kits.choosing import foe_kit
from app.rules.kits.figures import Figure, find_figure
from app.rules.kits.kit import Aim, Move
from app.rules.kits.moves import attempt, chance_of
from app.rules.kits.sheet import BLANK, Sheet
from app.views.dice.offers import percent
from app.views.dice.rolls import RollView, roll_view
from app.views.kits.health import plays
from app.views.kits.moves import stand_in_for
from app.views.kits.rolls import NextTap, next_taps
from app.views.look import Look, view

MOST_WAYS = 8


@view
class Way:
    """One tap that fights back."""

    label: str
    odds: str
    texts: tuple[tuple[str, str], ...]
    """Its choices, as the fields of a form."""


@view
class Attack:
    id: str
    foe: str
    foe_name: str
    total: str
    sheet: str
    sheet_name: str
    move: str
    as_seat: str | None
    ways: tuple[Way, ...]
    link: str
    against: str | None
    """The foe, if the move is one that is aimed."""
    take: NextTap | None = None
    """For a blow that can be avoided: the tap that lands it."""
    failed: RollView | None = None
    """The try at avoiding it, which a boost may still save."""
    reminder: str = ""


def _ways(look: Look, roll: Roll, foe: Figure, target: Figure, move: Move) -> tuple[Way, ...]:
    """The usual way, and then each choice that differs from it."""
    choices: list[tuple[str, dict[str, str]]] = [("Fight back", {})]
    for box in (box for box in move.asks if isinstance(box, Pick)):
        choices += [(label, {box.key: option}) for option, label in list(box.options.items())[1:]]
    ways: list[Way] = []
    usual = None
    for label, texts in choices[:MOST_WAYS]:
        tried = attempt(look, target, move, foe, Sheet(texts=texts))
        if tried.throw == usual:
            continue
        usual = usual or tried.throw
        chance = chance_of(tried.plan.read(), tried.throw.rival, roll.result.total)
        odds = f"{tried.plan.notation} · {percent(chance)}" if chance is not None else tried.plan.notation
        ways.append(Way(label, odds, tuple((f"texts.{key}", option) for key, option in texts.items())))
    return tuple(ways)


def _sides(look: Look, roll: Roll) -> tuple[Figure, Figure] | None:
    """The foe and its target, if the viewer answers for the target."""
    foe, target = (find_figure(look, str(roll.plan.purpose.get(side)), look.viewer) for side in ("by", "on"))
    return (foe, target) if foe and target and target.kit == foe_kit(look).key and plays(look, target) else None


def _attack(look: Look, roll: Roll, foe: Figure, target: Figure, move: Move, ways: tuple[Way, ...]) -> Attack:
    against = None if move.aim is Aim.NOBODY else foe.id
    return Attack(
        id=roll.id,
        foe=foe.id,
        foe_name=foe.name,
        total=roll.score,
        sheet=target.id,
        sheet_name=target.name,
        move=move.key,
        as_seat=stand_in_for(look, target),
        ways=ways,
        link=look.link("kit/move", sheet=target.id, move=move.key, **({"against": against} if against else {})),
        against=against,
    )


def _opposed(look: Look, roll: Roll) -> Attack | None:
    sides = _sides(look, roll)
    move = way_to_fight_back(look, sides[1]) if sides else None
    return _attack(look, roll, *sides, move, _ways(look, roll, *sides, move)) if sides and move else None


def _avoidable(look: Look, blow: Roll, tried: Roll | None) -> Attack | None:
    sides = _sides(look, blow)
    take = next(iter(next_taps(look, blow)), None) if sides else None
    if not (sides and take and take.to == sides[1].id):
        return None
    foe, target = sides
    moves = target.layout.moves(target.standing(look))
    move = next((each for each in moves if each.key == blow.plan.purpose[AVOIDED_BY]), None)
    if move is None:
        return None
    if tried:
        return replace(_attack(look, blow, foe, target, move, ()), take=take, failed=roll_view(look, tried))
    plan = attempt(look, target, move, None if move.aim is Aim.NOBODY else foe, BLANK).plan
    chance = chance_of(plan.read(), None)
    way = Way(move.label, "" if chance is None else f"{percent(chance)} to avoid it", ())
    return replace(_attack(look, blow, foe, target, move, (way,)), take=take)


def waiting_attacks(look: Look) -> list[Attack]:
    opposed = [_opposed(look, roll) for roll in unanswered_attacks(look)]
    return [*filter(None, (*opposed, *(_avoidable(look, *each) for each in avoidable_blows(look))))]


def first_in_line(attacks: Iterable[Attack]) -> tuple[Attack, ...]:
    """Where the same roll would answer several, it answers the oldest, so only that one is offered."""
    oldest: dict[tuple[str, str, str | None], Attack] = {}
    for attack in attacks:
        oldest.setdefault((attack.sheet, attack.move, attack.against), attack)
    return tuple(oldest.values())


def attacks_to_answer(look: Look) -> tuple[Attack, ...]:
    return first_in_line(waiting_attacks(look))
