"""A whole evening, from making the table to next week, on six screens."""

import re

from playwright.sync_api import expect

from tests.support.evening import EVENING
from tests.support.screens import address, live


def button(within, name):
    return within.get_by_role("button", name=name).first


def dialog(page):
    return page.locator("dialog[open]")


class Evening:
    def __init__(self, server, screens):
        self.gm = gm = screens.device("laptop")
        gm.goto(address(server))
        gm.get_by_label("Table name").fill("Tuesday")
        button(gm, "Make the table").click()
        code = live(gm).locator("#pane-play .invite .code").inner_text()
        with gm.context.expect_page() as opened:
            button(gm, "Open the TV").click()
        # Moved to a window of its own, as a tab left behind another is drawn only once a second.
        self.tv = screens.device("tv", storage_state=live(opened.value).context.storage_state())
        self.tv.goto(opened.value.url)
        opened.value.close()
        live(self.tv)
        self.pages = {"GM": gm}
        gm.locator("#tab-seats").click()
        for name, points in EVENING["starting_points"].items():
            self.pages[name] = phone = screens.device("phone")
            phone.goto(address(server, f"/t/{code}"))
            phone.get_by_label("Your name").fill(name)
            button(phone, "Join").click()
            live(phone)
            row = gm.locator(f'.seat-settings:has(input[value="{name}"])')
            row.get_by_label("Starts with").fill(str(points))
            button(row, "Save").click()
            expect(gm.locator("#toast")).to_contain_text(f"{name} starts")
        gm.locator("#tab-play").click()

    def expect_balances(self, after):
        *stashes, pot, held = after
        balances = dict(zip(EVENING["columns"], stashes, strict=False))
        for name, page in self.pages.items():
            expect(page.locator(".stash .amount")).to_have_text(str(balances[name]))
            expect(page.locator(".pot .amount")).to_have_text(str(pot))
        # A seat that is not dealt in shows no number.
        shown = lambda points: rf"(\D|^){points}\D*$" if points else r"^\D*(0|\+\d+ XP)?\D*$"  # noqa: E731
        expect(self.tv.locator("#ring > li")).to_have_text([re.compile(shown(points)) for points in stashes])
        expect(self.tv.locator(".stage-pot .amount")).to_have_text(str(pot))
        self.tv.wait_for_function(
            """held => [...document.querySelectorAll('.stage-threat .worth b, #stage-twists .progress')]
                .reduce((sum, place) => sum + parseInt(place.textContent), 0) === held""",
            arg=held,
        )

    def toss(self, page, to, source="own", reason=None, points=1):
        if source == "pot":
            page.locator(".pot input").click()
        button(page, f"Toss to {to[1:]}").click()
        if reason:
            button(page.locator("#toast"), "Why?").click()
            dialog(page).get_by_label("Reason").fill(reason)
            button(dialog(page), "Save").click()
            expect(self.tv.locator("#log")).to_contain_text(reason)

    def start_session(self, page, absent):
        page.get_by_role("checkbox", name=absent[0][1:]).click()
        button(page, "Start the game session").click()

    def deal_in(self, page, seat):
        button(page, f"Deal in {seat[1:]}").click()

    def play_threat(self, page, name, cost):
        page.get_by_label("New threat").fill(name)
        page.locator("#threat-board").get_by_label("Cost").fill(str(cost))
        page.locator("#threat-board").get_by_role("button", name="Play", exact=True).click()

    def overcome_threat(self, page, threat):
        button(page, "Overcome: 1 each, 2 to the pot" if threat == "@ambush" else "Overcome: 1 each").click()

    def boost(self, page, target=None):
        button(page.locator(".moves"), "Boost").click()
        button(dialog(page), target[1:] if target else "An NPC").click()

    def offer_compel(self, page, to, points, text):
        button(page.locator(".moves"), "Compel").click()
        dialog(page).get_by_role("checkbox", name=to[0][1:]).check()
        dialog(page).get_by_label("The complication").fill(text)
        dialog(page).get_by_label("Points in all").fill(str(points))
        button(dialog(page), "Offer").click()

    def answer_compel(self, page, compel, accept):
        button(page, "Accept").click()

    def undo(self, page, entry):
        button(page.locator("#log > li", has_text="Cy tossed 1 to GM"), "Undo").click()

    def propose_twist(self, page, text, price):
        button(page.locator(".moves"), "Twist").click()
        dialog(page).get_by_label("What happens?").fill(text)
        dialog(page).get_by_label(f"{price} significant").check()
        button(dialog(page), "Propose").click()

    def pledge(self, page, twist, points):
        progress = page.locator(".waiting .progress")
        pledged = int(progress.inner_text().split()[0])
        for total in range(pledged + 1, min(pledged + points, 4) + 1):
            button(page, "Pledge 1").click()
            expect(progress).to_have_text(f"{total} of 4")

    def approve_twist(self, page, twist):
        button(page, "Approve").click()

    def end_session(self, page):
        button(page, "End game").click()
        expect(dialog(page).get_by_role("row", name="Dee")).to_have_text("Dee66")
        button(dialog(page), "End game session 1").click()

    def refused(self, page, action, why):
        """Where the screens offer the move they say why not; the rest they do not offer."""
        says = {
            "no game session yet": (lambda: button(page, "Toss to Ben"), "only during a game session"),
            "Cy is not dealt in": (lambda: button(page, "Toss to Cy"), "Cy is not dealt in"),
            "the pot is empty": (lambda: page.locator(".pot input"), "The pot is empty"),
            "not fully pledged": (lambda: button(page, "Approve"), "not fully pledged"),
        }
        absent = {
            "once for each game session": page.get_by_role("button", name="Deal in"),
            "the GM's move": page.locator('[data-act*="play_threat"]'),
            "never to oneself": page.get_by_role("button", name="Toss to Dee"),
            "a line is undone once": page.locator("#log > li:has(.undone) button"),
            "Ana has 2": page.locator("#toss-options [name=points]"),
        }
        if why in says:
            control, sentence = says[why]
            control().click(force=True)
            expect(page.locator("#toast")).to_contain_text(sentence)
        else:
            expect(absent[why]).to_have_count(0)


def test_the_evening_plays_on_a_gm_screen_a_tv_and_four_phones(server, screens):
    evening = Evening(server, screens)
    assert not evening.gm.evaluate("isSecureContext")
    for step in EVENING["steps"]:
        page, action = evening.pages[step["by"]], dict(step["action"])
        if "status" in step:
            evening.refused(page, action, step["why"])
        else:
            getattr(evening, action.pop("type"))(page, **action)
            evening.expect_balances(step["after"])
    evening.gm.get_by_role("link", name="History and XP").click()
    expect(evening.gm.locator(".xp li")).to_have_text(["AAna2", "BBen3", "CCy4", "DDee6"])
