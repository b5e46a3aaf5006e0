"""A roll can be asked for a mission while it is being played. The answers suggest how it went, and the GM decides."""

from typing import Literal

from app.rules.asks.ask import Answer, Ask, boosted_rolls, total_of
from app.rules.battle.mission import Mission, MissionAnswer
from app.rules.battle.missions import open_mission
from app.rules.dice.rolls import Roll, SecretRoll
from app.rules.follow_ups import follows
from app.rules.reader import Reader
from app.rules.seat import name_of
from app.rules.table import Table
from app.rules.viewer import Viewer

Verdict = Literal["won", "tied", "lost"]


@follows(Ask)
def _check_missions(table: Table) -> None:
    for ask in table.added(Ask):
        if ask.mission:
            open_mission(table, ask.mission)


@follows(Answer)
def _copy_answers(table: Table) -> None:
    for answer in table.added(Answer):
        ask = table.glance.need(Ask, answer.ask)
        if ask.mission and table.glance.get(Mission, ask.mission):
            table.put(
                MissionAnswer(
                    id=answer.roll,
                    ask=ask.id,
                    asked=ask.serial,
                    name=name_of(table.glance, answer.seat),
                    total=answer.total,
                    success=answer.success,
                    **ask.model_dump(include={"mission", "against", "goal", "private", "hide_goal"}),
                )
            )


@follows(Roll, SecretRoll)
def _follow_boosts(table: Table) -> None:
    """Not by glances: a mission that was settled before a boost must not come back with the old result."""
    for roll in boosted_rolls(table):
        if answer := table.get(MissionAnswer, roll.id):
            table.put(answer.but(total=total_of(roll), success=roll.result.success))
        for answer in table.find(MissionAnswer, "against", roll.id):
            table.put(answer.but(goal=total_of(roll)))


def deciding_answers(table: Reader, mission: str, viewer: Viewer) -> list[MissionAnswer]:
    """The answers to the mission's latest ask that has any. Private ones count for the GM alone."""
    known = [each for each in table.find(MissionAnswer, "mission", mission) if viewer.is_gm or not each.private]
    latest = max((each.asked for each in known), default=None)
    return [each for each in known if each.asked == latest]


def verdict_on(table: Reader, mission: str, viewer: Viewer) -> Verdict | None:
    """How the mission went, judging by the best answer so far. Only a roll against the GM's can tie."""
    answers = deciding_answers(table, mission, viewer)
    if not answers or (answers[0].hide_goal and not viewer.is_gm):
        return None
    if answers[0].against and (goal := answers[0].goal) is not None:
        best = max(each.total for each in answers)
        return "won" if best > goal else "tied" if best == goal else "lost"
    judged = [each.success for each in answers if each.success is not None]
    return None if not judged else "won" if any(judged) else "lost"
