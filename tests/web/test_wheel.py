import re
import subprocess
import sys
import zipfile

import httpx

from app.rules.tonight.starters import STARTERS
from tests.support.server import ROOT, Server


def test_the_wheel_serves_everything_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        pictures = {f"{name}.jpg" for starter in STARTERS.values() for name in starter.pictures}
        assert pictures <= {path.rpartition("/")[2] for path in wheel.namelist()}
    server = Server(tmp_path / "a.db", cwd=tmp_path / "installed")
    with server, httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as browser:
        doors = browser.post("/demo").text
        screens = re.findall(r'href="(/t/[^"]+)"', doors)
        pages = doors + "".join(browser.get(path).text for path in screens)
        files = set(re.findall(r'(?:href|src)="(/static/[^"]+)"', pages))
        assert len(screens) == 6
        assert len(files) > 10
        for path in (*screens, *files, "/rules", "/docs", "/openapi.json"):
            assert browser.get(path).status_code == 200, path
