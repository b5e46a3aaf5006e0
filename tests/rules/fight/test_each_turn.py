"""What each turn of a fight offers, from a foe's attack to the payout."""

import pytest

from app.rules.asks.ask import Ask
from app.rules.kits.figures import Foe
from app.rules.scene.scenario import Scenario
from app.views.fight import gm, phone
from app.views.fight.fields import fight_fields
from app.views.fight.landing import hits_to_land
from app.views.kits.bringing_in import threats_with_foes
from app.views.look import Look
from tests.rules.kits.party import Party
from tests.support.heroes import foe, hero


class Brawl(Party):
    def __init__(self, kit="hack", **changes):
        super().__init__(kit, **changes)
        self.id = self.act("GM", "start_fight", seats=[self.ana]).created

    def see(self, view, by="Ana"):
        return view(Look(self.state, self.viewers[by]))

    def give_turn(self, to):
        self.act("GM", "next_turn", fight=self.id, turn=self.see(fight_fields).fight.turn, to=to)

    def attack(self, damage=5, **fields):
        fields = {"sheet": self.foe, "move": "attack", "against": self.hero, "faces": [damage], **fields}
        return self.act("GM", "kit_roll", **fields).created

    @property
    def wounds(self):
        return self.figure().sheet.numbers["health"] - self.left()


def test_a_dodge_stops_a_blow_and_can_be_undone():
    fight = Brawl()
    blow = fight.attack()
    (card,) = fight.see(phone.attacks)
    assert [(way.label, way.odds) for way in card.ways] == [("Dodge", "40% to avoid it")] and card.take.amount == 3
    assert not fight.see(phone.attacks, "Ben") and not fight.see(hits_to_land, "GM").hits
    fight.roll("dodge", 8, against=fight.foe)
    dodged = fight.entry
    assert not fight.see(phone.attacks) and not fight.see(hits_to_land, "GM")
    assert fight.refused("GM", "apply_roll", roll=blow).error == "roll_failed"
    fight.act("GM", "undo", entry=dodged)
    assert fight.see(phone.attacks) == (card,)


def test_a_failed_dodge_is_boosted_or_its_blow_lands_and_there_is_no_second_try():
    fight = Brawl()
    fight.attack()
    fight.act("Ana", "boost", roll=fight.roll("dodge", 9, against=fight.foe))
    assert not fight.see(phone.attacks) and not fight.see(hits_to_land, "GM")
    blow = fight.attack()
    dodge = fight.roll("dodge", 20, against=fight.foe)
    fight.roll("dodge", 1, against=fight.foe)
    (card,) = fight.see(phone.attacks)
    assert (card.failed.total, card.ways) == ("20", ())
    fight.act("Ana", "apply_roll", roll=blow)
    assert fight.wounds == 3 and not fight.see(phone.attacks)
    assert fight.refused("Ana", "boost", roll=dodge).error == "roll_settled"


def test_a_blow_is_its_targets_to_take_and_not_to_dismiss_pass_on_or_dodge_without_its_rank():
    fight = Brawl()
    blow = fight.attack()
    assert fight.refused("Ben", "apply_roll", roll=blow).status == 403
    assert fight.refused("Ana", "apply_roll", roll=blow, to=fight.foe).status == 403
    assert fight.refused("Ana", "dismiss_roll", roll=blow).status == 403
    fight.roll("dodge", 1)
    fight.act("Ana", "apply_roll", roll=blow)
    assert fight.wounds == 3


def test_plain_damage_and_a_hidden_foes_attack_ask_for_no_dodge():
    fight = Brawl()
    fight.attack(move="damage")
    fight.attack(sheet=fight.act("GM", "add_foe", **foe("hack", "Lurker")).created)
    assert not fight.see(phone.attacks) and len(fight.see(hits_to_land, "GM").hits) == 2


def test_whoever_attacked_is_reminded_before_they_dodge():
    fight = Brawl()
    fight.attack()
    assert not fight.see(phone.attacks)[0].reminder
    fight.roll("strike", 20, against=fight.foe)
    assert "veteran" in fight.see(phone.attacks)[0].reminder


