"""A real Chromium 87, as in a smart TV from 2022: Qt 5's web view, from Debian's `python3-pyqt5.qtwebengine`."""

import json
import os
import select
import subprocess
import time
from functools import cache
from pathlib import Path

from tests.support.screens import HOST, address

PYTHON = "/usr/bin/python3"
MISSING = "Chromium 87 is not installed (python3-pyqt5.qtwebengine)"
PATIENCE_SECONDS = 30


@cache
def available():
    probe = [PYTHON, "-c", "import PyQt5.QtWebEngineWidgets"]
    return Path(PYTHON).exists() and subprocess.run(probe, capture_output=True, check=False).returncode == 0


class OldTV:
    """`errors` holds every script error and blocked load so far. Only loopback and `HOST` can be reached."""

    def __init__(self, size=(1280, 720), theme="dark"):
        flags = (
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--blink-settings=preferredColorScheme={('dark', 'light').index(theme)}",
            "--no-proxy-server",
            "--disable-gpu",
            # Chromium will not start as root with its sandbox, and Playwright leaves it off too.
            "--no-sandbox",
        )
        self.errors = []
        self._window = subprocess.Popen(
            [PYTHON, "-I", str(Path(__file__).with_name("old_tv_window.py")), *flags],
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.resize(*size)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _ask(self, *order):
        print(json.dumps(order), file=self._window.stdin, flush=True)
        assert select.select([self._window.stdout], [], [], PATIENCE_SECONDS)[0], f"No answer to {order}"
        answer = json.loads(self._window.stdout.readline())
        self.errors = answer["errors"]
        return answer["value"]

    def open(self, url):
        assert self._ask("open", url), f"{url} did not load"

    def watch(self, group):
        """That table's TV, signed in and live."""
        self.open(address(group.server))
        self.evaluate(f"document.cookie = 'cooltable_{group.code}_tv={group.key['TV']}; path=/'")
        self.open(address(group.server, f"/t/{group.code}?as=tv"))
        self.wait_for("document.body.dataset.live")

    def evaluate(self, script):
        """The value of the script's last expression, or `None` if it throws. A promise is not waited for."""
        return self._ask("evaluate", script)

    def wait_for(self, expression):
        """Its value once that is truthy. Throwing, as it may while a page loads, counts as not yet."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(f"try {{ {expression} }} catch {{ null }}")):
            assert time.monotonic() < deadline, f"Never true: {expression}. Errors: {self.errors}"
            time.sleep(0.03)
        return value

    def resize(self, width, height):
        self._ask("resize", width, height)

    def screenshot(self, path):
        """Shows things as they will be once they have stopped moving."""
        self.evaluate("for (const each of document.getAnimations()) try { each.finish(); } catch {}")
        assert self._ask("screenshot", str(path))

    def close(self):
        try:
            self._window.communicate(timeout=5)
        except subprocess.TimeoutExpired:
            self._window.kill()
            self._window.communicate()
