"""The d20 edition, written for HELLAS: one die, read on a table of five results."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.battle.edition import Blow, Recovery, Sum, Term, Throw
from app.rules.chance import Dice
from app.rules.formulas.steps import Step
from app.rules.refusal import NotNow

A_POINT_OF_STRENGTH = 2
FOR_WINNING = 5


class Degree(NamedTuple):
    name: str
    damage: int
    own_loss: int = 0


CRITICAL_FAILURE = Degree("critical failure", 0, own_loss=1)
FAILURE = Degree("failure", 0)
PARTIAL_SUCCESS = Degree("partial success", 1)
SUCCESS = Degree("success", 2)
CRITICAL_SUCCESS = Degree("critical success", 3)


def degree_of(total: int) -> Degree:
    ladder = ((20, CRITICAL_SUCCESS), (11, SUCCESS), (6, PARTIAL_SUCCESS), (1, FAILURE))
    return next((degree for least, degree in ladder if total >= least), CRITICAL_FAILURE)


def _read(throw: Throw, *terms: Term) -> tuple[Sum, Degree]:
    boost = [Term(amount=Step.D20_TOTAL.apply(0, throw.boosts), label="boost")] if throw.boosts else []
    working = Sum(terms=(Term(amount=sum(throw.faces), label="rolled"), *boost, *terms))
    degree = degree_of(working.total)
    return working.but(verdict=degree.name), degree


@dataclass(frozen=True)
class D20:
    title = "d20"
    chaos_dice = 1
    takes_modifier = True

    @property
    def factor_names(self) -> Mapping[str, str]:
        return {"morale": "Psyche", "weapons": "Spear"}

    def casualty_dice(self, loss: int, won: bool) -> int:
        return 1

    def results(self, count: int) -> range:
        return range(1, 21)

    def roll(self, dice: Dice, count: int) -> Throw:
        return Throw(faces=(dice.roll(20),))

    def enter(self, result: int, count: int) -> Throw:
        if result not in self.results(count):
            raise NotNow("impossible_dice", f"A d20 cannot show {result}. Enter 1 to 20.")
        return Throw(faces=(result,), real=True)

    def boost(self, throw: Throw, dice: Dice, face: int | None) -> Throw:
        if face is not None:
            raise NotNow("impossible_dice", "A boost adds to a d20, and rolls no extra die. Leave the face out.")
        return throw.but(boosts=throw.boosts + 1)

    def score(self, throw: Throw) -> int:
        return Step.D20_TOTAL.apply(sum(throw.faces), throw.boosts)

    def describe(self, throw: Throw) -> str:
        face = sum(throw.faces)
        return f"{self.score(throw)} ({face} {Step.D20_TOTAL.describe(throw.boosts)})" if throw.boosts else str(face)

    def blow(self, throw: Throw, offence: int, defence: int) -> Blow:
        working, degree = _read(
            throw,
            Term(amount=offence * A_POINT_OF_STRENGTH, label="offence"),
            Term(amount=defence * A_POINT_OF_STRENGTH, label="defence", taken=True),
        )
        return Blow(working=working, damage=degree.damage, own_loss=degree.own_loss)

    def recovery(self, throw: Throw, loss: int, won: bool, modifier: int) -> Recovery:
        terms = [Term(amount=FOR_WINNING, label="as winner" if won else "as loser", taken=not won)]
        if modifier:
            terms.append(Term(amount=abs(modifier), label="from the GM", taken=modifier < 0))
        working, degree = _read(throw, *terms)
        # Half of a loss of 1 is nothing, and a success must not recover less than a partial one.
        half = max(1, loss // 2)
        sizes = {CRITICAL_FAILURE: -1, FAILURE: 0, PARTIAL_SUCCESS: 1, SUCCESS: half, CRITICAL_SUCCESS: loss}
        return Recovery(working=working, size=min(sizes[degree], loss))

    def chaos_chances(self) -> Mapping[Throw, float]:
        return {Throw(faces=(face,)): 1 / 20 for face in self.results(1)}
