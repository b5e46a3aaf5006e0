"""A battle's dice, and what they come to."""

from dataclasses import replace

from app.rules.battle.battle import Battle
from app.rules.battle.edition import Blow, Recovery, Sum, Throw
from app.rules.battle.roll import BattleRoll, blow_from, recovery_from
from app.views.dice.rolls import Face
from app.views.look import view

_STILL_LOST = "still lost"


@view
class BattleDice:
    id: str
    """For `boost`."""
    faces: tuple[int, ...]
    drawn: tuple[Face, ...]
    """For `die` in `dice/parts.html`."""
    counted: int | None
    """Successes entered from real dice, besides `faces`."""
    total: int
    """A pool's successes, or the d20 with its boosts."""
    real: bool
    boosts: int
    text: str


@view
class Working:
    terms: tuple[tuple[str, int, str], ...]
    """Each a sign, an amount and a label."""
    total: int
    verdict: str
    text: str
    effect: str
    total_label: str = ""
    """For a total that neither the verdict nor the effect explains."""


def _drawn(battle: Battle, face: int) -> Face:
    if battle.dice == "d20":
        return Face("d20", str(face), "")
    return Face(f"d{battle.die}", str(face), "hit" if face >= battle.target else "miss")


def dice_view(battle: Battle, id: str, throw: Throw) -> BattleDice:
    edition = battle.edition
    drawn = tuple(_drawn(battle, face) for face in throw.faces)
    total, text = edition.score(throw), edition.describe(throw)
    return BattleDice(id, throw.faces, drawn, throw.counted, total, throw.real, throw.boosts, text)


def _working(working: Sum, effect: str) -> Working:
    terms = tuple(("−" if term.taken else "+", term.amount, term.label) for term in working.terms)
    return Working(terms, working.total, working.verdict, working.text(), effect)


def blow_working(blow: Blow) -> Working:
    return _working(blow.working, f"own Size −{blow.own_loss}" if blow.own_loss else f"deals {blow.damage or 'none'}")


def recovery_working(recovery: Recovery) -> Working:
    size, working = recovery.size, recovery.working
    effect = f"{-size} more lost" if size < 0 else f"{size or 'nothing'} recovered"
    if working.verdict:
        return _working(working, effect)
    # A pool's sum comes to what stays lost. Successes beyond the loss do nothing, so they are left out of it.
    lost, rolled = working.terms
    working = Sum(terms=(lost, rolled if rolled.amount == size else rolled.but(amount=size, label="recovered")))
    return replace(_working(working, effect), text=f"{working.text()} {_STILL_LOST}", total_label=_STILL_LOST)


def working_of(battle: Battle, roll: BattleRoll) -> Working:
    if roll.purpose == "chaos":
        return blow_working(blow_from(battle, roll))
    return recovery_working(recovery_from(battle, roll))
