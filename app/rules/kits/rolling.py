"""Rolling from a sheet."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.dice.making import Faces, Made, Rolling
from app.rules.dice.rolls import Roll
from app.rules.fields import Id
from app.rules.formulas.rolling import Result
from app.rules.kits.boxes import illegal
from app.rules.kits.challenges import AVOIDED_BY, AVOIDS, attack_answered, blow_avoided, has_a_choice
from app.rules.kits.counters import count
from app.rules.kits.deeds import Purpose, check_can_take, do
from app.rules.kits.figures import Character, Figure, need_figure, need_own
from app.rules.kits.kit import Deed, Move, Throw
from app.rules.kits.moves import Attempt, attempt, need_move, plan_of
from app.rules.kits.outcomes import Played, Shifted
from app.rules.kits.writing import Writing
from app.rules.line import Line
from app.rules.refusal import NotYours
from app.rules.seat import Seat, gm_of
from app.rules.table import Table


class SheetRolling(Rolling):
    def check_no_dice_asked(self) -> None:
        if self.faces is not None or self.theme or self.boosts or self.merit or self.tension:
            raise illegal("Nothing is rolled for that, so leave out the dice and the steps.")


def _noted(deed: Deed | None, figure: Figure, other: Figure | None) -> dict[str, str | int]:
    if deed is None:
        return {"kit": figure.kit, "by": figure.id}
    return Purpose(**deed.model_dump(), kit=figure.kit, by=figure.id, on=other.id if other else "").noted()


def _avoiding(table: Table, figure: Figure, move: Move, tried: Attempt) -> dict[str, str]:
    """What to note on a blow that a character can avoid, or on their try at that."""
    if tried.throw.avoided_by and tried.other and tried.other.owner:
        return {AVOIDED_BY: tried.throw.avoided_by}
    blow = blow_avoided(table.glance, figure, move, tried.other)
    return {AVOIDS: table.need(Roll, blow.id).id} if blow else {}


class KitRoll(SheetRolling, Writing):
    """Make one of a sheet's `moves`, with `numbers` and `texts` for what it asks. A hidden foe's rolls are secret."""

    type: Literal["kit_roll"]
    who = Who.ANYONE
    sheet: Id
    move: Id
    against: Id | None = Field(None, description="The character or foe that it is aimed at.")
    rival_faces: Faces | None = Field(None, description="Real dice for the other side of an opposed roll.")
    waits: bool = Field(
        False,
        description="For a foe's opposed attack on a character who has a choice of skill: roll only the foe's half. "
        "That character's next opposed move against the foe is the other half.",
    )

    def play(self, table: Table, actor: Seat) -> Line:
        hand = table.hand
        if self.secret and not hand.is_gm:
            raise NotYours("not_yours", "Only the GM can roll in secret.")
        figure = need_own(table, self.sheet, hand)
        other = need_figure(table, self.against, hand) if self.against else None
        move = need_move(figure, figure.standing(table), self.move)
        tried = attempt(table, figure, move, other, self.given)
        if self.rival_faces is not None and tried.throw.rival is None:
            raise illegal("Nobody rolls against that move, so leave out the other side’s dice.")
        costs = pay(table, figure, self.move, tried.throw)
        if tried.throw.formula:
            return self._roll(table, actor, figure, move, tried).but(outcomes=costs)
        self.check_no_dice_asked()
        deed, target = tried.throw.deed, tried.other
        assert deed and target
        check_can_take(deed, target, hand)
        done = do(table, deed, need_figure(table, target.id, hand), Result((), 0))
        # Damage from a hidden foe is felt, but its source is not named.
        source = () if figure.secret and not target.secret else (f"{figure.name}: {tried.plan.label}",)
        return Played(notes=source, outcomes=(*costs, done), secret=target.secret)

    def _roll(self, table: Table, actor: Seat, figure: Figure, move: Move, tried: Attempt) -> Played:
        throw, plan, other = tried
        secret = self.secret or figure.secret or bool(other and other.secret)
        purpose = _noted(throw.deed, figure, other) | {"move": self.move}
        if not secret:
            purpose |= _avoiding(table, figure, move, tried)
        answered = self._attack_answered(table, figure, tried)
        waits = not secret and self._waits_for_an_answer(table, figure, tried)
        rival = None if answered or waits else self._rivals_half(table, figure, tried, secret)
        if waits and other:
            purpose |= {"on": other.id, "awaits": 1}
        theirs = rival.roll if rival else answered
        plan = plan.but(purpose=purpose, opposes=theirs and theirs.id)
        opposed = other and other.owner != actor.id and (throw.rival or (throw.deed and throw.deed.does == "harm"))
        target = self.target or (other.owner if other and opposed else None)
        made = self.but(secret=secret, target=target).roll(table, actor, plan)
        table.created = made.roll.id
        return Played(rolls=(made.line, rival.line) if rival else (made.line,), secret=secret)

    def _attack_answered(self, table: Table, figure: Figure, tried: Attempt) -> Roll | None:
        if self.secret or self.rival_faces is not None:
            return None
        attack = attack_answered(table.glance, figure, tried)
        return attack and table.need(Roll, attack.id)

    def _waits_for_an_answer(self, table: Table, figure: Figure, tried: Attempt) -> bool:
        if not (self.waits and tried.throw.rival and tried.other) or self.rival_faces is not None:
            return False
        return figure.owner is None and has_a_choice(table, tried.other)

    def _rivals_half(self, table: Table, figure: Figure, tried: Attempt, secret: bool) -> Made | None:
        rival, other = tried.throw.rival, tried.other
        if rival is None or other is None:
            return None
        # The roll is the other side's own, so it is they who can boost it.
        seat = table.glance.need(Seat, other.owner) if other.owner else gm_of(table)
        plan = plan_of(rival, other, rival.label).but(purpose=_noted(rival.deed, other, figure))
        rolling = self.plainly(self.rival_faces).but(secret=secret, target=figure.owner)
        return rolling.roll(table, seat, plan)


def pay(table: Table, figure: Figure, move: str, throw: Throw) -> tuple[Line, ...]:
    """What the move costs, whether or not it comes off."""
    outcomes: list[Line] = [count(table, figure, key, -cost) for key, cost in throw.spends.items() if cost]
    if shifts := tuple((key, amount) for key, amount in throw.shifts.items() if amount):
        outcomes.append(Shifted(name="", secret=figure.secret, kit=figure.kit, shifts=shifts))
    after = figure.shifted(throw.shifts)
    if isinstance(after, Character) and after.called == move:
        after = after.but(called="")
    if after != figure:
        table.put(after)
    return tuple(outcomes)
