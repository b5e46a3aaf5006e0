"""An extra that is not in use is not seen, and costs the common moves nothing."""

import re

import pytest

from app.rules.fight.fight import Fight
from app.views.look import Look
from app.web.systems import extras, liars_dice
from tests.rules.fight.melee import Melee


def test_no_screen_shows_an_extra_until_it_is_turned_on(group):
    def seen():
        pages = {name: group.page(name).text for name in ("GM", "Ana", "TV")}
        pages["GM"] = re.sub(r'<section[^>]*id="extras-card".*?</section>', "", pages["GM"], flags=re.S)
        # Not the log, which tells of turning them on and off.
        bodies = {name: re.sub(r"House rules: the table plays with[^<\"]*", "", page) for name, page in pages.items()}
        return {name for name, body in bodies.items() if re.search(r"Liar’s|\bMerits?\b|clock-face", body)}

    group.act("Ana", "roll", formula="d20")
    assert seen() == set()
    group.act("GM", "set_extras", liars_dice=True, merits=True, clock_minutes=10)
    group.act("Ana", "write_merits", merits=["Sly"])
    group.act("GM", "start_liars_dice", seats=[group.seat["Ana"], group.seat["Ben"]])
    assert seen() == {"GM", "Ana", "TV"}
    group.act("GM", "set_extras", liars_dice=False, merits=False, clock_minutes=0)
    group.act("GM", "end_session")
    for _ in range(30):
        group.act("GM", "roll", formula="d20")
    assert seen() == set()


@pytest.mark.parametrize("turned_on", [False, True])
def test_a_toss_and_a_turn_write_nothing_that_an_extra_reads(turned_on):
    fight = Melee()
    fight.act("GM", "start_session")
    if turned_on:
        fight.act("GM", "set_extras", liars_dice=True, merits=True, clock_minutes=10)
        fight.act("Ana", "write_merits", merits=["Sly"])
        contest = fight.act("GM", "start_liars_dice", seats=[fight.ana, fight.ben], stake=1).created
        fight.act("GM", "end_liars_dice", contest=contest)
    fight.start()
    read = set()
    for viewer in fight.viewers.values():
        look = Look(fight.state, viewer)
        for system in (extras.SYSTEM, liars_dice.SYSTEM):
            for region in system.regions:
                region.view(look)
            for feeder in system.waiting:
                list(feeder(look))
        read |= look.read
    fight.act("Ana", "toss", to=fight.ben)
    fight.turns()
    assert "contests" in read
    # Liar's Dice follows the start of a fight.
    read.add(Fight.stored_as)
    assert [read & trace.wrote for trace in fight.traces[-2:]] == [set(), set()]
