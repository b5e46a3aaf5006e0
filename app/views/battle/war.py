"""The war: how each army has fared, and the missions that each player went on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from app.rules.battle.army import Army, known_armies
from app.rules.battle.battle import Battle, factor_name, running_battle
from app.rules.battle.factors import SIDES, enemy_of
from app.rules.battle.mission import PastMission
from app.rules.battle.recruiting import Recruitment
from app.rules.fields import folded
from app.rules.seat import Seat
from app.views.battle.chart import Chart, chart
from app.views.look import Look, view

MOST_LABELS = 7


@view
class Step:
    """One change in an army's troops."""

    kind: Literal["battle", "recruiting", "correction"]
    before: int
    after: int
    at: float | None = None
    """Unknown for a correction, which shows only as a gap between two other steps."""
    words: str = ""
    """A battle's own name, or the reason for recruiting."""
    battle: str = ""
    enemy: str = ""
    result: Literal["won", "lost", "drawn"] = "drawn"
    reserve: bool = False
    secret: bool = False


@view
class ArmyStory:
    id: str
    name: str
    colour: int
    troops: int
    standing: Literal["known", "secret", "fighting", "gone"]
    """To a player, an army that has been made secret again is just as gone as one that was disbanded."""
    steps: tuple[Step, ...]
    chart: Chart | None


@view
class MissionStory:
    text: str
    fate: str
    factor: str
    side: str
    battle: str
    title: str
    reported: bool
    round: int


@view
class PlayerStory:
    name: str
    missions: tuple[MissionStory, ...]


@view
class War:
    armies: tuple[ArmyStory, ...]
    players: tuple[PlayerStory, ...]
    """In the order of the alphabet, as there is no ranking."""


def _battle_steps(battle: Battle) -> Iterator[tuple[str, Step]]:
    for side in SIDES:
        force, enemy = battle.forces[side], battle.forces[enemy_of(side)]
        for army, survivors in zip(force.armies, force.survivors_by_army, strict=True):
            step = Step(
                kind="battle",
                before=army.troops,
                after=survivors,
                at=battle.started_at,
                words=battle.name,
                battle=battle.id,
                enemy=enemy.title,
                result="drawn" if battle.winner is None else "won" if battle.winner == side else "lost",
                reserve=bool(army.joined),
            )
            yield army.army, step


def _steps_by_army(battles: Sequence[Battle], recruitments: Sequence[Recruitment]) -> dict[str, list[Step]]:
    began = {battle.id: battle.serial for battle in battles}
    dated = [
        ((battle.serial, 1), *each) for battle in battles if battle.phase == "over" for each in _battle_steps(battle)
    ]
    for each in recruitments:
        step = Step("recruiting", each.troops_before, each.troops_after, each.at, each.reason, secret=each.secret)
        # A reserve that recruits while a battle runs takes those troops into it.
        dated.append(((began.get(each.during or "", each.serial), 0), each.army, step))
    steps = defaultdict(list)
    for _, army, step in sorted(dated, key=lambda each: each[0]):
        steps[army].append(step)
    return steps


def _joined_up(steps: Sequence[Step], troops_now: int | None) -> tuple[Step, ...]:
    """Whatever battles and recruiting do not account for is shown as a correction, so the figures add up."""
    joined = []
    for step, following in zip(steps, [*(step.before for step in steps[1:]), troops_now], strict=False):
        joined.append(step)
        if following is not None and following != step.after:
            joined.append(Step("correction", step.after, following))
    return tuple(joined)


def _chart(steps: Sequence[Step]) -> Chart | None:
    if not steps:
        return None
    later = ((str(number), [step.after]) for number, step in enumerate(steps, 1))
    return chart([("Start", [steps[0].before]), *later], MOST_LABELS)


def _story(army: Army, steps: Sequence[Step], fighting: Sequence[str], *, to_date: bool) -> ArmyStory:
    joined = _joined_up(steps, army.troops if to_date else None)
    return ArmyStory(
        id=army.id,
        name=army.name,
        colour=army.colour,
        troops=joined[-1].after if joined else army.troops,
        standing="secret" if army.secret else "fighting" if to_date and army.id in fighting else "known",
        steps=joined,
        chart=_chart(joined),
    )


def _armies(
    look: Look, battles: Sequence[Battle], steps: dict[str, list[Step]], *, to_date: bool
) -> Iterator[ArmyStory]:
    running = running_battle(look)
    known = {army.id: army for army in known_armies(look, look.viewer)}
    for army in known.values():
        if to_date or army.id in steps:
            yield _story(army, steps.get(army.id, ()), running.army_ids if running else (), to_date=to_date)
    fielded = {army.army: army for battle in battles for force in battle.forces for army in force.armies}
    for id, gone in fielded.items():
        if id not in known and id in steps:
            joined = _joined_up(steps[id], None)
            yield ArmyStory(id, gone.name, gone.colour, joined[-1].after, "gone", joined, _chart(joined))


def _volunteers(look: Look, mission: PastMission) -> list[str]:
    """By today's names, where the mission kept their seats and those are still at the table."""
    seats = [look.get(Seat, id) for id in mission.seats] or [None] * len(mission.volunteers)
    return [seat.name if seat else name for seat, name in zip(seats, mission.volunteers, strict=False)]


def _players(look: Look, battles: Sequence[Battle], missions: Sequence[PastMission]) -> Iterator[PlayerStory]:
    by_id = {battle.id: battle for battle in battles}
    went = defaultdict(list)
    for mission in missions:
        if mission.fate == "called off":
            continue
        battle = by_id[mission.battle]
        story = MissionStory(
            text=mission.text,
            fate=mission.fate,
            factor=factor_name(battle.edition, mission.factor),
            side=battle.forces[mission.side].name,
            battle=battle.id,
            title=battle.title,
            reported=battle.phase == "over",
            round=mission.round,
        )
        for name in _volunteers(look, mission):
            went[name].append(story)
    return (PlayerStory(name, tuple(went[name])) for name in sorted(went, key=folded))


def war(
    look: Look,
    battles: Sequence[Battle],
    recruitments: Sequence[Recruitment],
    missions: Sequence[PastMission],
    *,
    to_date: bool,
) -> War:
    """From a stretch of what this viewer may know. `to_date` says that it runs up to the present."""
    armies = _armies(look, battles, _steps_by_army(battles, recruitments), to_date=to_date)
    return War(tuple(armies), tuple(_players(look, battles, missions)))


def has_war(look: Look) -> bool:
    return bool(known_armies(look, look.viewer) or look.newest(Battle))
