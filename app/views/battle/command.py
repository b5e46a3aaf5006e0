"""A running battle, with what this seat can do in it."""

from app.rules.battle.battle import FIGHTING, STALEMATE_ROUNDS, Battle, running_battle
from app.rules.battle.council import advised_side, may_advise
from app.rules.battle.roll import may_roll, roll_of
from app.rules.battle.same_again import gm_commands_both, round_to_repeat, same_again_refusal, usual_offence
from app.rules.dice.boosts import worth_boosting
from app.rules.dice.house_rules import may_enter_real_dice
from app.rules.points.stash import is_dealt_in
from app.rules.scene.locations import current_location
from app.rules.seat import Seat
from app.views.battle.council import AdviceGroup, advice_groups
from app.views.battle.field import Field, SideView, field_of, purpose_of
from app.views.battle.missions import MissionView, missions_in
from app.views.battle.odds import odds_route, running_matchup
from app.views.battle.reserves import ReservesView, reserves_view
from app.views.look import Look, view
from app.views.paging import CARDS, Page, page_of
from app.views.points.stashes import dealt_in
from app.views.points.threats import ThreatView, threats
from app.views.table.seats import Person, people, person, players


@view
class Post:
    """One side, as this seat can act on it."""

    side: SideView
    gives_orders: bool
    advises: bool
    has_advised: bool
    counsel: tuple[AdviceGroup, ...]
    suggested: int
    """Where the split starts: this seat's secret orders or advice, else the side's usual."""
    rolls: bool
    results: range
    may_boost: bool
    worth_boosting: bool
    """A point of this seat's could still change what its roll does."""


@view
class MissionRow:
    """A mission, as this seat can act on it."""

    mission: MissionView
    colour: int
    open: bool
    me: Person
    on_mission: bool
    free: tuple[Person, ...]
    """The players whom the GM can send."""


def missions_page(look: Look, number: int = 0) -> Page[MissionRow]:
    battle = running_battle(look)
    if battle is None or look.me is None:
        return Page((), None)
    me, missions, is_open = person(look.me), missions_in(look, battle), battle.phase == "missions"
    away = {each.id for mission in missions for each in mission.volunteers}
    free = tuple(each for each in players(look) if each.id not in away) if me.is_gm and missions else ()

    def row(mission: MissionView) -> MissionRow:
        return MissionRow(mission, battle.forces[mission.side].colour, is_open, me, me.id in away, free)

    return page_of(look, "missions", number, missions, row, size=CARDS, first=lambda mission: mission.volunteers)


@view
class Command:
    field: Field
    me: Person
    posts: tuple[Post, ...]
    own_side: int
    """The side that this seat most likely fights for."""
    in_council: bool
    real_dice: bool
    die: int
    can_boost: bool
    supplies: tuple[str, ...]
    on_mission: bool
    missions: Page[MissionRow]


def _post(look: Look, battle: Battle, me: Seat, side: SideView) -> Post:
    commands, counsel = side.commander == me.id, advice_groups(look, battle, side.side)
    advised = next((each.offence for each in counsel if person(me) in each.advisers), None)
    chosen = side.offence if commands else advised
    roll = roll_of(look, battle, purpose_of(battle), side.side)
    return Post(
        side=side,
        gives_orders=battle.phase == "orders" and commands and side.strength > 0,
        advises=not commands and may_advise(look, battle, me, side.side),
        has_advised=advised is not None,
        counsel=counsel,
        suggested=usual_offence(look, battle, side.side) if chosen is None else chosen,
        rolls=battle.phase != "orders" and side.awaited and may_roll(battle, me, side.side),
        results=battle.edition.results(side.dice),
        may_boost=roll is not None and roll.may_boost(look, me),
        worth_boosting=roll is not None and worth_boosting(look, me, roll),
    )


def _own_side(battle: Battle, me: Seat, advised: int | None) -> int:
    if advised is not None:
        return advised
    commanders = [force.commander for force in battle.forces]
    supplied = [battle.factors[factor] for factor in battle.supplied_by(me.id)]
    if me.id in commanders and len(set(commanders)) > 1:
        return commanders.index(me.id)
    return supplied[0] if supplied else 0


def command(look: Look) -> Command | None:
    battle = running_battle(look)
    if battle is None or (me := look.me) is None:
        return None
    field, advised = field_of(look, battle), advised_side(look, battle, me.id)
    return Command(
        field=field,
        me=person(me),
        posts=tuple(_post(look, battle, me, side) for side in field.sides),
        own_side=_own_side(battle, me, advised),
        in_council=advised is not None,
        real_dice=may_enter_real_dice(look, look.viewer),
        die=battle.die,
        can_boost=is_dealt_in(look, me),
        supplies=tuple(factor.name for factor in field.factors if factor.supplier == person(me)),
        on_mission=any(person(me) in mission.volunteers for mission in field.missions if mission.volunteers),
        missions=missions_page(look),
    )


@view
class Repeat:
    """What the Same again button offers."""

    round: int
    refusal: str


def _repeat(look: Look, battle: Battle) -> Repeat | None:
    if not gm_commands_both(look, battle):
        return None
    refusal = same_again_refusal(look, battle)
    return Repeat(round_to_repeat(battle), refusal.message if refusal else "")


@view
class Console:
    command: Command
    repeat: Repeat | None
    reserves: ReservesView | None
    people: tuple[Person, ...]
    boosters: tuple[Person, ...]
    stalemate: int
    """The number of rounds without a loss, once it is time to offer an end."""
    threat: str | None
    threats: tuple[ThreatView, ...]
    odds_route: str
    story_goes_on: bool
    """The party is in a room of the notes, so the GM stays on Play when the battle closes."""


def console(look: Look) -> Console | None:
    battle, own = running_battle(look), command(look)
    if battle is None or own is None:
        return None
    here = current_location(look)
    return Console(
        command=own,
        repeat=_repeat(look, battle),
        reserves=reserves_view(look, battle),
        people=people(look),
        boosters=dealt_in(look),
        stalemate=battle.quiet_rounds if battle.quiet_rounds >= STALEMATE_ROUNDS else 0,
        threat=battle.threat,
        threats=threats(look),
        odds_route=odds_route(look, running_matchup(look)) if battle.phase in FIGHTING else "",
        story_goes_on=bool(here and here.scenario),
    )
