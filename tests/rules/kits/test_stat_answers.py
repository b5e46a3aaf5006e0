"""In Your own game, an ask can be answered with a stat alone."""

import pytest

from app.rules.kits.stats import for_one_stat
from tests.rules.kits.party import Party

STATS = {"Dex": 3, "Wits": 2}


@pytest.mark.parametrize(
    ("example", "formula"),
    [
        ("d20+Dex+2", "d20+Wits"),
        ("2d6+Dex vs 7", "2d6+Wits"),
        ("d100 under Dex", "d100 under Wits"),
        ("(Dex+Wits)d10>=6", "(Wits)d10>=6"),
        ("d20+5", None),
    ],
)
def test_a_stat_is_rolled_as_the_sheets_own_rolls_are(example, formula):
    assert for_one_stat(example, STATS, "Wits") == formula


def test_a_stat_answers_a_rated_ask():
    party = Party("own")
    lists = {"stats": [{"name": "Dex", "value": "3"}], "rolls": [{"name": "Longsword", "value": "d20+Dex+2"}]}
    party.act("Ana", "edit_sheet", sheet=party.hero, lists=lists)
    for face, made_it in ((12, True), (11, False)):
        ask = party.act("GM", "ask_roll", seats=[party.figure().seat], text="Cross unseen", rating="high").created
        party.act("Ana", "answer_ask", ask=ask, sheet=party.hero, move="Dex", faces=[face])
        assert party.last.result.success is made_it
