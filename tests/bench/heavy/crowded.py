"""A table that holds all that it may, and the largest notes."""

from app.rules.record import MOST_OF_A_KIND
from app.rules.scene.scenario import LONGEST_NOTES
from tests.support.crowds import crowd, long_text
from tests.support.group import Group, pushes_until


def rows(server):
    group = Group(server).start()
    made = crowd(group, MOST_OF_A_KIND)
    for name in ("GM", "Ana", "TV"):
        size = len(group.page(name).raise_for_status().content) // 1000
        yield f"{name}'s page at a crowded table ({size} kB)", lambda name=name: group.page(name).raise_for_status()
    yield "The API's view of it", group.view
    with group.socket("GM") as gm, group.socket("Ana"), group.socket("TV"):
        pushes_until(gm, group.view()["revision"])
        for type, fields in (
            ("edit_army", {"army": made["armies"][-1], "notes": long_text("New")}),
            ("reveal_sheet", {"sheet": made["foes"][-1], "revealed": False}),
            ("decline_twist", {"twist": made["twists"][-1]}),
        ):
            yield f"{type} there", lambda t=type, f=fields: pushes_until(gm, group.act("GM", t, **f)["revision"])
    readers = Group(server)
    notes = "".join(f": Line {at}\n" for at in range(50_000))[:LONGEST_NOTES]
    yield "500 kB of notes", lambda: readers.request("GM", "POST", "/notes", content=notes).raise_for_status()
