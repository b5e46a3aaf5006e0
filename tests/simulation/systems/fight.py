"""Fights. The auditor keeps its own count of who has had a turn, from nothing but the order and who was up."""

from typing import NamedTuple

from tests.support.heroes import foe

WORDS = ("prone", "dazed", "blessed", "on fire")


def _fight(world):
    return world.view()["fight"] or {"id": "x0none", "turn": 1, "up": None, "order": []}


def _anyone(world):
    return world.pick([*world.players, *world.view()["foes"]])


def _in_order(world):
    return world.pick(_fight(world)["order"])


def _fallen(world):
    return {each["id"] for each in world.view()["foes"] if each["counters"].get("health", {}).get("left") == 0}


async def _as_gm(world, type, **fields):
    return await world.act(world.someone(world.gm), type, fight=_fight(world)["id"], **fields)


async def start_or_end(world):
    view = world.view()
    if view["fight"] and world.random.random() < 0.3:
        fate = world.random.choice([None, "stay", "flee"])
        await _as_gm(world, "end_fight", end_scene=world.random.random() < 0.5, foes=fate)
    elif world.random.random() < 0.1:
        await world.act(world.someone(world.gm), "send_foes_away")
    else:
        foes = [each["id"] for each in view["foes"]] if world.random.random() < 0.6 else None
        await world.act(world.someone(world.gm), "start_fight", foes=foes, close_asks=world.random.random() < 0.5)


async def join_or_leave(world):
    kit = world.view()["kit"]
    if kit and len(world.view()["foes"]) < 2:
        await world.act(world.gm, "add_foe", **foe(kit, world.secret(world.gm)))
    elif world.random.random() < 0.7:
        await _as_gm(world, "join_fight", fighter=_anyone(world))
    else:
        await _as_gm(world, "leave_fight", fighter=_in_order(world))


async def fall_or_rise(world):
    target = world.pick(world.view()["foes"])
    await world.act(world.gm, "count", sheet=target, gain=1 if target in _fallen(world) else -999)


async def sort(world):
    chance, fighter = world.random.random(), _in_order(world)
    if chance < 0.5:
        fields = {"fight": _fight(world)["id"], "fighter": fighter, "initiative": world.random.randint(1, 4)}
        await world.act(world.someone(fighter if fighter in world.players else world.gm), "set_initiative", **fields)
    elif chance < 0.75:
        await _as_gm(world, "move_fighter", fighter=fighter, before=_in_order(world))
    elif chance < 0.9:
        await _as_gm(world, "roll_initiative")
    else:
        await _as_gm(world, "set_fight", afresh=world.random.random() < 0.4)


async def next_turn(world):
    fight, chance = _fight(world), world.random.random
    turn = fight["turn"] - (chance() < 0.05)
    if fight["up"] == "location" and chance() < 0.5:
        await _as_gm(world, "location_takes_turn", turn=turn)
    elif chance() < 0.1:
        to = _in_order(world)
        if await _as_gm(world, "next_turn", turn=turn, to=to):
            world.notes["turn given"] = (world.table.state.revision, to)
    else:
        by = world.someone(fight["up"] if fight["up"] in world.players else world.gm)
        await world.act(by, "next_turn", fight=fight["id"], turn=turn)


async def mark(world):
    if (marked := world.view()["conditions"]) and world.random.random() < 0.3:
        old = world.random.choice(marked)
        await world.act(world.someone(world.gm), "remove_condition", fighter=old["fighter"], condition=old["condition"])
        return
    bearer = _anyone(world)
    lasts = world.random.choice([{}, {"rounds": world.random.randint(1, 2)}, {"until": _in_order(world)}])
    by = world.someone(bearer if bearer in world.players else world.gm)
    await world.act(by, "add_condition", fighter=bearer, condition=world.random.choice(WORDS), **lasts)


class Tally(NamedTuple):
    round: int
    done: frozenset
    up: str | None
    sure: bool = True
    """False for the rest of a round of which one step of the simulation hid a part."""


def _after(was, order, fallen, given):
    """What the rules say follows a turn."""
    done = was.done | {was.up} - {None}
    if given:
        return Tally(was.round, done, given)
    standing = [id for id in order if id not in fallen]
    waiting = [id for id in standing if id not in done]
    if waiting or not standing:
        return Tally(was.round, done, next(iter(waiting), None))
    return Tally(was.round + 1, frozenset(), standing[0])


def _audit_turns(world, fight):
    revision, order = world.table.state.revision, [each["id"] for each in fight["order"]]
    tallies, openings = world.notes.setdefault("tallies", {}).setdefault(fight["id"], ({}, set()))
    now, turn = Tally(fight["round"], frozenset(fight["done"]), fight["up"]), fight["turn"]
    one_move = revision - world.notes.get("tallied at", 0) <= 1
    if turn in tallies:
        # The same turn, or one that an undo came back to. Only initiative, as a round opens, changes who is up.
        was = tallies[turn]
        assert (now.round, now.done) == (was.round, was.done.intersection(order)) or not was.sure
        now = was._replace(up=now.up)
        assert now.up == was.up or (now.up not in was.done and turn in openings)
    elif turn - 1 in tallies and one_move:
        at, to = world.notes.get("turn given", (0, None))
        due = _after(tallies[turn - 1], order, _fallen(world), to if at == revision else None)
        rolled_again = fight["afresh"] and due.round > tallies[turn - 1].round
        if tallies[turn - 1].sure:
            assert (now.round, now.done) == (due.round, due.done.intersection(order))
            assert now.up == due.up or rolled_again
            now = due._replace(up=now.up)
        else:
            now = now._replace(sure=now.round > tallies[turn - 1].round)
    else:
        now = now._replace(sure=turn == 1)
    if turn not in tallies:
        was = tallies.get(turn - 1)
        left_in_opening = was and was.up not in order and turn - 1 in openings
        opens = not was or left_in_opening or (fight["afresh"] and now.round > was.round)
        (openings.add if opens else openings.discard)(turn)
    for later in [number for number in tallies if number > turn]:
        del tallies[later]
    tallies[turn] = now


async def audit(world):
    view = world.view()
    if fight := view["fight"]:
        order, foes = [each["id"] for each in fight["order"]], {each["id"]: each for each in view["foes"]}
        assert len(set(order)) == len(order) and "location" not in order[:-1]
        assert set(order) <= {*world.players, *foes, "location"} and fight["up"] in (*order, None)
        _audit_turns(world, fight)
        known = [id for id in order if id not in foes or foes[id]["revealed"]]
        for viewer in set(world.viewers) - {world.gm}:
            theirs = world.view(viewer)["fight"]
            assert [each["id"] for each in theirs["order"]] == known
            assert theirs["up"] == (fight["up"] if fight["up"] in known else None)
            assert {theirs["next"], *theirs["done"]} <= {*known, None}
    world.notes["tallied at"] = world.table.state.revision


MOVES = {start_or_end: 1.5, join_or_leave: 3, fall_or_rise: 1, sort: 3, next_turn: 9, mark: 3}
EXPECTED = {"start_fight", "join_fight", "set_initiative", "next_turn", "add_condition"}
