"""The dice pool edition: count successes on six dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import comb

from app.rules.battle.edition import Blow, Recovery, Sum, Term, Throw
from app.rules.chance import Dice
from app.rules.formulas.steps import Step
from app.rules.refusal import NotNow
from app.rules.words import counted


@dataclass(frozen=True)
class Pool:
    die: int
    target: int

    chaos_dice = 6
    takes_modifier = False

    @property
    def title(self) -> str:
        return f"dice pool, d{self.die} at {self.target}+"

    @property
    def factor_names(self) -> Mapping[str, str]:
        return {"morale": "The Way", "weapons": "Steel"}

    def casualty_dice(self, loss: int, won: bool) -> int:
        return loss * (2 if won else 1)

    def results(self, count: int) -> range:
        return range(count + 1)

    def roll(self, dice: Dice, count: int) -> Throw:
        return Throw(faces=tuple(dice.roll(self.die) for _ in range(count)))

    def enter(self, result: int, count: int) -> Throw:
        if result not in self.results(count):
            dice = counted(count, "die", "dice")
            raise NotNow("impossible_dice", f"{dice} cannot show {result} successes. Enter 0 to {count}.")
        return Throw(counted=result, real=True)

    def boost(self, throw: Throw, dice: Dice, face: int | None) -> Throw:
        if face == 0 and self.die == 10:  # A real d10 prints its ten as 0.
            face = 10
        if face is not None and not 1 <= face <= self.die:
            raise NotNow("impossible_dice", f"A d{self.die} cannot show {face}. Enter 1 to {self.die}.")
        extra = self.roll(dice, Step.POOL.worth).faces if face is None else (face,)
        return throw.but(faces=throw.faces + extra, boosts=throw.boosts + 1, real=throw.real or face is not None)

    def score(self, throw: Throw) -> int:
        return (throw.counted or 0) + sum(face >= self.target for face in throw.faces)

    def describe(self, throw: Throw) -> str:
        successes, faces = counted(self.score(throw), "success", "successes"), ", ".join(map(str, throw.faces))
        if throw.counted is None:
            return f"{successes} ({faces})"
        return f"{successes} ({throw.counted} counted, then {faces})" if faces else successes

    def blow(self, throw: Throw, offence: int, defence: int) -> Blow:
        working = Sum(
            terms=(
                Term(amount=self.score(throw), label="rolled"),
                Term(amount=offence, label="offence"),
                Term(amount=defence, label="defence", taken=True),
            )
        )
        return Blow(working=working, damage=max(0, working.total))

    def recovery(self, throw: Throw, loss: int, won: bool, modifier: int) -> Recovery:
        successes = self.score(throw)
        terms = (Term(amount=loss, label="lost"), Term(amount=successes, label="rolled", taken=True))
        return Recovery(working=Sum(terms=terms), size=min(successes, loss))

    def chaos_chances(self) -> Mapping[Throw, float]:
        dice, hit, miss = self.chaos_dice, (self.die - self.target + 1) / self.die, (self.target - 1) / self.die
        return {Throw(counted=hits): comb(dice, hits) * hit**hits * miss ** (dice - hits) for hits in range(dice + 1)}
