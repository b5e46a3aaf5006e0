import httpx
import pytest
from websockets.sync.client import connect

from app.play.tables import DEMO_SECONDS
from app.web.cookies import LONGEST_SECONDS
from app.web.pages.home import DEMOS_KEPT
from tests.support.server import PLAIN_HTTP


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, timeout=30, **PLAIN_HTTP) as http:
        yield http


def code_in(reply):
    return reply.headers["location"].split("/")[2][:6]


def test_opening_a_screen_renews_its_cookie(group, browser):
    cookie = f"cooltable_{group.code}_{group.seat['Ana']}={group.key['Ana']}"
    renewed = browser.get(f"/t/{group.code}", headers={"Cookie": cookie}).headers["set-cookie"]
    assert renewed.startswith(cookie)
    assert f"Max-Age={LONGEST_SECONDS};" in renewed
    assert "set-cookie" not in group.page("Ben").headers


def test_a_demos_cookie_is_renewed_for_only_as_long_as_a_demo_lasts(browser):
    code = code_in(browser.post("/demo"))
    assert f"Max-Age={DEMO_SECONDS};" in browser.get(f"/t/{code}").headers["set-cookie"]


def test_old_demos_cookies_go_and_a_real_tables_stay(browser):
    real = code_in(browser.post("/tables", data={"name": "Tuesday"}))
    demos = [code_in(browser.post("/demo")) for _ in range(DEMOS_KEPT + 1)]
    assert {name.split("_")[1] for name in browser.cookies} == {real, *demos[1:]}
    made_up = "; ".join(f"cooltable_{code}_tv=made-up" for code in demos)
    assert "Max-Age=0" not in browser.post("/demo", headers={"Cookie": made_up}).headers["set-cookie"]


def test_a_browser_full_of_cookies_gets_its_pages_and_its_socket(group, browser):
    others = [f"cooltable_AAA{number:03}_tv={'k' * 100}" for number in range(180)]
    headers = {"Cookie": "; ".join([*others, f"cooltable_{group.code}_tv={group.key['TV']}"])}
    assert [browser.get(path, headers=headers).status_code for path in ("/", f"/t/{group.code}")] == [200, 200]
    address = f"ws://127.0.0.1:{group.server.port}/t/{group.code}/live"
    with connect(address, additional_headers=headers, origin=group.server.url, proxy=None) as live:
        assert "data-revision" in live.recv(timeout=20)
