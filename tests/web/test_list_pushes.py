"""Applying a list's push to what a screen had gives just what a fresh screen would get."""

import re

from hypothesis import given
from hypothesis import strategies as st

from app.rules.state import State
from app.rules.viewer import TV
from app.views.look import Look
from app.views.table.log import LogLine
from app.web.live.drawing import draw
from app.web.system import Region

ITEM = re.compile(r'<li id="([^"]+)"(?: hx-swap-oob="(\w+)")?>(.*?)</li>')
lists = st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from("xy")), unique_by=lambda item: item[0])


def items(html):
    return [(id, inside) for id, _, inside in ITEM.findall(html)]


def applied(shown, push):
    if push.startswith('<ul id="log" class'):
        return items(push)
    changes, _, added = push.partition("<ul ")
    for id, swap, inside in ITEM.findall(changes):
        shown = [(each, inside if each == id else old) for each, old in shown if each != id or swap != "delete"]
    return items(added) + shown


@given(lists, lists)
def test_a_push_brings_any_list_up_to_date(before, after):
    views = iter(
        [
            tuple(LogLine(id, "toss", text, "", 0, False, False, None, False) for id, text in each)
            for each in (before, after)
        ]
    )
    region = Region("log", "table/log.html:line", lambda _: next(views), "tv.log", each=True)
    drawing = draw(region, Look(State("TABLE1", "test"), TV))
    shown = items(drawing.whole())
    assert applied(shown, drawing.update(Look(State("TABLE1", "test"), TV), {})) == items(drawing.whole())
