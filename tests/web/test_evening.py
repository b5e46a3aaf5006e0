import pytest

from tests.support.evening import EVENING
from tests.support.group import Group


def filled(value, known):
    if isinstance(value, list):
        return [filled(item, known) for item in value]
    return known.get(value, value)


@pytest.mark.both_databases
def test_every_balance_is_right_after_every_step(server):
    group = Group(server)
    known = {f"@{name}": seat for name, seat in group.seat.items()}
    for name, points in EVENING["starting_points"].items():
        group.act("GM", "edit_seat", seat=group.seat[name], starting_points=points)
    for step in EVENING["steps"]:
        before = group.view()
        fields = {name: filled(value, known) for name, value in step["action"].items()}
        response = group.send(step["by"], fields.pop("type"), **fields)
        assert response.status_code == step.get("status", 200), step
        if "status" in step:
            assert group.view() == before
            continue
        assert group.points(*EVENING["columns"]) == step["after"], step
        if name := step.get("name"):
            known |= {f"@{name}": response.json()["created"], f"#{name}": response.json()["entry"]}
        if "xp" in step:
            assert {seat["name"]: seat["xp"] for seat in group.view()["seats"]} == {"GM": 0, **step["xp"]}
