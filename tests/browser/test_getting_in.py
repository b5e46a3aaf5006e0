from playwright.sync_api import expect

from tests.support.screens import address, live, violations


def at_the_door(screens, group, size="phone"):
    page = screens.device(size)
    page.goto(address(group.server))
    page.get_by_label("Table code").fill(f" {group.code.lower()} ")
    page.get_by_role("button", name="Join").click()
    return page


def test_a_player_with_a_new_phone_is_let_back_in_with_one_tap(group, screens):
    gm, phone = screens.open(group, "GM"), at_the_door(screens, group)
    phone.get_by_label("Your name").fill("ben ")
    assert violations(phone) == []
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("heading", name="Is this you?")).to_be_visible()
    assert violations(phone) == []
    phone.get_by_role("button", name="Yes").click()
    expect(gm.locator(".request .code")).to_have_text(phone.locator(".digits").inner_text())
    assert violations(phone) == []
    gm.get_by_role("button", name="Let in").click()
    expect(live(phone).locator(".stash .amount")).to_have_text("3")
    assert len(group.view()["seats"]) == 5

    group.act("GM", "sign_out", seat=group.seat["Ben"])
    expect(phone.get_by_label("Your name")).to_be_visible()


def test_a_smart_tv_can_be_turned_away_or_let_in(group, screens):
    gm, tv = screens.open(group, "GM"), at_the_door(screens, group, "tv")
    tv.get_by_role("button", name="Use as the TV").click()
    gm.get_by_role("button", name="Turn away").click()
    tv.get_by_role("link", name="Back to the door").click()
    tv.get_by_role("button", name="Use as the TV").click()
    gm.get_by_role("button", name="Let in").click()
    expect(live(tv).locator("#ring > li")).to_have_count(5)


def test_a_sign_in_link_survives_a_preview_and_works_once(group, screens):
    gm = screens.open(group, "GM")
    gm.locator("#tab-seats").click()
    gm.get_by_role("button", name="Devices and more for Cy").click()
    gm.get_by_role("button", name="Show a one-use sign-in code").click()
    link = gm.locator("#sign-in").get_by_label("Link").input_value()
    assert violations(gm) == []
    first, second = screens.device(), screens.device()
    for page in (second, first):
        page.goto(link)
    first.get_by_role("button", name="Sit down").click()
    expect(live(first).get_by_role("heading", level=1)).to_have_text("Cy")
    second.get_by_role("button", name="Sit down").click()
    expect(second.get_by_role("alert")).to_contain_text("has been used")
    assert violations(second) == []


def test_the_gm_gets_back_in_with_the_recovery_link_and_finds_the_table_at_home(server, screens):
    old, new = screens.device("laptop"), screens.device("laptop")
    old.goto(address(server))
    old.get_by_label("Table name").fill("Tuesday")
    old.get_by_label("d20", exact=True).check()
    old.get_by_role("button", name="Make the table").click()
    new.goto(old.locator("#pane-play").get_by_label("Your recovery link").input_value())
    new.get_by_role("button", name="Sit down").click()
    live(new).goto(address(server))
    new.get_by_role("link", name="GM").click()

    live(new).locator("#tab-seats").click()
    form = new.locator('form[data-act="type=add_seat"]')
    form.get_by_label("Add a player").fill("Eve")
    form.get_by_label("Level").fill("11")
    expect(form.get_by_label("Starts with")).to_have_value("2")
    form.get_by_role("button", name="Add").click()
    expect(old.locator("#players")).to_contain_text("Eve")


def answering(page):
    """Says yes to every question, and gives the list that they are put in."""
    asked = []
    page.on("dialog", lambda question: (asked.append(question.message), question.accept()))
    return asked


def test_a_removed_phone_says_so_and_comes_back_though_its_name_was_taken(group, screens):
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")
    asked = answering(gm)
    gm.locator("#tab-seats").click()
    gm.get_by_role("button", name="Devices and more for Ana").click()
    gm.get_by_role("button", name="Remove this seat").click()
    expect(ana.get_by_role("heading", level=1)).to_have_text("Your seat was removed")
    assert ["3 points" in question for question in asked] == [True]
    assert violations(ana) == []
    group.join("ana")
    gm.get_by_label("Come back as").fill("Ana B")
    gm.get_by_role("button", name="Give the seat back").click()
    expect(live(ana).locator(".stash .amount")).to_have_text("3")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Ana B")


def test_an_imported_table_says_so_drops_a_replaced_link_and_asks_before_signing_the_gm_out(group, screens):
    gm = screens.device("laptop")
    asked = answering(gm)
    gm.goto(address(group.server))
    file = {"name": "table.json", "mimeType": "application/json", "buffer": group.page("GM", "/export").content}
    gm.get_by_label("The table’s file").set_input_files(file)
    gm.get_by_role("button", name="Import").click()
    expect(live(gm).locator("#imported")).to_contain_text("Players must rejoin")
    table = gm.url.partition("?")[0]
    other = gm.context.new_page()
    other.goto(table)
    expect(live(other).get_by_label("Your recovery link")).to_have_count(2)

    gm.get_by_role("button", name="Show the invitation").click()
    gm.get_by_role("button", name="Devices and more for GM").click()
    gm.get_by_role("button", name="Replace my recovery link").click()
    for page in (gm, other):
        expect(page.get_by_label("Your recovery link")).to_have_count(0)
    link = gm.locator("#sign-in").get_by_label("Link").input_value()

    gm.reload()
    live(gm).locator("#tab-seats").click()
    gm.get_by_role("button", name="Devices and more for GM").click()
    gm.get_by_role("button", name="Sign every device out").click()
    other.get_by_role("link", name="I am the GM").click()
    assert ["recovery link" in question for question in asked] == [True]
    other.get_by_label("Paste your link").fill(link)
    other.get_by_role("button", name="Sit down").click()
    expect(live(other).locator("#tab-seats")).to_be_visible()


def test_coming_back_to_a_refused_form_posts_nothing(group, screens):
    page, posts = screens.device(), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    forms = [
        (f"/t/{group.code}", "Your name", "\u0410na"),
        (f"/t/{group.code}/link", "Paste your link", "nonsense"),
        ("/", "Table name", " "),
    ]
    for path, label, typed in forms:
        page.goto(address(group.server, path))
        page.get_by_label(label).fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_be_visible()
        page.wait_for_load_state()
        page.goto(address(group.server, "/rules"))
        page.go_back()
        expect(page.get_by_label(label)).to_be_visible()
        page.reload()
    assert len(posts) == len(forms)
