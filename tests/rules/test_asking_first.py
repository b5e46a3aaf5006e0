"""Moves that throw something away ask first, in one question that the rule words."""

from app.rules.handouts.preparing import set_handout_picture
from app.rules.scene.picture_changes import set_picture

JPEG = b"\xff\xd8\xff"


def test_disbanding_an_army_names_all_that_it_would_lose(lobby):
    guard = lobby.act("GM", "add_army", name="Guard", troops=100).created
    mob = lobby.act("GM", "add_army", name="Mob", troops=100).created
    lobby.act("GM", "edit_army", army=mob, notes="Bribable")
    lobby.act("GM", "prepare_battle", name="The Ford", armies=[guard, mob])
    assert lobby.act("GM", "remove_army", army=mob).warnings == (
        "Disband Mob, and lose your notes on it?",
        "The prepared battle The Ford cannot start without Mob.",
    )


def test_a_prepared_threat_asks_and_a_played_one_does_not(table):
    prepared = table.act("GM", "prepare_threat", name="Wolves", cost=1).created
    played = table.act("GM", "play_threat", name="Rain", cost=1).created
    assert table.act("GM", "withdraw_threat", threat=prepared).warnings == ("Discard Wolves?",)
    assert table.act("GM", "withdraw_threat", threat=played).warnings == ()


def test_forgetting_a_saved_roll_asks(lobby):
    saved = lobby.act("Ana", "save_roll", formula="2d6").created
    assert lobby.act("Ana", "forget_roll", saved=saved).warnings == ("Forget 2d6?",)


def test_removing_a_picture_asks(lobby):
    mill = lobby.act("GM", "add_location", name="Mill").created
    lobby.change(lambda draft: set_picture(draft, mill, JPEG))
    chart = lobby.change(lambda draft: set_handout_picture(draft, None, "Chart.jpg", JPEG)).created
    assert lobby.act("GM", "remove_picture", location=mill).warnings == ("Remove the picture of Mill?",)
    assert lobby.act("GM", "remove_handout_picture", handout=chart).warnings == ("Remove the picture of Chart?",)


def test_a_player_is_asked_before_passing_a_handout_on_and_the_gm_is_not(lobby):
    letter, chart = (lobby.act("GM", "add_handout", name=name).created for name in ("Letter", "Chart"))
    lobby.act("GM", "give_handout", handout=letter, to=[lobby.ana])
    assert lobby.act("Ana", "give_handout", handout=letter).warnings == ("Show this to the whole table?",)
    assert lobby.act("GM", "give_handout", handout=chart).warnings == ()
