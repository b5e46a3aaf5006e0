from app.rules.dice.rolls import ROLLS_IN_PLAY
from app.rules.kits.hits import Dismissed, drop_waiting_hits
from app.views.fight.landing import ask_landings, hits_to_land
from app.views.kits.attacks import attacks_to_answer
from app.views.kits.boxes import Draft
from app.views.kits.hits import waiting_hits
from app.views.kits.move_form import move_form
from app.views.kits.rolls import my_latest_roll
from app.views.look import Look
from tests.rules.kits.party import Party
from tests.support.heroes import foe, hero


def look(party, name="Ana"):
    return Look(party.state, party.viewers[name])


def waiting(party, name="Ana"):
    view = (hits_to_land if name == "GM" else waiting_hits)(look(party, name))
    return {hit.id: [f"{tap.label} {tap.detail}".strip() for tap in hit.taps] for hit in view.hits} if view else {}


def another_foe(party, name, revealed=True):
    return party.act("GM", "add_foe", **foe(party.figure().kit, name), revealed=revealed).created


def test_a_boosted_hit_outlasts_the_rolls_in_play_and_lands_once():
    party = Party("hack")
    damage = party.roll("damage", 3, against=party.foe)
    party.act("Ana", "boost", roll=damage)
    total = party.last.result.total
    for _ in range(ROLLS_IN_PLAY + 1):
        party.roll("str", 5)
    assert total > 3 and waiting(party) == {damage: [f"Deal {total} to Troll"]}
    assert party.refused("Ben", "apply_roll", roll=damage).status == 403
    party.act("Ana", "apply_roll", roll=damage)
    landed = party.entry
    assert party.left(party.foe) == 9 - total and not waiting(party)
    assert party.refused("Ana", "apply_roll", roll=damage).status == 404
    party.roll("strike", 1, against=party.foe)
    party.act("GM", "undo", entry=landed)
    assert party.left(party.foe) == 9 and damage in waiting(party)


def test_a_miss_waits_only_once_it_is_boosted_into_a_hit():
    party = Party("hack")
    strike = party.roll("strike", 11, against=party.foe)
    assert not waiting(party, "GM")
    party.act("Ana", "boost", roll=strike)
    assert waiting(party, "GM") == {strike: ["Roll damage"]}


def test_a_hit_goes_when_it_is_dismissed_or_the_fight_ends():
    party = Party("hack")
    first, second = (party.roll("strike", 1, against=party.foe) for _ in range(2))
    assert party.refused("Ben", "dismiss_roll", roll=first).status == 403
    party.act("Ana", "dismiss_roll", roll=first)
    assert party.refused("Ana", "dismiss_roll", roll=first).status == 409
    assert party.refused("Ana", "apply_roll", roll=first).status == 409
    assert list(waiting(party, "GM")) == [second]
    party.change(lambda table: drop_waiting_hits(table) or Dismissed(who="GM", roller="Brann", title="all"))
    assert not waiting(party, "GM") and not my_latest_roll(look(party))[0].taps


def test_a_hit_whose_foe_has_gone_lands_on_another_and_never_suggests_the_attacker():
    party = Party("hack")
    party.roll("strike", 1, against=party.foe)
    party.act("GM", "remove_sheet", sheet=party.foe)
    party.apply(5, by="Ana")
    party.act("Ben", "make_character", **hero("hack", name="Wren"))
    assert my_latest_roll(look(party))[0].taps == () and list(waiting(party, "GM").values()) == [[]]
    ogre = another_foe(party, "Ogre")
    assert [(tap.to, tap.likely) for tap in my_latest_roll(look(party))[0].taps] == [(ogre, True)]
    party.apply(by="Ana", to=ogre)
    assert party.left(ogre) == 4


def test_targets_put_the_fallen_last_and_suggest_nobody_when_no_foe_stands():
    party = Party("excursion")
    ogre = another_foe(party, "Ogre")
    party.act("GM", "count", sheet=party.foe, gain=-99)
    targets = move_form(look(party), Draft(sheet=party.hero, move="solid")).targets
    assert [name for _, name in targets.options] == ["Nobody", "Ogre", "Troll (down)"]
    party.act("GM", "count", sheet=ogre, gain=-99)
    assert move_form(look(party), Draft(sheet=party.hero, move="superficial")).targets.value == ""


