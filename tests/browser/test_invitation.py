from playwright.sync_api import expect

from app.web import network
from app.web.network import Address
from tests.support.group import Group
from tests.support.inside import ServerInside
from tests.support.screens import live


def test_the_tvs_qr_code_follows_the_address_that_the_gm_picks(tmp_path, monkeypatch, screens):
    offered = (Address("10.0.0.7", "Intel(R) Wi-Fi 6 AX201 160MHz"), Address("192.168.64.1", "bridge100"))
    monkeypatch.setattr(network, "machine_addresses", lambda: offered)
    with ServerInside(tmp_path / "cooltable.db", host="0.0.0.0") as server:
        group = Group(server)
        gm, tv = screens.device("laptop"), screens.device("tv")
        for page, name in ((gm, "GM"), (tv, "TV")):
            cookie = {"name": f"cooltable_{group.code}_{group.seat[name]}", "value": group.key[name]}
            page.context.add_cookies([{**cookie, "url": server.url}])
            page.goto(f"{server.url}/t/{group.code}")
            live(page)
        drawn = tv.locator(".stage-join .qr").inner_html()
        card = gm.locator("#pane-play .invite")
        card.get_by_text("Try another address").click()
        card.get_by_role("button", name="bridge100").click()
        expect(tv.locator(".stage-join")).to_contain_text(f"192.168.64.1:{server.port}")
        assert tv.locator(".stage-join .qr").inner_html() != drawn
        expect(card.get_by_label("The link to join")).to_have_value(f"http://192.168.64.1:{server.port}/t/{group.code}")
