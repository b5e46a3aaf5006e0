from concurrent.futures import ThreadPoolExecutor

from tests.web.test_scene_api import SALT_MILL, line_key, photo, upload


def send(group, method, address, body, id, **headers):
    headers = {**group.headers("GM"), "Idempotency-Key": id, **headers}
    return group.server.http.request(method, address.format(code=group.code), content=body, headers=headers)


def api(group, method, path, body, id):
    return send(group, method, "/api/tables/{code}" + path, body, id)


def test_notes_sent_again_under_one_id_make_one_scenario(group):
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: api(group, "POST", "/notes", SALT_MILL, "one"), range(3)))
    [scenario] = group.view()["scenarios"]
    assert [(reply.status_code, reply.json()["id"]) for reply in replies] == [(201, scenario["id"])] * 3
    assert api(group, "POST", "/notes", SALT_MILL, "two").json()["id"] != scenario["id"]


def test_a_late_repeat_does_not_overwrite_newer_notes(group):
    path = f"/notes/{upload(group)['id']}"
    for text, id in (("# First", "one"), ("# Second", "two"), ("# First", "one")):
        assert api(group, "PUT", path, text, id).status_code == 200
    assert group.view()["scenarios"][0]["name"] == "Second"


def test_a_picture_sent_again_is_answered_and_changes_nothing(group):
    weir = group.act("GM", "add_location", name="Weir")["created"]
    path = f"/locations/{weir}/picture"
    api(group, "PUT", path, photo(), "one").raise_for_status()
    for move in ("remove_picture", "delete_location"):
        group.act("GM", move, location=weir)
        before = group.view()
        assert (api(group, "PUT", path, photo(), "one").status_code, group.view()) == (204, before)


def test_an_id_serves_for_one_upload_or_action_only(group):
    id = api(group, "POST", "/notes", "# Raid", "one").json()["id"]
    before = group.view()
    replies = [
        api(group, "POST", "/notes", "# Other", "one"),
        api(group, "PUT", f"/notes/{id}", "# Raid", "one"),
        group.send("GM", "add_location", id="one", name="Weir"),
        api(group, "POST", "/notes", "# Other", "x" * 65),
    ]
    assert [reply.json()["error"] for reply in replies] == ["id_reused"] * 3 + ["malformed"]
    assert group.view() == before


def test_a_screens_upload_asks_first_and_a_programs_does_not(group):
    id = upload(group, "# Raid\n: A clue\n: Another")["id"]
    for text in ("A clue", "Another"):
        group.act("GM", "reveal_line", scenario=id, line=line_key(group, id, text))
    saving = (group, "POST", "/t/{code}/notes?scenario=" + id, "# Raid\n: Another", "one")
    question = send(*saving)
    assert (question.status_code, "“A clue”" in question.text, len(group.view()["revealed"])) == (409, True, 2)
    agreed = {"Cooltable-Agreed": question.headers["Cooltable-Agreed"]}
    assert (send(*saving, **agreed).status_code, len(group.view()["revealed"])) == (200, 1)
    assert "Raid was rewritten" in send(*saving).text
    assert (api(group, "PUT", f"/notes/{id}", "# Raid", "two").status_code, group.view()["revealed"]) == (200, [])


def test_the_lines_said_to_be_revealable_are_just_those_that_the_rule_reveals(group):
    scenario = upload(group, ": Rain\n:: Weir\nOda [2]\n+ Liar\n:: Mill\n: Flour")
    id = scenario["id"]
    group.act("GM", "enter_location", location=scenario["locations"][0]["id"])
    lines = group.request("GM", "GET", f"/notes/{id}/lines").json()[::-1]
    done = [group.send("GM", "reveal_line", scenario=id, line=each["line"]["line"]).is_success for each in lines]
    assert [each["can_reveal"] for each in lines] == done == [False, False, False, True, True, True]
