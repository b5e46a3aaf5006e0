from tests.support.group import pushes_until
from tests.support.heroes import hero


def test_no_page_push_or_reply_tells_the_others_that_a_roll_spent_hidden_tension(group):
    group.act("GM", "set_tension_rules", meter="gm")
    for _ in range(3):
        group.act("GM", "safe_action")
    with group.socket("Ana") as ana, group.socket("TV") as tv:
        rolled = group.act("GM", "roll", formula="7d12>=8", tension=True, as_seat=group.seat["Ana"])
        seen = [pushes_until(socket, rolled["revision"]) for socket in (ana, tv)]
    for name in ("Ana", "TV"):
        seen += [group.page(name).text, str(group.view(name)), str(group.log(name))]
    group.act("GM", "undo", entry=rolled["entry"])
    seen += [str(group.log("Ana")), group.page("Ana", "/log").text]
    assert all("10d12" in each and "7d12" not in each and "from tension" not in each for each in seen)
    assert any("+3 dice from tension (the GM acting for them)" in line["text"] for line in group.log())


def test_only_the_gm_sees_the_dice_of_a_threat_bought_with_hidden_tension(group):
    group.act("GM", "set_tension_rules", meter="gm")
    group.act("GM", "safe_action")
    group.act("GM", "tension_threat", name="Gas leak")
    assert [group.view(name)["threats"][0]["dice"] for name in ("GM", "Ana", "TV")] == [1, 0, 0]


def test_the_gms_log_names_hidden_tension_on_a_kits_roll(group):
    group.act("GM", "set_tension_rules", meter="gm")
    group.act("GM", "safe_action")
    group.act("GM", "choose_kit", kit="hack")
    sheet = group.act("Ana", "make_character", **hero("hack"))["created"]
    move = group.view()["characters"][0]["moves"][0]["key"]
    group.act("GM", "kit_roll", sheet=sheet, move=move, tension=True)
    assert ["from tension" in group.log(name)[0]["text"] for name in ("GM", "Ben")] == [True, False]
