"""A push goes straight onto the wire when it can, and waits its turn when it cannot."""

import re

from tests.support.group import pushes_until


def test_pushes_of_every_size_arrive_whole_and_in_order_at_a_screen_that_reads_late(group):
    with group.socket("GM", max_queue=1) as screen:
        for number in range(22):
            group.act("GM", "add_army", name=f"Army {number}", troops=10, notes="é" * 2000)
            last = group.act("GM", "toss", to=group.seat["Ana"]) if number < 20 else group.act("GM", "safe_action")
        pushed = pushes_until(screen, last["revision"])
        screen.send("here")
        assert screen.recv(timeout=20).startswith('<i id="revision"')
    revisions = [int(each) for each in re.findall(r'data-revision="(\d+)"', pushed)]
    assert revisions == sorted(revisions) and len(revisions) > 40
    assert "Army 21" in pushed
