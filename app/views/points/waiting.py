"""The compels that wait for a player, and the requests that wait for the GM."""

from collections.abc import Iterator

from app.rules.points.compels import Compel
from app.rules.points.self_compels import SelfCompel
from app.rules.points.twists import Twist
from app.views.look import Look
from app.views.waiting import Wait


def compels_to_answer(look: Look) -> Iterator[Wait]:
    me = look.viewer.seat
    for compel in look.all(Compel):
        if me in compel.to and me not in compel.accepted_by:
            yield Wait("compel", compel.id, "Compel to answer", "home", "my-compels")


def requests_to_judge(look: Look) -> Iterator[Wait]:
    if not look.viewer.is_gm:
        return
    for asked in look.all(SelfCompel):
        yield Wait("self_compel", asked.id, "Self-compel to judge", "play", "asks")
    for twist in look.all(Twist):
        if look.balance(twist.account) >= twist.price:
            yield Wait("twist", twist.id, "Twist to judge", "play", "twists")
