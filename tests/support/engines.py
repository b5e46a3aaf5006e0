"""Real Firefox and WebKit, each as one window that is driven in the same way."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from marionette_driver import errors as firefox_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as webkit_errors

from tests.support.gate import gate
from tests.support.postgres import free_port, need_program
from tests.support.screens import HOST, SIZES
from tests.support.server import until

# A push may redraw an element between its being found and its being tapped. In each case no tap was made.
NOT_YET = (
    firefox_errors.StaleElementException,
    firefox_errors.ElementNotInteractableException,
    firefox_errors.ElementClickInterceptedException,
    webkit_errors.StaleElementReferenceException,
    webkit_errors.ElementNotInteractableException,
    webkit_errors.ElementClickInterceptedException,
)
SHOWN = """const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.getClientRects().length);"""
FIND = """const words = (each) => `${each.getAttribute("aria-label")} ${each.textContent}`.replace(/\\s+/g, " ");
return shown.find((each) => !each.disabled && words(each).includes(arguments[1])) ?? null;"""


class Window:
    """Marionette and Selenium agree on scripts and elements, which is all that this uses."""

    def __init__(self, driver, go, screenshot):
        self._driver, self.go, self.screenshot = driver, go, screenshot

    def run(self, script, *arguments):
        if isinstance(self._driver, Marionette):
            return self._driver.execute_script(script, arguments, sandbox=None)
        return self._driver.execute_script(script, *arguments)

    def resize(self, size):
        """To a size in `SIZES`, or as near as the browser's window goes."""
        width, height = SIZES[size]
        across, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._driver.set_window_rect(x=0, y=0, width=width + max(across, 0), height=height + max(down, 0))

    def texts(self, selector):
        return self.run(SHOWN + "return shown.map((each) => each.textContent.trim())", selector)

    def _use(self, selector, words, how):
        def used():
            with suppress(*NOT_YET):
                if element := self.run(SHOWN + FIND, selector, words):
                    how(element)
                    return True
            return False

        until(used)

    def tap(self, words="", selector="button"):
        self._use(selector, words, lambda element: element.click())

    def type(self, selector, text):
        self._use(selector, "", lambda element: element.send_keys(text))


@contextmanager
def _running(command, folder, environment=(), **options):
    """With a home of its own, and in a process group of its own, so that its children end with it."""
    homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    environment = {**os.environ, **dict.fromkeys(homes, str(folder)), **dict(environment)}
    with (folder / "browser.log").open("ab") as log:
        options = {"stdout": log, "stderr": log, "env": environment, "start_new_session": True, **options}
        with subprocess.Popen(command, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(server, folder):
    program = need_program(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    with ExitStack() as stack:
        preferences = {
            "marionette.port": 0,
            # The table is reached directly, as on a LAN. Whatever else Firefox wants is refused at the gate.
            "network.dns.localDomains": HOST,
            "network.proxy.no_proxies_on": HOST,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": stack.enter_context(gate(server)),
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.dns.native_https_query": False,
            "network.dns.forceResolve": "127.0.0.1",
            "dom.security.https_first": False,
            # Automation would turn off the delay after a failed socket, which players' Firefox has.
            "network.websocket.delay-failed-reconnects": True,
            "dom.ipc.processPrelaunch.enabled": False,
            "ui.prefersReducedMotion": 1,
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        stack.enter_context(_running([program, "--headless", "--marionette", "--profile", folder], folder))
        announced = folder / "MarionetteActivePort"
        driver = Marionette("127.0.0.1", port=int(until(lambda: announced.exists() and announced.read_text(), 90)))
        driver.start_session()
        stack.callback(driver.delete_session, send_request=False)
        stack.callback(driver.client.close)

        def screenshot(path):
            Path(path).write_bytes(driver.screenshot(format="binary", full=False))

        yield Window(driver, driver.navigate, screenshot)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(server, folder):
    program = need_program(shutil.which("WebKitWebDriver"), "WebKit")
    browser = need_program(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None), "WebKit's MiniBrowser")
    xvfb = need_program(shutil.which("Xvfb"), "Xvfb, which WebKit draws on,")
    bus = need_program(shutil.which("dbus-run-session"), "D-Bus, which WebKit needs,")
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
        screen = stack.enter_context(_running(command, folder, stdout=subprocess.PIPE))
        # Asked to end before it is killed, so that it clears away its socket.
        stack.callback(screen.wait)
        stack.callback(screen.terminate)
        display = f":{int(screen.stdout.readline())}"
        port = free_port()
        environment = {"DISPLAY": display, "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running([bus, program, f"--port={port}"], folder, environment))
        until(lambda: _is_listening(port), 90)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browser)
        options.add_argument("--automation")
        options.add_argument(f"--proxy=socks5://127.0.0.1:{stack.enter_context(gate(server))}")
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        stack.callback(driver.command_executor.close)

        def screenshot(path):
            # The driver's own screenshots hang.
            camera = need_program(shutil.which("import"), "ImageMagick")
            subprocess.run([camera, "-display", display, "-window", "root", path], check=True)

        yield Window(driver, driver.get, screenshot)


ENGINES = {"firefox": firefox, "webkit": webkit}