def test_a_player_sees_a_foes_attack_chooses_a_skill_and_sees_who_won():
    party = Party("fighting_fantasy")
    attack = party.act("GM", "kit_roll", sheet=party.foe, move="fight", against=party.hero, faces=[4, 4], waits=True)
    assert party.refused("GM", "apply_roll", roll=attack.created).error == "roll_failed"
    (card,) = attacks_to_answer(look(party))
    assert (card.total, [way.label for way in card.ways]) == ("14", ["Fight back", "Climb"])
    assert not attacks_to_answer(look(party, "Ben"))
    party.roll("fight", 3, 2, against=party.foe, texts={"special": "Climb"})
    assert my_latest_roll(look(party))[0].roll.contest == "Loses to Troll’s 14"
    assert not attacks_to_answer(look(party)) and list(waiting(party, "GM")) == [attack.created]
    mine = party.last.id
    party.act("Ana", "boost", roll=mine)
    assert my_latest_roll(look(party))[0].roll.contest == "Ties with Troll’s 14" and not waiting(party, "GM")


def test_a_player_whose_half_was_rolled_for_them_sees_who_won():
    party = Party("fighting_fantasy")
    party.act("GM", "kit_roll", sheet=party.foe, move="fight", against=party.hero, faces=[1, 1], rival_faces=[3, 3])
    assert my_latest_roll(look(party))[0].roll.contest == "Beats Troll’s 8"


def test_one_plain_roll_lands_on_several_and_says_nothing_of_a_hidden_foe():
    party = Party("hack")
    lurker = another_foe(party, "Lurker", revealed=False)
    roll = party.act("Ben", "roll", formula="2d6", faces=[3, 4]).created
    assert list(waiting(party, "GM")) == [roll]
    on = {party.foe: "half", party.hero: "full", lurker: "full"}
    assert party.refused("Ben", "land_roll", roll=roll, on=on).status == 403
    assert party.refused("GM", "land_roll", roll=roll, on={party.foe: "none"}).status == 422
    party.act("GM", "land_roll", roll=roll, on=on)
    assert [party.left(each) for each in on] == [6, 6, 2]
    assert party.log()[-1] == "Troll lost 3 HP, and has 6 of 9. Brann lost 5 HP, and has 6 of 11 (7 less 2 stopped)"
    assert party.refused("GM", "land_roll", roll=roll, on=on).error == "roll_settled"
    party.act("GM", "undo", entry=party.entry)
    assert [party.left(each) for each in on] == [9, 11, 9]


def test_a_roll_to_hit_is_not_an_amount():
    party = Party("hack")
    strike = party.roll("strike", 1, against=party.foe)
    assert party.refused("GM", "land_roll", roll=strike, on={party.foe: "full"}).error == "nothing_to_apply"


def test_a_table_with_no_kit_hurts_and_heals_its_foes_with_a_players_rolls():
    party = Party("own")
    party.act("GM", "choose_kit", kit=None)
    for faces, heals, left in (([6], False, 3), ([2], True, 5)):
        roll = party.act("Ben", "roll", formula="d8", faces=faces).created
        party.act("GM", "land_roll", roll=roll, on={party.foe: "full"}, heals=heals)
        assert party.left(party.foe) == left


def test_an_ask_is_not_offered_for_landing_until_all_have_answered():
    party = Party("hack")
    party.act("GM", "roll", formula="2d6")
    ask = party.act("GM", "ask_roll", seats=[party.ana, party.ben], text="Duck", rating="standard").created
    party.act("Ana", "answer_ask", ask=ask, sheet=party.hero, move="dex", faces=[20])
    assert not ask_landings(look(party, "GM"))
    party.act("Ben", "answer_ask", ask=ask, formula="d20", faces=[2])
    assert ask_landings(look(party, "GM"))


def test_an_asks_failures_and_successes_are_filled_in():
    party = Party("hack")
    other = party.act("Ben", "make_character", **hero("hack", name="Wren")).created
    ask = party.act("GM", "ask_roll", seats=[party.ana, party.ben], text="Duck", rating="standard").created
    party.act("Ana", "answer_ask", ask=ask, sheet=party.hero, move="dex", faces=[20])
    party.act("Ben", "answer_ask", ask=ask, sheet=other, move="dex", faces=[2])
    assert not ask_landings(look(party, "GM"))
    blast = party.act("GM", "roll", formula="2d6", faces=[3, 4]).created
    (landing,) = ask_landings(look(party, "GM"))
    assert [id for id, _ in landing.form.rolls] == [blast]
    shares = {target.id: target.share for target in landing.form.targets}
    assert shares == {party.hero: "full", other: "half", party.foe: "none"}
