"""`cooltable` in a process forked from one that has loaded the app already, which takes seconds off each start."""

import multiprocessing
import os
import subprocess
import sys


def can_fork():
    """Only under pytest: a forked process imports the main script again, which would run a plain script twice."""
    return sys.platform == "linux" and "PYTEST_CURRENT_TEST" in os.environ


def _become_cooltable(words, cwd, environment, output, errors):
    for path, descriptor in ((output, 1), (errors, 2)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["cooltable", *words]
    from app.cli import main

    main()


class Forked:
    """As much of `subprocess.Popen` as the tests use. `output` and `errors` are paths."""

    def __init__(self, words, *, cwd, env, output, errors):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        self._words = words
        self._process = context.Process(target=_become_cooltable, args=(words, cwd, env, output, errors), daemon=True)
        self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, signal):
        os.kill(self.pid, signal)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._words, timeout)
        return self.poll()
