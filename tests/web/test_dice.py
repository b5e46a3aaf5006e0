import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import pytest

from app.rules.formulas.notation import parse
from app.rules.formulas.rolling import throw
from app.views.dice.marks import marks_of
from app.web.systems.dice import routes as odds_route
from tests.rules.dice.loaded import CASES, Loaded
from tests.rules.formulas.test_odds import TYPED
from tests.support.campaign import Returned, exported
from tests.support.group import Group, pushes_until


def ask(group, formula, by="Ana"):
    return group.request(by, "GET", "/odds", params={"formula": formula})


def test_the_cases_roll_through_the_api(group):
    for case in CASES["rolls"]:
        made = group.act("Ana", "roll", formula=case["formula"], faces=case["faces"])["created"]
        roll = group.view("TV")["rolls"][0]
        assert (roll["id"], roll["faces"]) == (made, case["faces"])
        assert (roll["total"], roll["success"]) == (case["total"], case["success"])


def test_the_cases_have_their_odds_through_the_api(group):
    for case in CASES["odds"] + TYPED["odds"]:
        found = ask(group, case["formula"], "TV").json()
        assert (found["mean"], found["chance"]) == pytest.approx((case["mean"], case["chance"]), abs=1e-6)
    assert (
        ask(group, "2d6 vs 7 climb").json()["reading"] == "2 six-sided dice. Succeeds on 7 or more. Labelled “climb”."
    )


def test_a_doubtful_formula_has_a_warning_and_a_plain_one_has_none(group):
    for formula in TYPED["warned"]:
        assert ask(group, formula).json()["warning"], formula
        assert "data-spelling" in group.page("Ana", f"/odds?{urlencode({'formula': formula})}").text
    assert ask(group, "2d6+3 sabre").json()["warning"] is None
    assert "data-spelling" not in group.page("Ana", "/odds?formula=5d10x10&fixed=true").text


def test_the_trays_keys_use_the_tables_pool_and_say_what_comes_next(group):
    group.act("GM", "set_dice_rules", pool_die=6, pool_target=5)
    edit = group.page("Ana", "/keys?formula=climb&keys=pool&keys=more&keys=vs:2").json()
    assert (edit["formula"], edit["goal"], edit["after"]["less"]) == ("2d6>=5 vs 2 climb", "2", "d6>=5 vs 2 climb")


def test_a_saved_roll_that_is_now_refused_stays_listed_and_offers_its_new_spelling(server):
    table = Returned(server, (Path(__file__).parents[1] / "fixtures" / "dice-0.1.0.json").read_bytes())
    page = "".join(table.page(name).text for name in table.let_everyone_in().key)
    spelling = ask(table, "2d6 and 1d4", "GM").json()["suggestion"]
    assert "<code>2d6 and 1d4</code>" in page
    assert f"Roll <code>{spelling}</code>" in page


@pytest.mark.parametrize(
    ("formula", "faces", "marks"),
    [
        ("3d6r1kh2", [1, 4, 5, 2], ["rerolled", "", "", "dropped"]),
        ("3d6min2max5", [1, 3, 6], ["raised", "", "lowered"]),
        ("2d6!!kh1min8", [6, 5, 1], ["compounded raised", "dropped", ""]),
        ("2d10>=7f1! double 10", [10, 1, 7], ["hit exploded doubled", "miss cancels", "hit"]),
        ("{d8!,d6!}kh1", [5, 6, 4], ["dropped", "exploded", ""]),
    ],
)
def test_each_die_is_marked_with_what_happened_to_it(formula, faces, marks):
    assert marks_of(parse(formula), throw(parse(formula), Loaded(), faces)) == marks


def test_bad_formulas_and_faces_are_refused_and_change_nothing(group):
    before = group.view()
    for formula in (*CASES["refused"], "d6\0", "d6+" * 100):
        assert (group.send("Ana", "roll", formula=formula).status_code, ask(group, formula).status_code) == (422, 422)
    for case in CASES["refused_faces"]:
        assert group.send("Ana", "roll", **case).status_code == 422
    assert group.request("Ana", "GET", "/odds").status_code == 422
    assert group.view() == before


def test_odds_too_costly_are_null_and_the_tray_says_that_it_still_rolls(group):
    found = ask(group, "100d1000 vs 50000").json()
    assert (found["mean"], found["chance"]) == (None, None)
    assert "still rolls" in group.page("Ana", "/odds?formula=100d1000+vs+50000").text
    group.act("Ana", "roll", formula="100d1000 vs 50000")
    assert len(group.view()["rolls"][0]["faces"]) == 100


def test_the_trays_odds_count_steps_and_naturals_but_not_a_hidden_meter(group):
    group.act("GM", "set_tension_rules", meter="gm")
    group.act("GM", "safe_action")
    query = "/odds?formula=d20+vs+11&boosts=1&tension=true"
    assert "70%" in group.page("GM", query).text
    assert "60%" in group.page("Ana", query).text
    natural = "naturals.0.face=1&naturals.0.name=critical&naturals.0.success=True"
    assert ">5%<" in group.page("Ana", f"/odds?formula=d20+under+0&{natural}").text


def test_markup_in_a_formula_stays_text(group):
    group.act("Ana", "roll", formula='d6 x"><b>bold')
    group.act("Ana", "save_roll", formula='d6 x"><b>bold')
    for path in ("", "/odds?formula=d6+a<b>bold", "/odds?formula=(d6+a<b>bold"):
        assert "<b>bold" not in group.page("Ana", path).text


def test_a_secret_roll_is_in_no_other_page_push_view_or_log(group):
    for name in ("Ana", "TV", "GM"):
        with group.socket(name) as socket:
            reply = group.act("GM", "roll", formula="d20 assassin", secret=True, boosts=1)
            seen = (pushes_until(socket, reply["revision"]), group.page(name).text, group.view(name), group.log(name))
        assert ["assassin" in str(each) for each in seen] == [name == "GM"] * 4


def test_the_largest_rolls_survive_export_and_import(server):
    group = Group(server)
    group.act("Ana", "roll", formula="*".join(["d1000"] * 33), faces=[1000] * 33)
    group.act("Ana", "roll", formula="100d2!", faces=[2] * 2100)
    rolls = Returned(server, exported(group)).view()["rolls"]
    assert [roll["total"] for roll in rolls] == [4200, 1000**33]
    assert "about 1.000e+99" in group.page("Ana").text


def test_a_table_asking_for_many_hard_odds_stalls_neither_the_loop_nor_another_tables_odds(server, monkeypatch):
    """The worker is held shut while they all ask, so the order does not depend on timing."""
    worker, gate, answered = ThreadPoolExecutor(1), threading.Event(), []
    monkeypatch.setattr(odds_route._TURNS, "_thread", worker)
    worker.submit(gate.wait, 20)

    async def asking(code, formula):
        await odds_route._odds(parse(formula), code)
        answered.append(formula)

    async def everyone():
        hard = [asyncio.create_task(asking("GREEDY", f"30d6 vs {goal}")) for goal in range(4)]
        hard.append(asyncio.create_task(asking("MODEST", "30d6 vs 99")))
        await asyncio.create_task(asking("MODEST", "2d6 vs 7"))
        gate.set()
        await asyncio.gather(*hard)

    asyncio.run(everyone())
    worker.shutdown()
    assert answered[:3] == ["2d6 vs 7", "30d6 vs 0", "30d6 vs 99"]
