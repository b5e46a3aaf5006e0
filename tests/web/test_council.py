import re

from tests.support.group import pushes_until
from tests.support.war import War
from tests.web.test_battles import everything_seen, unstamped


def advise(war, by, side, offence):
    return war.move(by, "advise_orders", round=1, side=side, offence=offence)


def test_nothing_that_outsiders_see_depends_on_advice(server):
    def seen_with(offence):
        war = War(server).begin(("Ana", "Ben"))
        advise(war, "Dee", 1, 1)
        seen = {}
        for name in ("GM", "Ben", "Dee", "TV", "Ana"):
            with war.socket(name) as socket:
                pushes_until(socket, 1)
                advise(war, "Cy", 0, 4 - offence)
                pushes = pushes_until(socket, advise(war, "Cy", 0, offence)["revision"])
            # Pushes may be merged, so what is compared is the last that was said of each part.
            parts = re.split(r'(?=<div id="[\w-]+" class="region")|<ul id="log"|<i id', pushes)
            pushed = {part[:30]: part for part in parts if 'class="region"' in part[:60]}
            # An export's checksum covers the table's own ids and times.
            shown = re.sub(r'"checksum":"\w+"', "", "".join(pushed.values()) + everything_seen(war, name))
            seen[name] = unstamped(war, shown)
        assert war.sides("advice", "Ana") == [[{"seat": war.seat["Cy"], "offence": offence}], []]
        assert war.sides("advice", "Dee") == [[], [{"seat": war.seat["Dee"], "offence": 1}]]
        return seen

    cautious, bold = seen_with(0), seen_with(3)
    assert cautious.pop("Ana") != bold.pop("Ana")
    for name, seen in cautious.items():
        assert seen.splitlines() == bold[name].splitlines()


def test_an_export_keeps_who_advises_whom_and_none_of_their_advice(server):
    war = War(server).begin(("Ana", "Ben"))
    for name in ("Cy", "Cy", "Dee"):
        advise(war, name, 0, 3)
    war.act("GM", "remove_seat", seat=war.seat["Dee"])
    war.move("GM", "set_commander", side=0, seat=war.seat["GM"])
    exported = war.request("GM", "GET", "/export")
    assert len(exported.json()["records"]["battle_advisers"]) == 2
    assert not re.search(r'"offence"|battle_advice', exported.text)
