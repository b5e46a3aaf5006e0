"""Making a roll. The tray, locations and kits all come through here."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.dice.free_steps import use_free_step
from app.rules.dice.house_rules import check_real_dice
from app.rules.dice.lines import Rolled
from app.rules.dice.plan import RollPlan, Written
from app.rules.dice.rolls import Roll, SecretRoll, Steps, Theme, check_roll_exists, takes_no_steps
from app.rules.fields import Id, PointsOrNone
from app.rules.formulas.formula import MAX_EXPLOSIONS, Formula
from app.rules.formulas.notation import MAX_DICE, MAX_SIDES
from app.rules.formulas.rolling import check_faces, throw
from app.rules.formulas.steps import Step
from app.rules.line import Line
from app.rules.points.boosts import pay_for_boosts
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.scene.locations import current_location
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.tension.meter import meter_of, spend_tension
from app.rules.words import counted

MOST_WITH_STEPS = 2 * MAX_DICE

Faces = Annotated[
    tuple[Annotated[int, Field(ge=-1, le=MAX_SIDES)], ...], Field(max_length=MOST_WITH_STEPS * (MAX_EXPLOSIONS + 1))
]


def steps_for(
    table: Reader, formula: Formula, theme: Theme | None, tension: int, boosts: int, merit: str = ""
) -> tuple[Steps, ...]:
    """The steps that a roll starts with, each saying what it really changes."""
    asked = [_theme_steps(table, theme)] if theme else []
    if tension:
        secret = meter_of(table) != "public"
        asked.append(Steps(source="tension", count=tension, reason="from tension", effect="", secret=secret))
    if boosts:
        asked.append(Steps(source="boost", count=boosts, reason=f"from {counted(boosts, 'boost')}", effect=""))
    steps = []
    for each in asked:
        before, formula = formula, formula.stepped(each.count)
        moved = formula.dice_count - before.dice_count if formula.step is Step.POOL else each.count
        steps.append(each.but(effect=formula.step.describe(moved)))
    if merit:
        steps.append(Steps.of_merit(merit, formula.step))
        formula = formula.stepped(1)
    if formula.dice_count > MOST_WITH_STEPS:
        raise NotNow("too_many_dice", f"With its steps a roll has {MOST_WITH_STEPS} dice at most. Use fewer.")
    return tuple(steps)


def _theme_steps(table: Reader, theme: Theme) -> Steps:
    location = current_location(table)
    if location is None:
        raise NotNow("no_location", "There is no theme until the GM enters a location. Roll without it.")
    count = location.rank if theme == "with" else -location.rank
    return Steps(source="theme", count=count, reason=f"{theme} the theme of {location.name}", effect="")


class Made(NamedTuple):
    roll: Roll
    line: Rolled


class Rolling(Action):
    """The base of every action that makes an ordinary roll: `return self.roll(table, actor, plan).line`."""

    faces: Faces | None = Field(
        None,
        description="Real dice, with any that steps add. For each kind in turn: those thrown, then rerolls, then "
        "explosions. 0 is 10 on a d10 and 100 on a d%.",
    )
    theme: Theme | None = Field(None, description="Gains or loses the current location's Rank in steps.")
    boosts: PointsOrNone = Field(0, description="Steps bought with the roll, at 1 point each.")
    merit: Id | None = Field(None, description="One of your merits, spent for a free step.")
    target: Id | None = Field(None, description="The seat that the roll is against, who is paid for its boosts.")
    secret: bool = Field(False, description="GM only.")
    tension: bool = Field(False, description="GM only. Spends all the tension on this roll.")

    def plainly(self, faces: tuple[int, ...] | None = None) -> Self:
        """For another roll in the same move, such as the foe's half of an opposed roll: no steps, its own faces."""
        return self.but(faces=faces, theme=None, boosts=0, merit=None, target=None, tension=False)

    def roll(self, table: Table, actor: Seat, plan: RollPlan) -> Made:
        self._check(table, actor, plan)
        merit = use_free_step(table, actor, self.merit) if self.merit else ""
        tension = spend_tension(table) if self.tension else 0
        steps = steps_for(table, plan.read(), self.theme, tension, self.boosts, merit)
        result = throw(plan.read().stepped(*(each.count for each in steps)), table, self.faces)
        paid = self._pay(table, actor)
        roll = (SecretRoll if self.secret or plan.private else Roll)(
            id=table.new_id("r"),
            seat=actor.id,
            who=plan.by or actor.name,
            colour=actor.colour,
            plan=plan,
            steps=steps,
            result=result,
            real=self.faces is not None,
            theme=self.theme,
            target=self.target,
        )
        emptied_meter = self.tension and meter_of(table) == "public"
        return Made(table.put(roll), Rolled.of(table.glance, roll, paid=paid, emptied_meter=emptied_meter))

    def _pay(self, table: Table, actor: Seat) -> str:
        if not self.boosts:
            return ""
        return f"{actor.name} paid {self.boosts} to {pay_for_boosts(table, actor, self.target, self.boosts)}"

    def _check_faces(self, plan: RollPlan) -> None:
        """As far as they can be judged without the table, which decides what theme and tension do to a pool."""
        if self.faces is not None:
            formula = plan.read().stepped(self.boosts + bool(self.merit) if plan.takes_steps else 0)
            check_faces(formula, self.faces, any_number=bool(formula.pool and (self.theme or self.tension)))

    def _check(self, table: Table, actor: Seat, plan: RollPlan) -> None:
        self._check_faces(plan)
        if (self.secret or self.tension) and not table.hand.is_gm:
            raise NotYours("not_yours", "Only the GM can roll in secret or spend the tension.")
        if self.faces is not None:
            check_real_dice(table)
        if self.target:
            table.glance.check_exists(Seat, self.target)
        if plan.opposes:
            check_roll_exists(table.glance, plan.opposes, actor.viewer._replace(is_gm=actor.is_gm or self.secret))
        if not plan.takes_steps and (self.theme or self.tension or self.boosts or self.merit):
            raise takes_no_steps()


class RollDice(Rolling):
    """Roll a formula, such as `2d6+3`, `6d10>=8 vs 2` or `d20 under 12 climb`."""

    type: Literal["roll"]
    who = Who.ANYONE
    formula: Written

    @model_validator(mode="after")
    def _faces_fit(self) -> Self:
        self._check_faces(RollPlan(formula=self.formula))
        return self

    def play(self, table: Table, actor: Seat) -> Line:
        return self.roll(table, actor, RollPlan(formula=self.formula)).line
