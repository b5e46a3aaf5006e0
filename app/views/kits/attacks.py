"""A foe's attacks that wait for a character to fight back."""

from app.rules.dice.rolls import Roll
from app.rules.kits.boxes import Pick
from app.rules.kits.challenges import unanswered_attacks, way_to_fight_back
from app.rules.kits.choosing import foe_kit
from app.rules.kits.figures import Figure, find_figure
from app.rules.kits.kit import Move
from app.rules.kits.moves import attempt, chance_of
from app.rules.kits.sheet import Sheet
from app.views.dice.offers import percent
from app.views.kits.health import plays
from app.views.kits.moves import stand_in_for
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


def _attack(look: Look, roll: Roll) -> Attack | None:
    foe, target = (find_figure(look, str(roll.plan.purpose.get(side)), look.viewer) for side in ("by", "on"))
    if not (foe and target and target.kit == foe_kit(look).key and plays(look, target)):
        return None
    move = way_to_fight_back(look, target)
    if move is None:
        return None
    return Attack(
        id=roll.id,
        foe=foe.id,
        foe_name=foe.name,
        total=roll.score,
        sheet=target.id,
        sheet_name=target.name,
        move=move.key,
        as_seat=stand_in_for(look, target),
        ways=_ways(look, roll, foe, target, move),
        link=look.link("kit/move", sheet=target.id, move=move.key, against=foe.id),
    )


def attacks_to_answer(look: Look) -> tuple[Attack, ...]:
    """Of several by one foe on one character, the oldest is answered first."""
    oldest: dict[tuple[str, str], Attack] = {}
    for attack in filter(None, (_attack(look, roll) for roll in unanswered_attacks(look))):
        oldest.setdefault((attack.foe, attack.sheet), attack)
    return tuple(oldest.values())
