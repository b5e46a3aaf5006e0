"""Starting and ending a fight, and those who join it or leave it, by the GM's word or by some other move."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.asks.moving_on import close_the_scenes_asks
from app.rules.fields import Id, Ids
from app.rules.fight.conditions import Condition
from app.rules.fight.fight import (
    MOST_FIGHTERS,
    Fight,
    Fighter,
    InFight,
    Named,
    Party,
    Side,
    can_fight,
    depend_on,
    need_fighter,
    need_party,
    parties,
    running_fight,
)
from app.rules.fight.initiative import Afresh, excuse, stop_asking
from app.rules.fight.order import Placing, order_of
from app.rules.fight.passing import pass_turn
from app.rules.fight.turn import Turn, following, going
from app.rules.follow_ups import follows
from app.rules.game_session import running_session
from app.rules.kits.choosing import KitChoice, foe_kit
from app.rules.kits.figures import Figure, FigureLine, Foe, fighters
from app.rules.kits.foes import WHEN_FOES_JOIN
from app.rules.kits.hits import drop_waiting_hits
from app.rules.line import Line
from app.rules.points.stash import Stash
from app.rules.reader import NoSuch, Reader
from app.rules.refusal import NotNow
from app.rules.scene.locations import Location, Whereabouts
from app.rules.seat import Seat, gm_of
from app.rules.setup import Setup
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted, listed

MOST_NAMED = 6


def _known(foes: tuple[Named, ...], viewer: Viewer) -> tuple[Named, ...]:
    return tuple(each for each in foes if viewer.is_gm or not each.secret)


def _some(foes: tuple[Named, ...]) -> str:
    names = [each.name for each in foes]
    return listed(
        names if len(names) <= MOST_NAMED else [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]
    )


class FightStarted(Line):
    logged_as = "start_fight"

    foes: tuple[Named, ...] = ()

    def text(self) -> str:
        return "A fight starts" + (f", against {_some(self.foes)}" if self.foes else "")

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self.but(foes=_known(self.foes, viewer))


class FightEnded(Line):
    logged_as = "end_fight"

    rounds: int
    place: str = ""
    fallen: tuple[Named, ...] = ()
    standing: tuple[Named, ...] = ()
    fled: tuple[Named, ...] = ()
    scene_ended: bool = False

    @property
    def outcome(self) -> str:
        sides = ((self.fallen, "fell"), (self.fled, "fled"), (self.standing, "still stood"))
        return "; ".join(f"{_some(foes)} {fate}" for foes, fate in sides if foes)

    def text(self) -> str:
        fight = f"The fight at {self.place}" if self.place else "The fight"
        ended = f"{fight} ends in round {self.rounds}" + ", and the scene with it" * self.scene_ended
        return f"{ended}: {self.outcome}" if self.outcome else ended

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self.but(fallen=_known(self.fallen, viewer), standing=_known(self.standing, viewer))


class Joined(FigureLine):
    logged_as = "join_fight"
    says = "{name} joins the fight"


class Left(FigureLine):
    logged_as = "leave_fight"
    says = "{name} leaves the fight"


def _check_room(wanted: int) -> None:
    if wanted > MOST_FIGHTERS:
        raise NotNow("fight_full", f"A fight has room for {MOST_FIGHTERS}. Leave some out, or make a group one foe.")


def _enlist(table: Table, fight: Fight, party: Party) -> None:
    depend_on(table, party)
    table.put(Fighter(id=party.id, fight=fight.id, joined=table.revision))


def starts_in_fight(table: Reader, party: Party) -> bool:
    """Unless the GM names others."""
    if party.side == "player":
        return running_session(table) is None or table.get(Stash, party.id) is not None
    return party.side == "foe" and not party.secret and not party.is_passed_over(table)


def _chosen(table: Reader, side: Side, ids: tuple[str, ...] | None) -> list[Party]:
    of_side = {id: party for id, party in parties(table).items() if party.side == side}
    if ids is None:
        return [party for party in of_side.values() if starts_in_fight(table, party)]
    if not of_side.keys() >= set(ids):
        raise NoSuch(Foe if side == "foe" else Seat)
    return [of_side[id] for id in ids]


class StartFight(Action):
    """Start a fight. Its order is the players, then the foes, and then the current location if it has dice."""

    type: Literal["start_fight"]
    who = Who.GM
    seats: Ids | None = Field(None, description="Left out: every player, or in a game session those dealt in.")
    foes: Ids | None = Field(None, description="Left out: every revealed foe that is standing.")
    close_asks: bool = Field(False, description="Also close the scene's asks, as moving on does.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_fight(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        players, foes = _chosen(table.glance, "player", self.seats), _chosen(table.glance, "foe", self.foes)
        if running_fight(table):
            raise NotNow("fight_running", "A fight is running already. Add to that one, or end it first.")
        _check_room(len(players) + len(foes))
        first = following(table.glance, (*players, *foes), ()).party
        if first is None:
            raise NotNow("nobody_standing", "There is nobody to fight. Seat a player or add a foe first.")
        if self.close_asks:
            close_the_scenes_asks(table)
        fight = table.put(Fight(id=table.new_id("g")))
        for party in (*players, *foes):
            _enlist(table, fight, party)
        table.put(Turn(id=fight.id, began=table.revision, round_began=table.revision, given_to=first.id))
        return FightStarted(foes=tuple(map(Named.of, foes)))


class JoinFight(InFight):
    """Add a player or a foe to the order. They go last, before the location."""

    type: Literal["join_fight"]
    who = Who.GM
    fighter: Id

    def play(self, table: Table, actor: Seat) -> Line:
        fight, party = table.need(Fight, self.fight), need_party(table, self.fighter, table.hand)
        if party.side == "location" or table.get(Fighter, party.id):
            raise NotNow("in_fight", f"{party.name} is in the order already. Move them, or give them the turn.")
        _check_room(len(table.glance.all(Fighter)) + 1)
        _enlist(table, fight, party)
        return Joined(name=party.name, secret=party.secret)


def _enlist_newcomers(table: Table, foes: Iterable[Foe]) -> None:
    """Those that are hidden, or for whom there is no room, wait to be joined by hand."""
    if fight := running_fight(table.glance):
        known, room = parties(table.glance), MOST_FIGHTERS - len(table.glance.all(Fighter))
        for foe in [foe for foe in foes if not foe.secret][:room]:
            _enlist(table, table.need(Fight, fight.id), known[foe.id])


WHEN_FOES_JOIN.append(_enlist_newcomers)


class LeaveFight(InFight):
    """Take a fighter out of the order. If they are up, the turn passes at once."""

    type: Literal["leave_fight"]
    who = Who.GM
    fighter: Id

    def play(self, table: Table, actor: Seat) -> Line:
        table.check_exists(Fight, self.fight)
        party = need_party(table, self.fighter, table.hand)
        table.remove(need_fighter(table, party))
        excuse(table, self.fight, party.id)
        return Left(name=party.name, secret=party.secret)


def under_scene_effects(table: Reader) -> list[Figure]:
    """Those for whom ending the scene would change something."""
    kit = foe_kit(table)
    figures = fighters(table, kit.key, gm_of(table).viewer) if kit.lasts == "scene" else []
    return [each for each in figures if each.effects]


def could_flee(table: Reader, order: Iterable[Party]) -> list[Party]:
    """A hidden foe has not shown itself, so it stays for another day."""
    return [party for party in order if party.foe and not party.secret and not party.is_passed_over(table)]


def _remove_standing(table: Table, among: Iterable[Party]) -> tuple[Named, ...]:
    leaving = could_flee(table.glance, among)
    for party in leaving:
        table.need(Foe, party.id).leave(table)
    return tuple(map(Named.of, leaving))


def is_won(table: Reader, order: Iterable[Party]) -> bool:
    """There are foes in it, and all of them are down."""
    foes = [party for party in order if party.foe]
    return bool(foes) and all(party.is_passed_over(table) for party in foes)


class EndFight(InFight):
    """End the fight, with the conditions that count its turns and the hits that were never landed."""

    type: Literal["end_fight"]
    who = Who.GM
    end_scene: bool = Field(False, description="Also end the kit's effects that last for a scene.")
    foes: Literal["stay", "flee"] | None = Field(
        None,
        description="What the revealed foes that still stand do. Those that flee are removed. Left out, they stay.",
    )

    def play(self, table: Table, actor: Seat) -> Line:
        fight, turn = table.need(Fight, self.fight), table.need(Turn, self.fight)
        order = order_of(table.glance).parties.values()
        foes = [(Named.of(each), each.is_passed_over(table.glance)) for each in order if each.foe]
        standing = tuple(foe for foe, down in foes if not down)
        if standing and self.foes is None:
            table.warn(f"End the fight with {counted(len(standing), 'foe')} standing? Its order will be lost.")
        timed = [each for each in table.glance.all(Condition) if each.is_timed]
        stop_asking(table, fight)
        drop_waiting_hits(table)
        for record in (*timed, *table.all(Fighter), *table.all(Placing), *table.all(Afresh), turn, fight):
            table.remove(record)
        fled = _remove_standing(table, order) if self.foes == "flee" else ()
        affected = under_scene_effects(table.glance) if self.end_scene else []
        for figure in affected:
            table.put(table.need(type(figure), figure.id).but(effects={}))
        return FightEnded(
            rounds=turn.round,
            place=next((each.name for each in order if each.side == "location"), ""),
            fallen=tuple(foe for foe, down in foes if down),
            standing=tuple(foe for foe in standing if foe not in fled),
            fled=fled,
            scene_ended=bool(affected),
        )


class FoesGone(Line):
    logged_as = "send_foes_away"

    foes: tuple[Named, ...]

    def text(self) -> str:
        return f"Gone: {_some(self.foes)}"


class SendFoesAway(Action):
    """Between fights, remove every revealed foe that is standing: they fled, gave up or were left behind."""

    type: Literal["send_foes_away"]
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_fight(table) is None and bool(could_flee(table, parties(table).values()))

    def play(self, table: Table, actor: Seat) -> Line:
        if running_fight(table):
            raise NotNow("fight_running", "A fight is running. End it, and say that they flee.")
        gone = _remove_standing(table, parties(table.glance).values())
        if not gone:
            raise NotNow("nobody_standing", "No revealed foe is standing. Remove any other from its sheet.")
        table.warn(f"{_some(gone)} will be removed, with everything on the sheet.")
        return FoesGone(foes=gone)


@follows(Foe)
def _clear_removed_foes(table: Table) -> None:
    for id in table.written(Foe):
        if table.glance.get(Foe, id) is None:
            for condition in table.glance.find(Condition, "bearer", id):
                table.remove(condition)


@follows(Fighter, Foe, KitChoice, Whereabouts, Location, Setup)
def _keep_going(table: Table) -> None:
    """Whoever is no longer at the table leaves the order, and a turn that was theirs passes."""
    for fighter in table.glance.all(Fighter):
        if not can_fight(table.glance, fighter.id):
            table.remove(fighter)
    now = going(table.glance)
    was = now and going(table.before)
    if not (now and was) or was.up in now.order.parties:
        return
    to = following(table.glance, now.order.parties.values(), (*now.turn.done, was.up))
    if to.party or was.up:
        pass_turn(table, now._replace(up=was.up), to, by_leaving=True)
