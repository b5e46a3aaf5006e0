from urllib.parse import urlencode

import pytest

from app.web.forms import parse_action_form
from tests.rules.tabletop import Tabletop


@pytest.mark.parametrize(
    ("formula", "typed", "shown"),
    [("4dF", "+ - 0 +", "1, −1, 0, 1"), ("4dF", "+-0+", "1, −1, 0, 1"), ("2dF", "-1 +1", "−1, 1"), ("d%", "00", "100")],
)
def test_a_form_takes_real_dice_as_printed(formula, typed, shown):
    form = {"id": "one-roll", "type": "roll", "formula": formula, "faces": typed}
    action = parse_action_form(urlencode(form).encode())
    table = Tabletop()
    table.act("Ana", "roll", formula=formula, faces=action.faces)
    assert table.log()[-1].endswith((f"({shown})", f": {shown}"))


def test_the_log_tells_a_rerolled_die_from_a_dropped_one():
    table = Tabletop()
    table.act("Ana", "roll", formula="2d10r1kh", faces=[1, 4, 0])
    assert any(line.endswith("10 (1 rerolled, 4 dropped, 10)") for line in table.log())
