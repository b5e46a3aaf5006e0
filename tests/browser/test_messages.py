"""Messages on a phone and the GM's screen."""

from playwright.sync_api import expect

from tests.support.screens import caught_up, live, violations, within_taps


def test_a_whisper_is_answered_by_a_whisper(screens, group):
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")
    assert gm.locator("#messages").bounding_box()["height"] < 50
    with within_taps(gm, 3):
        gm.get_by_role("button", name="Write or whisper").click()
        gm.locator("#message-box").get_by_label("Ana").click()
        gm.keyboard.type("<b>The key</b> is warm")
        gm.get_by_role("button", name="Whisper", exact=True).click()
    expect(ana.locator("#newest-unread")).to_have_count(1)
    ana.locator("#tab-log").click()
    expect(ana.locator(".whisper .message-text")).to_have_text("<b>The key</b> is warm")
    expect(ana.locator("#newest-unread")).to_have_count(0)
    live(ana.reload() and ana)
    expect(ana.locator("#newest-unread")).to_have_count(0)

    box = ana.get_by_label("Write a message")
    box.fill("I keep it")
    group.act("Ben", "say", text="Anyone for tea?")
    caught_up(group, ana)
    expect(box).to_have_value("I keep it")
    expect(ana.get_by_label("Only the GM")).to_be_checked()
    box.press("Enter")
    expect(box).to_have_value("")
    assert group.view("Ana")["messages"][0]["to"] == [group.seat["GM"]]
    assert [each["text"] for each in group.view("Ben")["messages"]] == ["Anyone for tea?"]
    assert violations(ana) == []
    ana.get_by_role("button", name="Take back this message").click()
    expect(gm.locator("#messages")).not_to_contain_text("I keep it")

    # A draft keeps its reader through another's whisper, and never falls to the table when that reader leaves.
    group.act("Cy", "say", text="Psst", to=[group.seat["GM"]])
    gm.get_by_role("button", name="Whisper back to Cy").click()
    gm.keyboard.type("You are the traitor")
    group.act("Dee", "say", text="Me too", to=[group.seat["GM"]])
    expect(gm.locator("#messages")).to_contain_text("Me too")
    expect(gm.locator("#message-box :checked")).to_have_value(group.seat["Cy"])
    group.act("GM", "remove_seat", seat=group.seat["Cy"])
    expect(gm.locator("#message-box :checked")).to_have_count(0)
    gm.keyboard.press("Enter")
    expect(gm.get_by_text("Choose who will read it.")).to_be_visible()
    assert "traitor" not in str(group.view()["messages"])
