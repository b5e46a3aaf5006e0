import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.scene.scenario import Wear
from app.rules.scene.ticking import MobSet
from tests.rules.scene.test_scenarios import Running
from tests.rules.tabletop import Tabletop


def wolves(hits, text="3 Wolves [4]"):
    notes = Running(Tabletop(players=()), text)
    for member, taken in enumerate(hits):
        notes.act("tick_resilience", "Wolves", member=member, hits=taken)
    return notes


def after_mob(notes, mob):
    notes.act("set_mob", "Wolves", mob=mob)
    return [track.left for track in notes.tracks("Wolves")]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 4), min_size=3, max_size=3), st.integers(-4, 4))
def test_mob_is_a_way_back_in_both_directions(hits, mob_hits):
    notes = wolves(hits)
    assert (after_mob(notes, True) == [0]) == (hits == [4, 4, 4])
    assert after_mob(notes, False) == [4 - taken for taken in hits]
    after_mob(notes, True)
    notes.act("tick_resilience", "Wolves", hits=mob_hits)
    [mob] = notes.tracks("Wolves")
    after_mob(notes, False)
    assert after_mob(notes, True) == [mob.left]


@pytest.mark.parametrize(("mob_hits", "left"), [(1, [0, 0, 3]), (2, [0, 0, 0]), (-1, [1, 4, 4])])
def test_what_the_mob_took_is_shared_out_among_its_members(mob_hits, left):
    notes = wolves([4, 2, 0])
    assert after_mob(notes, True) == [2]
    notes.act("tick_resilience", "Wolves", hits=mob_hits)
    assert after_mob(notes, False) == left


def test_a_large_groups_tally_outlasts_being_a_mob():
    notes = wolves([45], "40 Wolves [2]")
    assert (after_mob(notes, True), after_mob(notes, False)) == ([1], [35])


def test_a_mob_stored_with_only_its_own_hits_keeps_them():
    notes = wolves([1])

    def as_released(table):
        table.put(table.newest(Wear).but(mob=True, hits=(3,)))
        return MobSet(name="Wolves", revealed=False, mob=True)

    notes.table.change(as_released)
    assert notes.tracks("Wolves") == [(1, 4)]
    assert after_mob(notes, False) == [0, 0, 3]
