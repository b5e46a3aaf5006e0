"""Every action button and form counts a tap once. The walk finds them by itself, so a new screen is held to it too."""

from pathlib import Path

from tests.support.screens import address, live

WALK = Path(__file__).with_name("every_tap.js").read_text(encoding="utf-8")
REPEATERS = ["toss", "count", "tick_resilience", "tick_uses"]


class Demo:
    """The demo table's GM screen and first phone, and the GM's hand on the API."""

    def __init__(self, server, screens):
        self.server, self.gm = server, screens.device("laptop")
        self.gm.goto(address(server))
        self.gm.get_by_role("button", name="Try a demo table").click()
        self.gm.wait_for_url("**/demo")
        self.doors = [door.get_attribute("href") for door in self.gm.locator(".doors a").all()[:2]]
        self.phone = screens.device("phone", storage_state=self.gm.context.storage_state())
        code, _, self.gm_seat = self.doors[0].removeprefix("/t/").partition("?as=")
        self.phone_seat = self.doors[1].partition("?as=")[2]
        key = next(each["value"] for each in self.gm.context.cookies() if each["name"].endswith(self.gm_seat))
        self.api, self.headers = f"/api/tables/{code}", {"Authorization": f"Bearer {key}"}
        self.moves = 0
        self.tapped = set()
        self.done = {door: [] for door in self.doors}

    def act(self, type, **fields):
        self.moves += 1
        action = {"id": f"walk-{self.moves}", "type": type, **fields}
        reply = self.server.http.post(f"{self.api}/actions", json=action, headers=self.headers)
        assert reply.status_code == 200, reply.text
        return reply.json()["created"]

    def faults(self):
        """Among the controls that no earlier walk has met."""
        found = []
        for page, door in zip((self.gm, self.phone), self.doors, strict=True):
            page.goto("about:blank")
            page.goto(address(self.server, door))
            walked = live(page).evaluate(WALK, {"repeaters": REPEATERS, "done": self.done[door]})
            self.done[door] = walked["done"]
            found += walked["faults"]
            self.tapped.update(walked["tapped"])
        return found


def test_every_action_on_the_demo_counts_once(server, screens):
    demo = Demo(server, screens)
    assert demo.faults() == []

    armies = [demo.act("add_army", name=name, troops=600) for name in ("Reds", "Blues")]
    commanders = [demo.phone_seat, demo.gm_seat]
    battle = demo.act("start_battle", armies=armies, commanders=commanders, factors={"morale": 0, "earth": 1})
    assert demo.faults() == []

    here = {"battle": battle, "round": 1}
    demo.act("give_orders", **here, side=0, offence=0, as_seat=demo.phone_seat)
    demo.act("give_orders", **here, side=1, offence=0)
    demo.act("roll_chaos", **here, side=1, result=2)
    assert demo.faults() == []

    # One from each kind of place, so that a walk that has lost its way cannot pass.
    far_apart = {"pause", "boost", "end_session", "prepare_threat", "kit_roll", "edit_sheet", "roll_chaos"}
    assert far_apart | set(REPEATERS) <= demo.tapped
