"""A battle asks before it loses anything, and only then."""

from tests.rules.battle.field import Field


def with_sealed_orders():
    table = Field()
    table.start(commanders=[table.ana, table.gm], suppliers={"leadership": table.ana})
    assert table.move("Ana", "give_orders", side=0, offence=2).warnings == ()
    return table


CLEARED = "The secret orders for Soldiers will be cleared."


def test_a_size_of_nothing_asks_and_any_other_does_not():
    table = Field().start()
    assert table.move("GM", "correct_size", side=1, size=1).warnings == ()
    asked = table.move("GM", "correct_size", side=1, size=0).warnings
    assert asked == ("Size 0 is a defeat for Farmers, and ends the fighting.",)
    assert table.move("GM", "correct_size", side=0, size=0).warnings == ()


def test_every_move_that_clears_secret_orders_says_whose():
    for type, fields in (("correct_factor", {"factor": "morale"}), ("end_battle", {})):
        assert with_sealed_orders().move("GM", type, **fields).warnings == (CLEARED,)
    table = with_sealed_orders()
    assert table.move("GM", "correct_factor", factor="heaven", side=1).warnings == ()
    assert table.move("GM", "set_commander", side=1, seat=table.ben).warnings == ()
    assert table.move("GM", "set_commander", side=0, seat=table.cy).warnings == (CLEARED,)


def test_the_gm_is_asked_before_replacing_a_players_orders_and_the_player_is_not():
    table = with_sealed_orders()
    assert table.move("Ana", "give_orders", side=0, offence=1).warnings == ()
    assert "will replace" in table.move("GM", "give_orders", side=0, offence=0, as_seat=table.ana).warnings[0]


def test_ending_the_fighting_names_the_missions_and_the_rolls_that_it_drops():
    assert Field().start().move("GM", "end_battle").warnings == ()
    table = Field().start().fight((0, 0), (0, 0))
    table.move("Ben", "add_mission", side=0, factor="earth", text="Take the hill")
    assert table.move("GM", "next_round").warnings == ()
    table.move("GM", "give_both_orders", offence=(4, 0))
    table.move("GM", "roll_chaos", results={0: 6, 1: 0})
    table.move("GM", "correct_size", side=1, size=1)
    lapses = "The mission “Take the hill” will lapse, as the fighting ends."
    assert table.move("GM", "end_battle").warnings == ("The chaos rolled this round will never be reckoned.", lapses)
    table.act("GM", "undo", entry=table.entry)
    assert table.move("GM", "reckon").warnings == (lapses,)


def test_closing_uses_the_results_typed_and_asks_about_a_side_with_losses_and_no_roll():
    table = Field().start().fight((4, 1), (1, 2))
    table.move("GM", "end_battle")
    assert table.battle.sizes == (3, 5)
    closed = table.move("GM", "close_battle", results={0: 2})
    assert closed.warnings == ("With no casualty roll, Farmers will recover nothing.",)
    assert (table.troops, closed.created) == ([500, 500], None)
    assert table.log()[-1].startswith("Casualties: Soldiers rolled 2 successes on real dice. The battle of")
    table.act("GM", "undo", entry=table.entry)
    assert table.denied("GM", "close_battle", results={0: 9}) == (409, "impossible_dice")
    assert table.move("GM", "close_battle", results={0: 0, 1: 1}).warnings == ()
    assert table.troops == [300, 600]


def test_removing_a_seat_names_its_command_orders_factor_and_saved_rolls():
    table = with_sealed_orders()
    for formula in ("d20", "2d6"):
        table.act("Ana", "save_roll", formula=formula)
    assert not [each for each in table.act("GM", "remove_seat", seat=table.ben).warnings if "Soldiers" in each]
    assert set(table.act("GM", "remove_seat", seat=table.ana).warnings) >= {
        CLEARED,
        "Command of Soldiers will pass to the GM.",
        "Ana will no longer supply Leadership in the battle.",
        "Ana’s 2 saved rolls will be forgotten.",
    }
