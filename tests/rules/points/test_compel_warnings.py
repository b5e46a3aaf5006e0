import pytest


@pytest.mark.parametrize(
    ("points", "warning"), [(1, "1 point among 2 players is 0 each"), (2, ""), (20, ""), (21, "the budget has 20")]
)
def test_a_hollow_compel_warns(table, points, warning):
    offer = table.act("GM", "offer_compel", to=[table.ana, table.ben], points=points, text="A debt")
    assert warning in " ".join(offer.warnings)
    assert bool(offer.warnings) == bool(warning)


def test_the_warning_does_not_tie_an_offer_to_earlier_spending(table):
    table.act("GM", "toss", to=table.ana)
    toss = table.entry
    table.act("GM", "offer_compel", to=[table.ana], points=30, text="A debt")
    table.act("GM", "undo", entry=toss)
    assert table.points("GM") == [20]
