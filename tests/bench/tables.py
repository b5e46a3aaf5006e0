"""The tables at which the benchmark plays."""

from typing import NamedTuple

from tests.support.group import PLAYERS, Group
from tests.support.heroes import foe, hero
from tests.support.server import ROOT


class Setting(NamedTuple):
    """What is in use at a table besides points."""

    kit: str | None = None
    everything: bool = False

    def table(self, server):
        group = Group(server).start(points=5)
        if self.kit:
            play_kit(group, self.kit)
        if self.everything:
            for play in (play_scene, play_battle, play_fight, play_remotely, play_extras):
                play(group)
        return group


def play_kit(group, kit):
    group.act("GM", "choose_kit", kit=kit)
    for name in PLAYERS:
        group.act(name, "make_character", **hero(kit))
    group.act("GM", "add_foe", **foe(kit))


def play_scene(group):
    group.request("GM", "POST", "/notes", content=(ROOT / "tests/cases/notes.txt").read_bytes()).raise_for_status()
    group.act("GM", "enter_location", location=group.view()["locations"][0]["id"])
    group.act("GM", "play_threat", name="Ambush at the ford", cost=4)
    group.act("GM", "safe_action")
    group.act("Ana", "roll", formula="4d10>=8")


def play_battle(group):
    """It stops with the dice down, when every phone is offered a boost."""
    armies = [group.act("GM", "add_army", name=name, troops=900)["created"] for name in ("Reeves", "Eels")]
    sides = {"commanders": [group.seat["Ana"], group.seat["GM"]], "factors": {"earth": 0, "morale": 1}}
    battle = group.act("GM", "start_battle", armies=armies, **sides)["created"]
    for side, commander in enumerate(("Ana", "GM")):
        group.act(commander, "give_orders", battle=battle, round=1, side=side, offence=1)
    group.act("GM", "roll_chaos", battle=battle, round=1, results={0: 2, 1: 3})


def play_fight(group):
    for sheet in group.view()["foes"]:
        group.act("GM", "reveal_sheet", sheet=sheet["id"])
    group.act("GM", "start_fight")
    group.act("GM", "add_condition", fighter=group.seat["Ben"], condition="pinned down", rounds=2)
    seats = [group.seat[name] for name in PLAYERS]
    ask = group.act("GM", "ask_roll", seats=seats, text="Keep your footing", goal=12)["created"]
    group.act("Ben", "answer_ask", ask=ask, formula="d20+1", faces=[13])


def play_remotely(group):
    for name in PLAYERS:
        group.act(name, "say", text="I keep watch by the door.")
        group.act("GM", "say", text="You hear oars.", to=[group.seat[name]])
    letter = group.act("GM", "add_handout", name="A letter", text="Come alone, at low water.")["created"]
    group.act("GM", "give_handout", handout=letter)
    group.act("GM", "put_down_handout")
    group.act("Cy", "add_journal_note", text="The third plank is rotten.")


def play_extras(group):
    group.act("GM", "set_extras", liars_dice=True, merits=True, clock_minutes=10)
    for name in PLAYERS:
        group.act(name, "write_merits", merits=["Raised by smugglers", "Never forgets a face"])
    group.act("GM", "start_liars_dice", seats=[group.seat[name] for name in PLAYERS])
    group.act("Ana", "bid", contest=group.view()["liars_dice"]["id"], count=3, face=4)
