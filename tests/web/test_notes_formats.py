from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"


def test_notes_are_converted_when_added_but_only_on_request_when_replaced(group):
    def rooms(method, path, data):
        return len(group.request("GM", method, path, content=data).raise_for_status().json()["locations"])

    markdown, word = (CASES / "adventure.md").read_bytes(), (CASES / "adventure-libreoffice.docx").read_bytes()
    before = group.view()
    damaged = group.request("GM", "POST", "/notes", content=word[:2000])
    assert (damaged.status_code, "damaged" in damaged.json()["message"], group.view()) == (422, True, before)

    assert [rooms("POST", "/notes", data) for data in (markdown, word)] == [3, 3]
    plain = group.request("GM", "POST", "/notes?format=shorthand", content=markdown).json()
    assert plain["locations"] == []
    assert rooms("PUT", f"/notes/{plain['id']}", markdown) == 0
    assert rooms("PUT", f"/notes/{plain['id']}?format=markdown", markdown) == 3
