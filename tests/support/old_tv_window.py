"""The window behind `OldTV`. It runs in the system's Python, and answers each line of JSON with another."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QTimer, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

PAINT_MS = 150


class Page(QWebEnginePage):
    def __init__(self, parent):
        # A profile with no name keeps nothing on disk.
        super().__init__(QWebEngineProfile(QApplication.instance()), parent)
        self.errors = []

    def javaScriptConsoleMessage(self, level, message, line, source):
        if message.startswith("Uncaught") or "Content Security Policy" in message:
            self.errors.append(f"{source}:{line}: {message}")


class Window(QWebEngineView):
    def __init__(self):
        super().__init__()
        self.setPage(Page(self))
        self._orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=self._obey)

    def _obey(self):
        if not (line := sys.stdin.readline()):
            self._orders.setEnabled(False)
            QApplication.quit()
            return
        order, *arguments = json.loads(line)
        getattr(self, f"do_{order}")(*arguments)

    def _answer(self, value=None):
        print(json.dumps({"value": value, "errors": self.page().errors}), flush=True)

    def do_open(self, url):
        def loaded(ok):
            self.loadFinished.disconnect(loaded)
            self._answer(ok)

        self.loadFinished.connect(loaded)
        self.load(QUrl(url))

    def do_evaluate(self, script):
        self.page().runJavaScript(script, self._answer)

    def do_resize(self, width, height):
        self.resize(width, height)
        self.show()
        self._answer()

    def do_screenshot(self, path):
        QTimer.singleShot(PAINT_MS, lambda: self._answer(self.grab().save(path)))


if __name__ == "__main__":
    application = QApplication(sys.argv)
    window = Window()
    application.exec_()
