"""Applying a list's push to what a screen had gives just what a fresh screen would get."""

import re
from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from app.rules.state import State
from app.rules.viewer import TV
from app.views.look import Look
from app.views.table.log import LogLine
from app.web.live.drawing import Moment, draw
from app.web.system import Region

ITEM = re.compile(r'<li id="([^"]+)"(?: hx-swap-oob="(\w+)")?>(.*?)</li>')
lists = st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from("xy")), unique_by=lambda item: item[0])


def items(html):
    return [(id, inside) for id, _, inside in ITEM.findall(html)]


def applied(shown, push):
    if push.startswith('<ul id="log" class'):
        return items(push)
    changes, *ends = push.split("<ul ")
    for id, swap, inside in ITEM.findall(changes):
        shown = [(each, inside if each == id else old) for each, old in shown if each != id or swap != "delete"]
    for added in ends:
        shown = items(added) + shown if "afterbegin" in added else shown + items(added)
    return shown


@cache
def line(id, text):
    return LogLine(id, "toss", text, "", 0, False, False, None, False)


def drawn(before, after):
    """What a screen showed, its push, and what a fresh screen would show."""
    views = iter([tuple(line(*item) for item in each) for each in (before, after)])
    region = Region("log", "table/log.html:line", lambda _: next(views), "tv.log", each=True)
    drawing = draw(region, Look(State("TABLE1", "test"), TV))
    shown = items(drawing.whole())
    return shown, drawing.update(Moment(State("TABLE1", "test"), frozenset())), items(drawing.whole())


@given(lists, lists)
@example(["ax", "bx", "cx"], ["cx", "ax", "bx"])
@example(["ax", "bx", "cx"], ["dx", "ax", "bx"])
def test_a_push_brings_any_list_up_to_date(before, after):
    shown, push, fresh = drawn(before, after)
    assert applied(shown, push) == fresh


@pytest.mark.parametrize(
    ("after", "sent"), [("ax bx cx dx", "d"), ("ax cx", "b"), ("ax by cx", "b"), ("dx ax bx", "cd")]
)
def test_only_the_items_that_came_went_or_changed_are_sent(after, sent):
    _, push, _ = drawn(["ax", "bx", "cx"], after.split())
    assert [id for id, _ in items(push)] == [f"log-{id}" for id in sent]
