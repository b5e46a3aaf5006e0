from app.rules.dice.saved import SavedRoll
from app.rules.kits.figures import Character
from app.rules.points.compels import Compel
from app.rules.points.stash import Stash
from app.rules.seat import Seat
from tests.rules.battle.field import Field
from tests.rules.kits.party import Party


def xp(table, seat):
    return table.reader.balance(table.reader.need(Seat, seat).counter("xp"))


def involve_ana(table):
    table.act("GM", "adjust_xp", seat=table.ana, xp=1200, reason="Last year")
    twist = table.act("Ben", "propose_twist", text="A storm", price=4).created
    table.act("Ana", "pledge", twist=twist, points=1)
    table.act("GM", "offer_compel", to=[table.ana, table.ben], points=2, text="A debt")
    table.act("Ana", "self_compel")


def test_the_question_names_all_that_is_lost(table):
    involve_ana(table)
    question = " ".join(table.act("GM", "remove_seat", seat=table.ana).warnings)
    assert question.startswith("Remove Ana?")
    for loss in ("1,200 XP", "2 points", "pledge of 1 to “A storm”", "“A debt” will lapse for everyone", "self-compel"):
        assert loss in question


def test_the_question_names_nothing_that_is_not_there(lobby):
    warnings = lobby.act("GM", "remove_seat", seat=lobby.ana).warnings
    assert warnings == ("Remove Ana?", "You can give the seat back under Seats.")


def test_a_seat_given_back_the_same_evening_has_its_place_points_and_xp(table):
    involve_ana(table)
    seats = table.reader.all(Seat)
    table.act("GM", "remove_seat", seat=table.ana)
    table.act("Ben", "toss", to=table.cy)
    assert table.refused("Ben", "give_seat_back", seat=table.ana).status == 403
    table.act("GM", "give_seat_back", seat=table.ana)
    assert (table.reader.all(Seat), table.points("Ana"), xp(table, table.ana)) == (seats, [3], 1200)
    assert table.reader.all(Compel) == []
    assert table.refused("GM", "give_seat_back", seat=table.ana).status == 404

    table.act("GM", "undo", entry=table.entry)
    assert table.reader.get(Seat, table.ana) is None
    table.act("GM", "give_seat_back", seat=table.ana)
    assert (table.points("Ana"), xp(table, table.ana)) == ([3], 1200)


def test_in_a_later_game_session_it_comes_back_as_a_latecomer_and_a_taken_name_needs_another(table):
    involve_ana(table)
    ana = table.ana
    table.act("GM", "remove_seat", seat=ana)
    table.act("GM", "end_session")
    table.join("ana")
    table.act("GM", "start_session")
    assert table.refused("GM", "give_seat_back", seat=ana).error == "name_taken"
    table.act("GM", "give_seat_back", seat=ana, name="Ana B")
    assert table.log()[-1] == "Ana is back at the table, as Ana B"
    assert (table.reader.get(Stash, ana), xp(table, ana)) == (None, 1200)
    assert len({seat.colour for seat in table.reader.all(Seat)}) == 6


def test_an_undone_removal_leaves_nothing_to_give_back(table):
    table.act("GM", "remove_seat", seat=table.ana)
    table.act("GM", "undo", entry=table.entry)
    assert table.refused("GM", "give_seat_back", seat=table.ana).status == 404


def test_only_the_gms_own_signing_out_asks(lobby):
    assert "recovery link" in lobby.act("GM", "sign_out", seat=lobby.gm).warnings[0]
    assert lobby.act("GM", "sign_out", seat=lobby.ana).warnings == ()


def test_a_character_and_saved_rolls_come_back_as_they_were():
    party = Party("hack")
    party.act("GM", "count", sheet=party.hero, gain=-2)
    party.act("Ana", "save_roll", formula="d20+6 stealth")
    had = (party.reader.all(Character), party.reader.all(SavedRoll), party.left())
    party.act("GM", "remove_seat", seat=party.ana)
    party.join("Zed")
    party.act("GM", "give_seat_back", seat=party.ana)
    assert (party.reader.all(Character), party.reader.all(SavedRoll), party.left()) == had


def test_orders_that_no_longer_fit_the_battle_stay_gone():
    field = Field()
    field.start(commanders=[field.ana, field.gm])
    field.move("Ana", "give_orders", side=0, offence=3)
    field.act("GM", "remove_seat", seat=field.ana)
    field.act("GM", "give_seat_back", seat=field.ana)
    assert (field.battle.forces[0].commander, field.orders) == (field.gm, [None, None])
