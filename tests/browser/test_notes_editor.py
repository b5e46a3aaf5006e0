from playwright.sync_api import expect

from tests.browser.test_scenes import button, choose_file
from tests.web.test_scene_api import line_key, photo, upload


def lose_replies(page, address, **options):
    def deliver_and_drop(route):
        request = route.request
        headers = {**request.all_headers(), "host": request.url.split("/")[2]}
        route.fetch(url=request.url.replace(request.url.split("/")[2].split(":")[0], "127.0.0.1"), headers=headers)
        route.abort()

    page.route(address, deliver_and_drop, **options)


def questions(page, *answers):
    asked, answers = [], list(answers)
    page.on("dialog", lambda box: (asked.append(box.message), box.accept() if answers.pop(0) else box.dismiss()))
    return asked


def names(group):
    return [each["name"] for each in group.view()["scenarios"]]


def test_notes_whose_reply_is_lost_are_saved_once_even_if_changed_before_the_retry(group, screens):
    gm = screens.open(group, "GM")
    asked = questions(gm, True)
    button(gm, "Prep").click()

    def save(text, lost):
        lose_replies(gm, lambda url: "/notes?" in url, times=lost)
        button(gm, "Paste or upload notes").click()
        gm.locator("#notes-text").fill(text)
        button(gm, "Save in secret").click()

    save("# Raid", lost=1)
    expect(gm.locator("#toast")).to_contain_text("Prepared in secret: Raid")
    assert names(group) == ["Raid"]

    save("# Siege", lost=3)
    expect(gm.locator("#notes-editor .refusal")).to_contain_text("may or may not be saved")
    gm.locator("#notes-text").fill("# Long Siege")
    button(gm, "Try again").click()
    expect(gm.locator("#toast")).to_contain_text("Long Siege was rewritten")
    assert (names(group), len(asked)) == (["Raid", "Long Siege"], 1)


def test_nothing_typed_or_played_is_lost_unasked(group, screens, tmp_path):
    id = upload(group, "# Raid\n: A clue\n:: Weir")["id"]
    group.act("GM", "reveal_line", scenario=id, line=line_key(group, id, "A clue"))
    (tmp_path / "other.txt").write_text("# Other")
    gm = screens.open(group, "GM")
    asked, text = questions(gm, False, False, True, True), gm.locator("#notes-text")
    button(gm, "Scenario").click()
    button(gm, "Edit").click()
    expect(text).to_be_visible()
    text.fill("# Raid\n:: Weir")
    gm.keyboard.press("Escape")
    button(gm, "Edit").click()
    expect(gm.locator("#notes-restored")).to_contain_text("have not saved")
    with gm.expect_event("dialog"):
        choose_file(gm, button(gm, "Choose a file"), tmp_path / "other.txt")
    expect(text).to_have_value("# Raid\n:: Weir")

    with gm.expect_event("dialog"):
        button(gm, "Save in secret").click()
    expect(gm.locator("#notes-form")).not_to_have_attribute("aria-busy", "true")
    assert len(group.view()["revealed"]) == 1
    button(gm, "Save in secret").click()
    expect(gm.locator("#toast")).to_contain_text("Raid was rewritten")

    button(gm, "Prep").click()
    button(gm, "Delete Raid").click()
    expect(gm.locator("#toast")).to_contain_text("Raid was deleted")
    assert ["“other.txt”" in asked[0], "“A clue”" in asked[1], asked[2] == asked[1]] == [True] * 3
    assert asked[3:] == ["Delete Raid? You would lose 2 lines of notes and 1 location (Weir)."]


def test_a_picture_is_sent_again_under_the_same_id(group, screens, tmp_path):
    group.act("GM", "add_location", name="Weir")
    (tmp_path / "weir.png").write_bytes(photo())
    gm, ids = screens.open(group, "GM"), []
    gm.on("request", lambda request: "/picture?" in request.url and ids.append(request.headers["idempotency-key"]))
    gm.route(lambda url: "/picture?" in url, lambda route: route.abort(), times=1)
    button(gm, "Prep").click()
    choose_file(gm, button(gm, "Choose a picture for Weir"), tmp_path / "weir.png")
    expect(gm.locator("#toast")).to_contain_text("Weir was given a picture")
    assert (len(ids), len(set(ids))) == (2, 1)
