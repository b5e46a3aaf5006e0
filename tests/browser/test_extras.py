import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.heroes import hero
from tests.support.screens import caught_up, live, violations
from tests.support.server import Server


def tab(page, name):
    page.locator(f"nav [data-pane={name}]").click()


def test_an_evening_with_merits_the_clock_and_a_vice(screens, tmp_path):
    with Server(f"sqlite:///{tmp_path}/table.db") as server:
        group = Group(server)
        group.act("GM", "start_session")
        inn = group.act("GM", "add_location", name="Inn", theme="Loud", virtue="Welcome", vice="Greed")["created"]
        group.act("GM", "set_extras", clock_minutes=10)
        # Ten minutes pass while the server is down.
        server.stop()
        with closing(sqlite3.connect(tmp_path / "table.db")) as database, database:
            database.execute("UPDATE clocks SET wound_at = wound_at - 602")
        server.start()

        gm, ana, tv = (screens.open(group, name) for name in ("GM", "Ana", "TV"))
        assert not any("Greed" in page.content() for page in (ana, tv))
        expect(ana.locator("#merits-card")).to_have_count(0)
        for width in (360, 700, 1130, 1366):
            gm.set_viewport_size({"width": width, "height": 768})
            expect(gm.get_by_role("button", name="Raise tension")).to_be_visible()
            for control in gm.locator(".bar-tools :is(a, button):visible").all():
                expect(control).to_be_in_viewport(ratio=1)
            assert gm.locator(".heading-slot").bounding_box()["width"] > 80
        gm.get_by_role("button", name="Raise tension").click()
        expect(tv.locator(".stage-tension b")).to_have_text("1")
        gm.reload()
        live(gm)
        expect(gm.get_by_role("timer", name="The clock")).to_have_text("10 min")

        tab(gm, "rules")
        gm.locator("#extras-card").get_by_label("Merits").check()
        gm.get_by_role("button", name="Save the extras").click()
        tab(ana, "dice")
        ana.get_by_role("button", name="Write merits").click()
        ana.get_by_label("Merit 1").fill("Raised by smugglers")
        ana.get_by_label("Merit 3").fill("Never forgets a face")
        ana.get_by_label("Merit 3").press("Enter")
        expect(ana.locator(".merits li")).to_have_count(2)

        ana.locator("#tray-formula").fill("d20 vs 12")
        ana.locator("#tray-roll [data-more]").click()
        ana.locator("#options-merit select").select_option(label="Never forgets a face")
        expect(ana.locator("#roll-options .odds")).to_contain_text("55%")
        ana.locator("#options-faces").fill("8")
        ana.locator("#roll-options button.primary").click()
        expect(ana.locator(".my-roll")).to_contain_text("Failed")
        ana.locator(".my-roll").get_by_role("button", name="Merit").click()
        assert violations(ana) == []
        ana.locator("dialog[open]").get_by_role("button", name="Raised by smugglers +2").click()
        expect(ana.locator(".my-roll")).to_contain_text("Made it")
        expect(ana.locator(".merits .tag")).to_have_text(["Spent", "Spent"])

        group.act("GM", "enter_location", location=inn)
        expect(tv.locator(".stage-place")).to_contain_text("Virtue: Welcome · Vice: Greed")
        tab(gm, "play")
        gm.locator("#rank-roll-for").get_by_label("Vice").check()
        gm.locator("#here-card").get_by_role("button", name="It acts").first.click()
        expect(tv.locator(".stage-roll")).to_contain_text("Greed")

        gm.locator("[data-open=compel]").click()
        gm.locator("#compel").get_by_role("button", name="Raised by smugglers").click()
        assert violations(gm) == []
        gm.locator("#compel").get_by_role("button", name="Offer", exact=True).click()
        expect(gm.locator("#compel")).to_be_hidden()
        caught_up(group, ana)
        assert [(each["to"], each["text"]) for each in group.view()["compels"]] == [
            ([group.seat["Ana"]], "Raised by smugglers")
        ]


def test_a_merit_helps_a_sheets_roll_before_it_and_after(screens, group):
    group.act("GM", "choose_kit", kit="hack")
    group.act("GM", "set_extras", merits=True)
    group.act("Ana", "make_character", **hero("hack"))
    group.act("Ana", "write_merits", merits=["Sly", "Stubborn"])
    ana = screens.open(group, "Ana")
    tab(ana, "character")
    form, landed = ana.locator("#sheet-dialog"), ana.locator("#kit-my-roll")

    def roll_strength(face, merit=None):
        ana.locator("#pane-character").get_by_role("button", name="Options: STR", exact=True).click()
        expect(form.locator(".odds")).to_contain_text("60%")
        if merit:
            form.get_by_label("Call on a merit").select_option(label=merit)
            expect(form.locator(".odds")).to_contain_text("70%")
        form.get_by_label("Real dice", exact=True).fill(str(face))
        form.get_by_role("button", name="Roll", exact=True).click()
        expect(form).to_be_hidden()

    roll_strength(13, "Sly")
    expect(landed).to_contain_text("Made it")
    expect(landed).to_contain_text("Sly")
    roll_strength(14)
    expect(landed).to_contain_text("Failed")
    landed.get_by_role("button", name="Merit").click()
    ana.locator("dialog[open] > .merit-offer").click()
    expect(landed).to_contain_text("Made it")
    expect(landed.get_by_role("button", name="Merit")).to_have_count(0)
    assert ([each["spent"] for each in group.view()["merits"]], group.points("Ana")) == ([True, True], [3])
