import io

import pytest
from PIL import Image

from tests.support.server import Server


@pytest.mark.parametrize("prefix", ["", "/games"])
def test_the_manifest_names_icons_that_are_served(tmp_path, prefix):
    with Server(tmp_path / "a.db", public_url=f"https://example.org{prefix}") as server:
        manifest = server.http.get(f"{prefix}/manifest.webmanifest").json()
        assert manifest["scope"] == f"{prefix}/"
        assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
        for icon in manifest["icons"]:
            assert icon["src"].startswith(f"{prefix}/static/")
            served = server.http.get(icon["src"])
            assert served.headers["content-type"] == icon["type"]
            assert "{}x{}".format(*Image.open(io.BytesIO(served.content)).size) == icon["sizes"]