@pytest.mark.parametrize(("faces", "lands"), [((4, 5), False), ((4, 4), True)])
def test_in_excursion_the_position_that_the_gm_chose_avoids_an_impact(faces, lands):
    fight = Brawl("excursion")
    fight.attack(texts={"position": "weak"})
    fight.roll("firm", 6, 6)
    assert [way.label for way in fight.see(phone.attacks)[0].ways] == ["Weak"]
    fight.roll("weak", *faces)
    assert bool(fight.see(hits_to_land, "GM")) is lands


@pytest.mark.parametrize(
    ("kit", "mine", "its"),
    [
        ("hack", ["Strike", "Shoot", "Blast", "Curse", "Heal"], "Attack"),
        ("excursion", ["Attack"], "Attack"),
        ("dead_running", ["Attack"], "Hit"),
        ("dungeonpunk", ["Attack"], "Attack"),
    ],
)
def test_a_turn_says_how_it_goes_and_offers_only_what_a_fight_needs(kit, mine, its):
    fight = Brawl(kit)
    other = fight.act("Ben", "make_character", **hero(kit, name="Wren")).created
    turn = fight.see(phone.mine).turn
    assert turn.advice and [move.label for move in turn.moves] == mine
    fight.act("GM", "edit_sheet", sheet=fight.foe, lists={"rolls": [{"name": "Lurking", "value": "d20+2"}]})
    fight.give_turn(fight.foe)
    head = fight.see(gm.head, "GM")
    assert head.advice and (head.rolls.attack.label, head.rolls.others) == (its, ())
    assert head.rolls.targets == ((fight.hero, "Brann"), (other, "Wren"))


def test_a_turn_shows_only_its_own_roll_and_none_are_offered_to_whoever_is_down():
    fight = Brawl()
    assert not fight.see(phone.strip).spent
    fight.roll("strike", 20, against=fight.foe)
    assert fight.see(phone.mine).latest and fight.see(phone.strip).spent
    assert fight.see(gm.latest, "GM").roll.success is False
    fight.give_turn(fight.foe)
    fight.give_turn(fight.ana)
    assert not fight.see(phone.mine).latest and not fight.see(phone.strip).spent
    fight.act("GM", "count", sheet=fight.hero, gain=-99)
    turn = fight.see(phone.mine).turn
    assert (turn.advice, turn.moves) == ("Brann is out of action until healed.", ())
    fight.act("GM", "end_fight", fight=fight.id)
    card = fight.see(gm.wings, "GM")
    assert card.rests and "Ana" in [each.row.name for each in card.waiting.rows]


def test_the_locations_roll_is_not_offered_as_damage_and_a_plain_one_can_be_put_away():
    fight = Brawl()
    fight.act("GM", "enter_location", location=fight.act("GM", "add_location", name="Weir").created)
    fight.act("GM", "location_acts")
    assert not fight.see(hits_to_land, "GM")
    roll = fight.act("Ben", "roll", formula="d6").created
    assert fight.see(hits_to_land, "GM") and fight.refused("Ben", "dismiss_roll", roll=roll).status == 409
    fight.act("GM", "dismiss_roll", roll=roll)
    assert not fight.see(hits_to_land, "GM")


def test_in_excursion_an_attack_rolls_its_position_and_then_its_impact():
    fight = Brawl("excursion")
    fight.roll("attack", 3, 3, against=fight.foe)
    assert not fight.see(hits_to_land, "GM")
    fight.roll("attack", 3, 3, against=fight.foe, texts={"position": "strong", "impact": "heavy"})
    fight.apply(4, 2, by="Ana")
    fight.apply(by="Ana")
    assert fight.left(fight.foe) == 2


def test_blows_that_one_roll_would_avoid_are_offered_one_at_a_time():
    fight = Brawl("excursion")
    ogre = fight.act("GM", "add_foe", **foe("excursion", "Ogre"), revealed=True).created
    fight.attack(1)
    fight.attack(6, sheet=ogre)
    waiting = fight.see(hits_to_land, "GM")
    assert [card.foe_name for card in fight.see(phone.attacks)] == ["Troll"] and (waiting.hits, waiting.more) == ((), 1)
    fight.roll("balanced", 6, 6)
    assert [(card.foe_name, card.take.amount) for card in fight.see(phone.attacks)] == [("Ogre", 6)]


