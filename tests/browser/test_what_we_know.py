from playwright.sync_api import expect

from tests.support.screens import violations


def test_a_player_writes_edits_finds_and_removes_a_note(screens, group):
    for name in ("The old mill", "Café Noir"):
        place = group.act("GM", "add_location", name=name, concept="Damp, and older than the town")["created"]
        group.act("GM", "enter_location", location=place)
    phone = screens.open(group, "Ana")
    phone.get_by_role("button", name="Menu").click()
    phone.locator("#menu").get_by_role("link", name="What we know").click()
    phone.get_by_role("button", name="Add a note").click()
    phone.locator("#new-note textarea").fill("The waiter <i>lies</i>")
    phone.locator("#new-note").get_by_label("Only me").check()
    phone.get_by_role("button", name="Add the note").click()
    note = phone.locator(f"#place-{place} .journal-note")
    expect(note).to_contain_text("The waiter <i>lies</i> Only you", use_inner_text=True)
    assert violations(phone) == []

    phone.get_by_label("Search").fill("cafe waiter")
    expect(phone.locator(".journal-part:visible")).to_have_count(1)
    expect(phone.locator("#journal-found")).to_have_text("1 found.")

    note.get_by_role("button", name="Edit").click()
    phone.locator("dialog[open] select").select_option(label="No place")
    phone.get_by_role("button", name="Save").click()
    expect(note).to_have_count(0)
    phone.once("dialog", lambda question: question.accept())
    phone.get_by_role("button", name="Remove: The waiter").click()
    expect(phone.locator(".journal-note")).to_have_count(0)


def test_the_join_code_returns_once_the_end_of_the_evening_has_had_its_time(screens, group):
    group.act("Ana", "toss", to=group.seat["Ben"], reason="That accent")
    tv = screens.open(group, "TV")
    group.act("GM", "end_session")
    expect(tv.locator(".finale")).to_contain_text("That accent")
    expect(tv.locator(".stage-join")).to_be_hidden()

    assert violations(tv) == []
    tv.evaluate("document.querySelector('.finale').dataset.goneAt -= 601")
    expect(tv.locator(".stage-join")).to_be_visible()
