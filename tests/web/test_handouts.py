"""Handouts, and what of them and of messages survives an export."""

from io import BytesIO

from PIL import Image

from tests.support.campaign import Returned, exported

EVERYONE = ("GM", "Ana", "Ben", "TV")


def png(size=(8, 8)):
    file = BytesIO()
    Image.new("RGB", size).save(file, "PNG")
    return file.getvalue()


def letter(group, *to, name="Sealed"):
    id = group.act("GM", "add_handout", name=name, text="Come <b>alone</b>")["created"]
    group.request("GM", "PUT", f"/handouts/{id}/picture", content=png()).raise_for_status()
    if to:
        group.act("GM", "give_handout", handout=id, to=[group.seat[each] for each in to])
    return id


def holders(group, id):
    """The picture route and the view must agree."""
    found = {name for name in EVERYONE if id in [each["id"] for each in group.view(name)["handouts"]]}
    for name in EVERYONE:
        assert group.request(name, "GET", f"/handouts/{id}/picture").status_code == (200 if name in found else 404)
    return found


def waits(group, name):
    return [each["kind"] for each in group.view(name)["waiting"]]


def test_given_passed_on_put_down_taken_back_and_undone(group):
    id = letter(group, "Ana")
    assert holders(group, id) == {"GM", "Ana"}
    assert "&lt;b&gt;alone" in group.page("Ana", "/journal").text
    assert "handout" not in str(group.log("Ben") + group.log("TV"))
    group.act("Ana", "give_handout", handout=id)
    assert (holders(group, id), group.view("TV")["handout_shown"]) == (set(EVERYONE), id)
    group.act("GM", "put_down_handout")
    assert (holders(group, id), group.view("TV")["handout_shown"]) == (set(EVERYONE), None)
    taken = group.act("GM", "take_back_handout", handout=id)
    assert holders(group, id) == {"GM"}
    for name in ("Ana", "Ben", "TV"):
        assert "Sealed" not in "".join(group.page(name, path).text for path in ("", "/log", "/journal", "/history"))
    group.act("GM", "undo", entry=taken["entry"])
    assert holders(group, id) == set(EVERYONE)


def test_undoing_a_gift_takes_it_back_and_tells_nobody_else(group):
    id = letter(group)
    given = group.act("GM", "give_handout", handout=id, to=[group.seat["Ana"], group.seat["Cy"]])
    assert "Cy" not in group.log("Ana")[0]["text"]
    before = group.log("Ben")
    group.act("GM", "undo", entry=given["entry"])
    assert (holders(group, id), group.log("Ben")) == ({"GM"}, before)
    assert "Sealed" not in str(group.log("Ana"))


def test_bad_input_changes_nothing(group):
    id, gone = letter(group, "Ana"), group.seat["Dee"]
    group.act("GM", "remove_seat", seat=gone)
    before = group.view()
    for status, by, type, fields in (
        (422, "GM", "add_handout", {"name": " "}),
        (422, "GM", "add_handout", {"name": "x" * 1000}),
        (422, "GM", "add_handout", {"name": "Long", "text": "x" * 2001}),
        (403, "Ana", "add_handout", {"name": "Forged"}),
        (404, "Ben", "give_handout", {"handout": id}),
        (403, "Ana", "give_handout", {"handout": id, "to": [group.seat["Ben"]]}),
        (403, "TV", "give_handout", {"handout": id}),
        (404, "GM", "give_handout", {"handout": id, "to": [group.seat["Ben"], gone]}),
        (422, "GM", "give_handout", {"handout": id, "to": []}),
        (409, "GM", "give_handout", {"handout": id, "privately": True}),
        (403, "Ana", "take_back_handout", {"handout": id}),
        (404, "GM", "say", {"text": "Psst", "to": [gone]}),
        (403, "TV", "say", {"text": "Hello"}),
        (404, "Ben", "mark_read", {"topic": id}),
    ):
        assert group.send(by, type, **fields).status_code == status, (by, type, fields)
    assert group.request("GM", "PUT", f"/handouts/{id}/picture", content=b"Only words").status_code == 422
    assert group.request("Ana", "PUT", f"/handouts/{id}/picture", content=png()).status_code == 403
    assert group.view() == before


def test_a_map_keeps_4096_pixels(group):
    path = f"/handouts/{letter(group)}/picture"
    group.request("GM", "PUT", path, content=png((8192, 100))).raise_for_status()
    assert Image.open(BytesIO(group.request("GM", "GET", path).content)).size == (4096, 50)


def test_an_export_keeps_who_holds_and_has_read_what_but_no_message_taken_back(server, group):
    id = letter(group, "Ana", "Ben")
    group.act("Ben", "mark_read", topic=id)
    group.act("GM", "say", text="Kept", to=[group.seat["Ben"]])
    regret = group.act("Ana", "say", text="Regretted")["created"]
    group.act("Ana", "take_back_message", message=regret)
    file = exported(group)
    assert b"Kept" in file
    assert b"Regretted" not in file
    returned = Returned(server, file)
    assert exported(returned) == file
    returned.let_everyone_in()
    assert holders(returned, id) == {"GM", "Ana", "Ben"}
    assert (waits(returned, "Ana"), waits(returned, "Ben")) == (["handout"], ["message"])
    assert [len(returned.view(name)["messages"]) for name in EVERYONE] == [1, 0, 1, 0]