def test_the_blow_of_a_foe_that_has_gone_uses_up_no_try():
    fight = Brawl("excursion")
    ogre = fight.act("GM", "add_foe", **foe("excursion", "Ogre"), revealed=True).created
    fight.attack(6, sheet=ogre)
    fight.act("GM", "remove_sheet", sheet=ogre)
    fight.attack(1)
    fight.roll("balanced", 6, 6)
    waiting = fight.see(hits_to_land, "GM")
    assert not waiting.attacks and [hit.score for hit in waiting.hits] == ["6"]


def test_the_blow_of_a_foe_that_is_hidden_again_is_a_plain_hit():
    fight = Brawl()
    fight.attack()
    fight.act("GM", "reveal_sheet", sheet=fight.foe, revealed=False)
    waiting = fight.see(hits_to_land, "GM")
    assert not waiting.attacks and len(waiting.hits) == 1


def test_a_turn_reads_the_same_whether_or_not_a_foe_is_in_hiding():
    fight = Brawl()
    fight.act("GM", "count", sheet=fight.foe, gain=-99)
    alone = fight.see(phone.mine)
    lurker = fight.act("GM", "add_foe", **foe("hack", "Lurker")).created
    fight.act("GM", "join_fight", fight=fight.id, fighter=lurker)
    assert fight.see(phone.mine) == alone and not fight.see(gm.head, "GM").won


def test_a_late_dodge_does_not_use_up_the_turn():
    fight = Brawl()
    fight.attack()
    fight.roll("dodge", 1, against=fight.foe)
    assert not fight.see(phone.strip).spent and not fight.see(phone.mine).latest


def test_nobody_pays_to_boost_a_dodge_whose_blow_was_dismissed():
    fight = Brawl()
    blow = fight.attack()
    dodge = fight.roll("dodge", 9, against=fight.foe)
    fight.act("GM", "dismiss_roll", roll=blow)
    assert fight.refused("Ana", "boost", roll=dodge).error == "roll_settled"


def test_an_opposed_attack_shows_its_odds_only_when_there_is_one_target():
    fight = Brawl("fighting_fantasy")
    fight.give_turn(fight.foe)
    assert "%" in fight.see(gm.head, "GM").rolls.attack.odds
    fight.act("Ben", "make_character", **hero("fighting_fantasy", name="Wren"))
    assert fight.see(gm.head, "GM").rolls.attack.odds == ""


def test_a_hit_whose_roller_has_gone_can_land_on_either_side():
    fight = Brawl()
    fight.act("Ben", "make_character", **hero("hack", name="Wren"))
    fight.roll("damage", 4)
    fight.act("GM", "remove_sheet", sheet=fight.hero)
    (hit,) = fight.see(hits_to_land, "GM").hits
    assert {tap.detail for tap in hit.taps} == {"to Troll", "to Wren"}


def test_a_hit_stays_on_the_phone_until_it_is_landed_even_after_its_turn():
    fight = Brawl()
    hit = fight.roll("damage", 4, against=fight.foe)
    fight.give_turn(fight.foe)
    assert fight.see(phone.mine).latest.id == hit and not fight.see(phone.mine, "Ben").latest
    fight.act("Ana", "apply_roll", roll=hit)
    assert not fight.see(phone.mine).latest


@pytest.mark.parametrize(("face", "hits"), [(3, False), (4, True)])
def test_in_dead_running_an_attack_has_to_reach_its_number(face, hits):
    fight = Brawl("dead_running")
    fight.roll("attack", face, against=fight.foe)
    assert bool(fight.see(hits_to_land, "GM")) is hits


@pytest.mark.parametrize(("face", "could_save"), [(10, False), (12, True), (13, False)])
def test_a_boost_is_urged_only_where_one_step_would_turn_the_roll(face, could_save):
    fight = Brawl()
    fight.roll("strike", face, against=fight.foe)
    assert fight.see(phone.mine).latest.roll.boost.could_save is could_save


