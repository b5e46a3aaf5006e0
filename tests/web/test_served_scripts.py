from app.files import STATIC
from app.web.assets import scripts


def test_a_script_is_served_line_for_line_without_its_comments(server):
    dropped = []
    for name in scripts(for_gm=True):
        source = (STATIC / name).read_text(encoding="utf-8").split("\n")
        served = server.http.get(f"/static/any/{name}").text.split("\n")
        assert not any(line.count("`") % 2 for line in served), "in text of several lines, // would be no comment"
        dropped += [(was.strip()[:2], now) for was, now in zip(source, served, strict=True) if was != now]
    assert set(dropped) == {("//", ""), ("/*", "")}
