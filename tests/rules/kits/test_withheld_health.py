"""Twin tables, which differ only in a foe's health, must look the same to everyone but the GM."""

import pytest

from app.rules.kits.shelf import KITS
from app.rules.line import load_line
from app.rules.refusal import Refusal
from app.views.kits.boxes import Draft
from app.views.kits.move_form import move_form
from app.views.kits.moves import move_groups
from app.views.kits.sheets import card
from app.views.look import Look
from app.web.layout import regions_on
from app.web.table_view import view_as_json
from tests.rules.kits.party import Party
from tests.support.heroes import ATTACKS


def withheld(kit, setting, health):
    party = Party(kit)
    party.act("GM", "set_fight_rules", foe_health=setting)
    party.act("GM", "start_fight")
    party.act("GM", "edit_sheet", sheet=party.foe, numbers={"health": health}, texts={"notes": f"HP {health}"})
    return party


def all_that_others_see(party):
    seen = {}
    for name, screen in (("Ana", "phone"), ("TV", "tv")):
        viewer = party.viewers[name]
        for id, placed in regions_on(screen).items():
            seen[name, id] = placed.region.view(Look(party.state, placed.seen_as(viewer)))
        look, foe = Look(party.state, viewer), party.figure(party.foe)
        seen[name, "api"], seen[name, "log"] = view_as_json(look), party.log(name)
        seen[name, "printed"] = card(look, foe), move_groups(look, foe, aimed=False)
    look = Look(party.state, party.viewers["Ana"])
    for move in (move for group in move_groups(look, party.figure()) for move in group.moves):
        seen["form", move.key] = move_form(look, Draft(sheet=party.hero, move=move.key))
    return seen


def hit(party):
    party.act("Ana", "kit_roll", sheet=party.hero, against=party.foe, **ATTACKS[party.figure().kit])
    if party.last.plan.purpose.get("dice"):
        party.apply(by="Ana")
    roll = party.last.id
    party.apply(by="Ana")
    return roll


def outcome_of(party, by, type, **fields):
    try:
        party.act(by, type, **fields)
    except Refusal as refusal:
        return refusal.message


@pytest.mark.parametrize("kit", KITS)
def test_nothing_but_the_gms_screen_tells_twin_tables_apart(kit):
    def play(party):
        hit(party)
        party.act("GM", "change_health", sheet=party.foe, amount=4)
        hurt = all_that_others_see(party)
        party.act("GM", "undo", entry=party.entry)
        party.act("GM", "count", sheet=party.foe, gain=-999)
        refusal = outcome_of(party, "Ana", "count", sheet=party.foe, gain=-1)
        return hurt, refusal, all_that_others_see(party)

    setting = "hidden" if list(KITS).index(kit) % 2 else "words"
    one, other = withheld(kit, setting, 61), withheld(kit, setting, 87)
    assert play(one) == play(other)
    assert one.log("GM") != other.log("GM")


def test_the_twins_do_differ_when_health_is_shown_exactly():
    assert all_that_others_see(withheld("hack", "words", 61)) == all_that_others_see(withheld("hack", "words", 87))
    one, other = Party("hack"), Party("hack")
    other.act("GM", "edit_sheet", sheet=other.foe, numbers={"health": 87})
    assert all_that_others_see(one)["TV", "api"] != all_that_others_see(other)["TV", "api"]


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("words", [", and is hurt", ", and is bloodied", ", and is down"]),
        ("hidden", ["", "", ", and is down"]),
    ],
)
def test_the_log_gives_the_whole_hit_and_a_word(setting, said):
    party = withheld("hack", setting, 10)
    for amount in (4, 1, 20):
        party.act("GM", "change_health", sheet=party.foe, amount=amount)
    assert party.log()[-3:] == [f"Troll took {n} damage{word}" for n, word in zip((4, 1, 20), said, strict=True)]
    assert party.log("GM")[-1] == "Troll lost 5 HP, and has 0 of 10: out of action"


def test_healing_does_not_say_that_a_foe_was_unhurt():
    logs = []
    for lost in (1, 8):
        party = withheld("hack", "hidden", 10)
        party.act("GM", "count", sheet=party.foe, gain=-lost)
        party.act("GM", "change_health", sheet=party.foe, amount=5, heals=True)
        logs.append(party.log()[-1])
    assert logs == ["Troll was healed for 5"] * 2


def test_a_refused_undo_does_not_say_whether_the_last_hit_had_any_left_over():
    def refusal(health):
        party = withheld("excursion", "hidden", health)
        party.roll("superficial", against=party.foe)
        mine = party.entry
        party.act("GM", "count", sheet=party.foe, gain=-5)
        return outcome_of(party, "Ana", "undo", entry=mine)

    assert refusal(6) == refusal(4) is not None


def test_the_setting_is_the_gms_and_is_undone_alone():
    party = Party("hack")
    assert party.refused("Ana", "set_fight_rules", foe_health="words").status == 403
    party.act("GM", "set_fight_rules", foe_health="words")
    setting = party.entry
    party.act("GM", "count", sheet=party.foe, gain=-1)
    party.act("GM", "undo", entry=setting)
    assert card(Look(party.state, party.viewers["TV"]), party.figure(party.foe)).health.left == 8


def test_lines_from_before_outcomes_were_data_still_read():
    counted = {"name": "Troll", "counter": "HP", "gain": -9, "left": 0, "full": 9, "fallen": "Out of action"}
    assert load_line({"logged_as": "count", **counted}).text() == "Troll lost 9 HP, and has 0 of 9: out of action"
    assert load_line({"logged_as": "apply_roll", "notes": ["Troll lost 2 HP"]}).text() == "Troll lost 2 HP"
