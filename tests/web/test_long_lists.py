"""A crowded table's screens show a page of each list, and lead to all the rest."""

import html
import re

from tests.support.crowds import crowd, long_text
from tests.support.group import Group, pushes_until
from tests.support.heroes import foe


def test_screens_stay_small_and_everything_can_be_reached(server):
    group = Group(server).start()
    made = crowd(group, 60)
    screen = group.page("GM").text + group.page("GM", "/regions/places").text
    assert [screen.count(f' id="{row}-') for row in ("army", "kit-foes")] == [12, 24]
    assert len(screen) < 900_000
    assert len(group.page("Ana").text) < 300_000

    def reached(name, seen):
        for link in set(re.findall(r'data-to="[^/"]+(/lists/[^"]+)1"', seen)):
            seen += "".join(
                group.page(name, f"{html.unescape(link)}{page}").raise_for_status().text for page in range(1, 5)
            )
        return seen

    everything, anas = reached("GM", screen), reached("Ana", group.page("Ana").text)
    assert [id for ids in made.values() for id in ids if id not in everything] == []
    assert [id for id in made["twists"] + made["compels"] if id not in anas] == []
    assert len(group.view()["armies"]) == 60
    assert group.page("Ana", "/lists/barracks?part=1").status_code == 403
    assert (
        "xxx" not in group.page("Ben", "/lists/my-compels?part=1").text + group.page("Ben", "/lists/armies?part=1").text
    )

    with group.socket("GM") as socket:
        pushes_until(socket, group.view()["revision"])
        edited = group.act("GM", "edit_army", army=made["armies"][-1], notes=long_text("New"))
        assert len(pushes_until(socket, edited["revision"])) < 200_000


def test_removed_seats_and_threat_rolls_come_a_page_at_a_time(server):
    group = Group(server).start()
    seats, threats = [], []
    for at in range(26):
        group.join(f"Guest {at}")
        seats.append(group.seat[f"Guest {at}"])
        group.act("GM", "remove_seat", seat=seats[-1])
        group.act("GM", "safe_action")
        threats.append(group.act("GM", "tension_threat", name=f"Gas {at}")["created"])
    screen = group.page("GM").text
    for name, row, ids in (("removed-seats", "removed", seats), ("threat-rolls", "threat-roll", threats)):
        further = group.page("GM", f"/lists/{name}?part=1").text
        assert [[id for id in ids if f'id="{row}-{id}"' in each] for each in (further, screen)] == [ids[:2], ids[2:]]
        assert f"/lists/{name}?" in screen
        assert group.page("Ana", f"/lists/{name}?part=1").status_code == 403


def test_the_tv_lists_the_first_foes_and_counts_the_rest(group):
    group.act("GM", "add_foe", **foe("own", "Rat"), count=12, revealed=True)
    roster = group.page("TV").text.partition('aria-label="What it has met"')[2].partition("</ul>")[0]
    assert re.findall(r"Rat (\d+)", roster) == list("12345678")
    assert "and 4 more" in roster
