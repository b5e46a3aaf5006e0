"""Spending a meter that only the GM sees tells the others neither that it was tension nor how much."""

import pytest

from app.rules.dice.lines import Rolled
from app.rules.dice.rolls import Roll
from app.rules.formulas.notation import parse
from app.rules.formulas.odds import odds
from app.rules.formulas.writing import notation_of
from app.rules.kits.outcomes import Played
from app.rules.line import dump_line, load_line
from app.rules.viewer import TV
from app.views.dice.fields import dice_fields
from app.views.dice.rolls import recent_rolls
from app.views.dice.tension_rolls import threat_rolls
from app.views.look import Look
from tests.rules.tension.test_tension import tense


def all_seen_by(table, name):
    look = Look(table.state, table.viewers[name])
    return table.log(name)[-2:], recent_rolls(look), dice_fields(look)


@pytest.mark.parametrize(
    ("formula", "same_as", "faces"),
    [("2d10>=8", "5d10>=8", [8] * 5), ("d20+4 vs 9", "d20+10 vs 9", [1]), ("d20 under 5", "d20 under 11", [7])],
)
def test_the_others_see_just_what_a_bigger_roll_would_have_shown(formula, same_as, faces):
    spent, plain = tense(3, "gm"), tense(3, "gm")
    for table, fields in ((spent, {"formula": formula, "tension": True}), (plain, {"formula": same_as})):
        table.act("GM", "start_session")
        table.act("GM", "boost", roll=table.act("GM", "roll", faces=faces, **fields).created)
        table.act("GM", "set_tension_rules", meter="public")
    for name in ("Ana", "TV"):
        assert (spent.log(name), all_seen_by(spent, name)) == (plain.log(name), all_seen_by(plain, name))
    assert "from tension" in spent.log("GM")[-3]
    assert "from tension" in all_seen_by(spent, "GM")[1][0].steps[0]


def test_a_player_who_was_rolled_for_cannot_read_the_bare_formula_off_again():
    table = tense(3, "gm")
    table.act("GM", "roll", formula="2d10>=8", tension=True, as_seat=table.ana)
    assert "2d10" not in repr(all_seen_by(table, "Ana"))


def test_public_tension_is_still_named_even_after_the_meter_is_hidden():
    table = tense(3)
    table.act("GM", "roll", formula="2d10>=8", tension=True)
    table.act("GM", "set_tension_rules", meter="gm")
    log, rolls, _ = all_seen_by(table, "TV")
    assert log[0].endswith("+3 dice from tension")
    assert rolls[0].steps == ("+3 dice from tension",)


def test_rolls_and_lines_stored_without_the_mark_keep_the_secret_and_so_do_lines_that_quote_them():
    table = tense(3, "gm")
    stored = dump_line(table.act("GM", "roll", formula="d20+4", tension=True, faces=[1]).trace.entry.line)
    del stored["steps"][0]["secret"]
    line = load_line(stored)
    assert isinstance(line, Rolled)
    for each in (line, Played(rolls=(line,))):
        assert each.shown_to(TV).text() == "GM rolled d20+10 with real dice: 11 (1)"
    assert table.reader.newest(Roll).but(steps=line.steps).makeup(table.reader, TV) == ("d20+10", ())


def test_a_threat_bought_with_it_is_logged_like_any_free_threat():
    table = tense(3, "gm")
    table.act("GM", "tension_threat", name="Gas leak")
    assert table.log("Ana")[-1] == "A threat appears: Gas leak, for 0"
    assert table.log("GM")[-1] == "The tension breaks: Gas leak, a threat of 3 dice"


def test_a_threat_keeps_its_roll_when_tension_is_turned_off():
    table = tense(3)
    threat = table.act("GM", "tension_threat", name="Gas").created
    table.act("GM", "set_tension_rules", meter="off")
    [(id, _, offer)] = threat_rolls(Look(table.state, table.viewers["GM"])).rows
    table.act("GM", "roll_threat", threat=id, faces=[8, 1, 1])
    assert (id, offer.notation, table.reader.newest(Roll).result.total) == (threat, "3d10>=8", 1)


@pytest.mark.parametrize(
    "written",
    ["d%", "4dF-1", "(2d6+6)*5", "4d6dl1", "4d6dh1+2", "2d20kl+d4 vs 9", "3d6!kh2>4", "10-d6", "d8-(d4-1)", "2*-d6"],
)
def test_a_formula_written_back_with_its_steps_has_the_same_odds(written):
    stepped = parse(written).stepped(2)
    assert odds(parse(notation_of(stepped))) == odds(stepped)
