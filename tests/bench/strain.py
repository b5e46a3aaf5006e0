"""What one heavy request costs everyone else: the server's memory, and the longest wait at another table."""

import multiprocessing
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx

from tests.support.group import PLAYERS, Group


class Strain(NamedTuple):
    seconds: float
    more_mb: float
    stall_ms: float
    quiet_ms: float

    def row(self, name):
        allowed = max(100, 20 * self.quiet_ms)
        verdict = "" if self.more_mb <= 300 and self.stall_ms <= allowed else "  OVER BUDGET"
        return f"{name}: {self.seconds:.1f} s, {self.more_mb:.0f} MB more, longest toss {self.stall_ms:.0f} ms{verdict}"


def resident_mb(pid):
    """With its child processes."""
    try:
        own = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000
        children = [
            child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
        ]
    except (OSError, TypeError):
        return 0
    return own + sum(map(resident_mb, children))


def _toss_while(group, going_on):
    times = []
    with httpx.Client(base_url=group.server.url, timeout=120, trust_env=False) as http:
        while len(times) % len(PLAYERS) or going_on(times):
            giver, to = (PLAYERS[(len(times) + step) % len(PLAYERS)] for step in (0, 1))
            toss = {"id": str(time.time_ns()), "type": "toss", "to": group.seat[to]}
            started = time.perf_counter()
            http.post(f"/api/tables/{group.code}/actions", json=toss, headers=group.headers(giver)).raise_for_status()
            times.append((time.perf_counter() - started) * 1000)
            time.sleep(0.01)
    return times


def strain(server, work):
    """Runs `work()` while another table tosses."""
    bystanders = Group(server).start()
    quiet = median(_toss_while(bystanders, lambda times: len(times) < 40))
    # In a process of its own, or the time that this one takes over a large request would be counted as the server's.
    forks = multiprocessing.get_context("fork")
    memory, tossing, done, longest = [resident_mb(server.process.pid)], forks.Event(), forks.Event(), forks.Value("d")

    def toss():
        _toss_while(bystanders, lambda times: not times)
        longest.value = max(_toss_while(bystanders, lambda times: tossing.set() or not (times and done.is_set())))

    def watch_memory():
        while not done.wait(0.02):
            memory.append(resident_mb(server.process.pid))

    tosser = forks.Process(target=toss)
    tosser.start()
    assert tossing.wait(30)
    with ThreadPoolExecutor(1) as threads:
        threads.submit(watch_memory)
        started = time.perf_counter()
        try:
            work()
        finally:
            seconds = time.perf_counter() - started
            done.set()
    tosser.join()
    assert tosser.exitcode == 0
    return Strain(seconds, max(memory) - memory[0], longest.value, quiet)
