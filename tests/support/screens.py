"""Screens in a real Chromium, on a host name that is not localhost, as a LAN's is not."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

HOST = "table.test"
SIZES = {"phone": (360, 740), "laptop": (1366, 768), "tv": (1920, 1080)}
AXE = (Path(__file__).parents[1] / "vendor/axe-core/axe.min.js").read_text(encoding="utf-8")
COLOUR_RULES = ("color-contrast", "link-in-text-block")
# In the page, so that a tap made by any helper counts, and so does the answer to a question.
COUNT_TAPS = """{
  const count = () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1);
  const ask = confirm;
  addEventListener("pointerdown", count, true);
  addEventListener("change", ({ target }) => target.matches("select") && count() && count(), true);
  window.confirm = (question) => count() && ask(question);
}"""
# What happens to be under a sticky bar or a passing toast just now is not a small target.
UNCOVER = """{
  scrollTo(0, 0);
  const isStuck = (button) => getComputedStyle(button).position === "sticky";
  window.covers = [...document.querySelectorAll("#toast"), ...[...document.querySelectorAll("button")].filter(isStuck)];
  covers.forEach((cover) => cover.style.setProperty("pointer-events", "none"));
}"""

expect.set_options(timeout=15_000)


def find_chromium():
    """The system's, else `None` for Playwright's own. The headless shell is quickest: its windows have no toolbar."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def launch(playwright):
    # Every other name is made to fail, so nothing can load from outside unnoticed.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[rules, "--no-proxy-server", "--disable-gpu"]
    )


class Screens:
    """Each page is a device of its own. A script error or a blocked load fails the test when they are closed."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    def device(self, size="phone", theme="dark", **options):
        width, height = SIZES.get(size, size)
        options = {"reduced_motion": "reduce", "has_touch": size == "phone", **options}
        context = self._browser.new_context(viewport={"width": width, "height": height}, color_scheme=theme, **options)
        context.add_init_script(COUNT_TAPS)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text))
        self._contexts.append(context)
        return context.new_page()

    def open(self, group, name, size=None, theme="dark", **options):
        """That person's screen, signed in and live."""
        page = self.device(size or {"GM": "laptop", "TV": "tv"}.get(name, "phone"), theme, **options)
        cookie = {"name": f"cooltable_{group.code}_{group.seat[name]}", "value": group.key[name]}
        page.context.add_cookies([{**cookie, "url": address(group.server)}])
        page.goto(address(group.server, f"/t/{group.code}"))
        return live(page)

    def close(self):
        for context in self._contexts:
            context.close()
        assert self.errors == []


def address(server, path="/"):
    return f"http://{HOST}:{server.port}{path}"


def live(page):
    page.locator("body[data-live]").wait_for()
    return page


def caught_up(group, *pages):
    """A page may be further on by now, since pages mark what they show as read."""
    revision = group.view()["revision"]
    for page in pages:
        page.wait_for_function("now => document.body?.dataset.live >= now", arg=revision, polling=20)


@contextmanager
def within_taps(page, most):
    """Whatever the block does on this page takes no more taps than that. Typing is not counted."""
    before = page.evaluate("Number(sessionStorage.taps ?? 0)")
    yield page
    assert 0 < page.evaluate("Number(sessionStorage.taps ?? 0)") - before <= most


def violations(page):
    """What axe-core finds wrong with the page as it stands, in both themes."""
    page.evaluate(UNCOVER)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE + ";0")
    was = "dark" if page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches") else "light"
    found = []
    for theme in sorted(("dark", "light"), key=lambda theme: theme == was):
        page.emulate_media(color_scheme=theme)
        # A theme changes only colours, so the other rules are run once.
        rules = "rules: {'target-size': {enabled: true}}" if theme == was else f"runOnly: {list(COLOUR_RULES)}"
        options = f"{{preload: false, resultTypes: ['violations'], {rules}}}"
        for violation in page.evaluate(f"axe.run({options}).then(results => results.violations)"):
            found += [f"{theme}: {violation['id']}: {node['html'][:200]}" for node in violation["nodes"]]
    page.evaluate("covers.forEach(cover => cover.style.removeProperty('pointer-events'))")
    return found


if __name__ == "__main__":
    # `scripts/test` asks this whether there is a Chromium that starts.
    with sync_playwright() as playwright:
        launch(playwright).close()