def test_foes_that_arrive_revealed_join_the_fight_and_leave_it_with_an_undo():
    fight = Brawl()
    fight.act("GM", "leave_fight", fight=fight.id, fighter=fight.foe)
    assert not fight.see(gm.head, "GM").has_foes
    fight.act("GM", "add_foe", **foe("hack", "Lurker"), joins=True)
    fight.act("GM", "add_foe", **foe("hack", "Bystander"), revealed=True)
    fight.act("GM", "add_foe", **foe("hack", "Wolf"), count=2, revealed=True, joins=True)
    assert [each.name for each in fight.see(fight_fields, "GM").fight.order] == ["Ana", "Wolf 1", "Wolf 2"]
    assert fight.see(gm.head, "GM").has_foes
    fight.act("GM", "undo", entry=fight.entry)
    assert len(fight.see(fight_fields, "GM").fight.order) == 1


def test_foes_that_do_not_fit_in_the_order_are_made_all_the_same():
    fight = Brawl()
    for name in ("Rat", "Bat", "Cat"):
        fight.act("GM", "add_foe", **foe("hack", name), count=20, revealed=True, joins=True)
    assert (len(fight.see(fight_fields, "GM").fight.order), len(fight.reader.all(Foe))) == (60, 61)


@pytest.mark.parametrize("close_asks", [True, False])
def test_starting_a_fight_can_close_the_scenes_asks_and_an_undo_reopens_them(close_asks):
    party = Party("hack")
    party.act("GM", "ask_roll", seats=[party.ana], text="Spot the archers")
    party.act("GM", "start_fight", close_asks=close_asks)
    assert bool(party.reader.all(Ask)) is not close_asks
    party.act("GM", "undo", entry=party.entry)
    assert len(party.reader.all(Ask)) == 1


def with_an_ogre_from_the_notes():
    fight = Brawl()
    notes = fight.act("GM", "add_scenario", text="# Weir\nOgre [3]\n").created
    pieces = fight.reader.need(Scenario, notes).script.pieces.values()
    line = next(each.key for each in pieces if each.note_line.resilience)
    ogre = fight.act("GM", "bring_in", scenario=notes, line=line, cost=1).created
    fight.act("GM", "join_fight", fight=fight.id, fighter=ogre)
    return fight, ogre


def overcomes(fight):
    """How the Threats card, the requests and the head of the fight each offer it."""
    (row,), head = fight.see(threats_with_foes, "GM").open.rows, fight.see(gm.head, "GM")
    board = None if row.beaten else "plain" if row.fought else "gold"
    won = head.won.threats if head and head.won else ()
    return board, len(fight.see(gm.threat_offers, "GM")), [offer.payout for offer in won]


def test_overcome_is_offered_in_one_place_at_a_time():
    fight, ogre = with_an_ogre_from_the_notes()
    assert overcomes(fight) == ("plain", 0, [])
    fight.act("GM", "count", sheet=ogre, gain=-99)
    assert overcomes(fight) == (None, 1, [])
    fight.act("GM", "count", sheet=fight.foe, gain=-99)
    assert overcomes(fight) == (None, 0, ["1 to the pot"])
    assert fight.see(phone.mine).turn.moves == ()
    fight.act("GM", "end_fight", fight=fight.id)
    assert overcomes(fight) == (None, 1, [])


def test_foes_that_flee_leave_the_table_and_their_threat_can_be_overcome():
    fight, _ = with_an_ogre_from_the_notes()
    lurker = fight.act("GM", "add_foe", **foe("hack", "Lurker")).created
    fight.act("GM", "join_fight", fight=fight.id, fighter=lurker)
    fight.act("GM", "end_fight", fight=fight.id, foes="flee")
    assert fight.log()[-1] == "The fight ends in round 1: Troll and Ogre fled"
    assert [each.id for each in fight.reader.all(Foe)] == [lurker] and overcomes(fight) == (None, 1, [])
    fight.act("GM", "undo", entry=fight.entry)
    assert len(fight.see(fight_fields, "GM").fight.order) == 4 and overcomes(fight) == ("plain", 0, [])


def test_foes_that_were_never_finished_off_can_be_sent_away_between_fights():
    fight, _ = with_an_ogre_from_the_notes()
    assert fight.refused("GM", "send_foes_away").error == "fight_running"
    fight.act("GM", "end_fight", fight=fight.id, foes="stay")
    fight.act("GM", "send_foes_away")
    assert fight.log()[-1] == "Gone: Troll and Ogre" and fight.see(gm.wings, "GM") is None
    assert fight.refused("GM", "send_foes_away").error == "nobody_standing"
