import socket
import subprocess

import pytest

from app.web.rendering import templates
from app.web.server import listening_options
from tests.support.group import Group
from tests.support.inside import ServerInside
from tests.support.server import COOLTABLE, ROOT, Server, until


def one_line_from(*flags):
    command = [*COOLTABLE, "--host", "127.0.0.1", "--no-open", *map(str, flags)]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=90, check=False)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1), ended.stderr
    return ended.stderr


def test_a_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_line_from("--port", port, "--database", tmp_path / "a.db")


@pytest.mark.parametrize("path", ["letter.txt/a.db", "letter.txt"])
def test_a_place_that_cannot_hold_the_data_is_one_clear_line(tmp_path, path):
    (tmp_path / "letter.txt").write_text("Not a folder, and not a database either. " * 10)
    assert f"Cannot use {tmp_path / path}" in one_line_from("--port", 0, "--database", tmp_path / path)


def test_the_terminal_shows_a_qr_code_and_where_the_data_lives(tmp_path):
    with Server(tmp_path / "new folder/a.db", command=COOLTABLE) as server:
        assert until(lambda: "█" in server.output)
        assert str(tmp_path / "new folder/a.db") in server.output


def test_a_path_that_the_output_cannot_spell_does_not_stop_the_start(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with Server(tmp_path / "Łukasz/a.db", command=COOLTABLE) as server:
        assert until(lambda: "\\u0141ukasz" in server.output)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_every_ipv6_address_means_every_ipv4_one_too():
    assert [listening_options(host)["dualstack_ipv6"] for host in ("::", "::1", "0.0.0.0")] == [True, False, False]


def test_no_page_has_to_compile_a_template(tmp_path, monkeypatch):
    templates.cache.clear()
    with ServerInside(tmp_path / "a.db") as server:
        monkeypatch.setattr(templates.loader, "searchpath", [])
        group = Group(server)
        assert {group.page(name).status_code for name in ("GM", "Ana", "TV")} == {200}
