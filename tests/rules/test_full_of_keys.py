"""However many keys a table has, its GM can get back in."""

import pytest

from app.rules.refusal import NotNow
from app.rules.seat import gm_of
from app.rules.seats.keys import Key, grant, opened_by, redeem
from tests.rules.tabletop import Tabletop


def test_the_recovery_link_takes_the_place_of_the_oldest_key_of_whoever_has_the_most():
    top = Tabletop()

    def fill(table):
        grant(table, gm_of(table).id, "link", "recovery")
        line = grant(table, top.ben, "ben")
        for number in range(Key.most - len(table.all(Key))):
            table.put(Key(id=f"ana{number}", holder=top.ana))
        return line

    def recover(table):
        line = redeem(table, "link", "gm")
        assert opened_by(table, "gm").is_gm
        assert [bool(opened_by(table, key)) for key in ("ben", "ana0", "ana1")] == [True, False, True]
        return line

    top.change(fill)
    top.change(recover)
    top.change(lambda table: grant(table, gm_of(table).id, "new-link", "recovery"))
    top.change(lambda table: redeem(table, "new-link", "gm-again"))
    with pytest.raises(NotNow, match="room for 500 keys"):
        top.change(lambda table: grant(table, top.ben, "one-more"))
