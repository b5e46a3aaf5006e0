import pytest
from playwright.sync_api import sync_playwright

from tests.support.screens import Screens, launch
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """On SQLite alone: a browser cannot tell the databases apart."""
    with Server(tmp_path_factory.mktemp("browser") / "cooltable.db") as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop running, so it must not outlive the tests that use it.
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def screens(browser):
    opened = Screens(browser)
    yield opened
    opened.close()
