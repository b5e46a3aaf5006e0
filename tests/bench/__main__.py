"""The figures of docs/performance.md: python -m tests.bench [--kit hack] [--everything] [--postgres] [MEASURE ...]."""

import argparse
import asyncio
import re
import resource
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.load import Tosser, tosses_a_second, watch
from tests.bench.tables import Setting
from tests.support.group import PLAYERS
from tests.support.heroes import foe
from tests.support.postgres import Postgres
from tests.support.screens import Screens, launch
from tests.support.server import ROOT, Server

TABLES = 50
SOCKETS = 2000
MESSAGES = 5000
SHORT, LONG = 200, 20_000
PLAIN_FOE = {
    "kit": "own",
    "name": "Archer",
    "numbers": {"health": 9},
    "lists": {"rolls": [{"name": "Bow", "value": "d20"}]},
}
PRESS_MS = 80
# From the finger lifting. An urgent task that is posted in an animation frame runs once that frame has been painted.
TIME_THE_NEXT_TAP = """void (window.painted = new Promise((resolve) => {
  const purse = document.getElementById("purse");
  const amount = () => purse.querySelector(".amount").textContent;
  const before = amount();
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { once: true, capture: true });
  const done = () => resolve(performance.now() - lifted);
  new MutationObserver((_, observer) => {
    if (amount() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" }));
  }).observe(purse, { subtree: true, childList: true, characterData: true });
}))"""


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def resident_kib(server):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


async def quiet_ms(tosser):
    times = []
    for _ in range(300):
        times.append(await tosser.toss())
        await asyncio.sleep(0.005)
    return median(times) * 1000


async def speed(server, setting):
    groups = [setting.table(server) for _ in range(TABLES)]
    print(f"Tosses a second at {TABLES} tables: {await tosses_a_second(groups, 4):.0f}")
    tosser = await Tosser(groups[0]).open()
    print(f"A toss to the last screen, at a quiet table: {await quiet_ms(tosser):.2f} ms")
    print(f"The largest push for one toss: {tosser.largest_push} bytes")
    await tosser.close()


async def memory(server, setting):
    """Every socket is a screen of its own, at tables that were not open before: the costliest way to have them."""
    groups = [setting.table(server) for _ in range(SOCKETS // 6 + 1)]
    server.stop()
    server.start()
    await (await Tosser(groups[0]).open()).close()
    before = resident_kib(server)
    screens = [(group, name) for group in groups for name in (*PLAYERS, "GM", "TV")][:SOCKETS]
    sockets = [await watch(*screen) for screen in screens]
    print(f"Memory for each of {SOCKETS} idle sockets: {(resident_kib(server) - before) / SOCKETS:.1f} KiB")
    for group in groups:
        group.act("Ana", "toss", to=group.seat["Ben"])
        await asyncio.sleep(0)
    print(f"The same, once every table is in play: {(resident_kib(server) - before) / SOCKETS:.1f} KiB")
    await asyncio.gather(*(socket.close() for socket in sockets))


async def history(server, setting):
    """The two tables take turns, so that whatever else the machine is doing falls on both."""
    groups = [setting.table(server), setting.table(server)]
    for group, lines in zip(groups, (SHORT, LONG), strict=True):
        filler = await Tosser(group).open(screens=())
        for _ in range(lines):
            await filler.toss()
        await filler.close()
    times = {measure: ([], []) for measure in ("A toss", "A page load", "Opening the table")}
    tossers = [await Tosser(group).open() for group in groups]
    for _ in range(100):
        for side, group in enumerate(groups):
            times["A toss"][side].append(await tossers[side].toss())
            times["A page load"][side].append(timed(lambda group=group: group.page("Ana")))
    await asyncio.gather(*(tosser.close() for tosser in tossers))
    warm_up = setting.table(server)
    for turn in range(14):
        server.stop()
        server.start()
        warm_up.view()
        for side in (turn % 2, 1 - turn % 2):
            times["Opening the table"][side].append(timed(groups[side].view))
    for measure, (short, long) in times.items():
        figures = (
            f"{median(short) * 1000:.2f} ms and {median(long) * 1000:.2f} ms, {median(long) / median(short):.2f} x"
        )
        print(f"{measure} with {SHORT} and {LONG} log lines: {figures}")


async def messages(server, setting):
    """Two in three are whispers. The two tables take turns, as in `history`."""
    groups = [setting.table(server), setting.table(server)]
    for number in range(MESSAGES):
        to = [groups[1].seat["GM"]] if number % 3 else None
        groups[1].act(PLAYERS[number % 4], "say", text=f"I keep watch by the door, hour {number}.", to=to)
    times = {measure: ([], []) for measure in ("A toss", "A page load")}
    tossers = [await Tosser(group).open() for group in groups]
    for _ in range(100):
        for side, group in enumerate(groups):
            times["A toss"][side].append(await tossers[side].toss())
            times["A page load"][side].append(timed(lambda group=group: group.page("Ana")))
    await asyncio.gather(*(tosser.close() for tosser in tossers))
    for measure, both in times.items():
        none, many = (median(each) * 1000 for each in both)
        print(f"{measure} with no messages and {MESSAGES}: {none:.2f} ms and {many:.2f} ms, {many / none:.2f} x")


def cpu_seconds(server):
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{server.process.pid}/task").glob("*/schedstat"))
        / 1e9
    )


async def routes(server, setting):
    """The two routes take turns, so that whatever else the machine is doing falls on both."""
    tossers = {route: await Tosser(setting.table(server), route).open() for route in ("form", "json")}
    costs = {route: [] for route in tossers}
    for _ in range(21):
        for route, tosser in tossers.items():
            before = cpu_seconds(server)
            for _ in range(40):
                await tosser.toss()
            costs[route].append((cpu_seconds(server) - before) / 40)
    form, json = (median(each) * 1000 for each in costs.values())
    print(f"CPU for a toss by the phones' route and by JSON: {form:.2f} ms and {json:.2f} ms, {form / json:.2f} x")
    await asyncio.gather(*(tosser.close() for tosser in tossers.values()))


async def turns(server, setting):
    """In a fight of 5 players and 12 foes. The two alternate, so that the machine's other work falls on both."""
    group = setting.table(server)
    group.join("Eli")
    if running := group.view()["fight"]:
        group.act("GM", "end_fight", fight=running["id"])
    group.act("GM", "add_foe", **(foe(setting.kit) if setting.kit else PLAIN_FOE), count=12, revealed=True)
    seats = [group.seat[name] for name in (*PLAYERS, "Eli")]
    fight, numbers = group.act("GM", "start_fight", seats=seats)["created"], count(1)
    tosser = await Tosser(group).open(screens=(*PLAYERS, "Eli", "GM", "TV"))
    moves = (lambda: tosser.act("GM", "next_turn", fight=fight, turn=next(numbers)), tosser.toss)
    costs, waits = ([], []), ([], [])
    for _ in range(11):
        for move, cost, wait in zip(moves, costs, waits, strict=True):
            before = cpu_seconds(server)
            wait += [await move() for _ in range(34)]
            cost.append((cpu_seconds(server) - before) / 34)
    for measure, both in (("CPU for", costs), ("To the last screen,", waits)):
        turn, toss = (median(each) * 1000 for each in both)
        print(f"{measure} ending a turn and a toss: {turn:.2f} ms and {toss:.2f} ms, {turn / toss:.2f} x")
    await tosser.close()


async def two_processes(server, setting):
    """Half the tables play through each. Then one table tosses through the first, and watches through the second."""
    with Server(server.database) as second:
        groups = [setting.table(each) for each in (server, second) for _ in range(TABLES // 2)]
        print(f"Tosses a second at {TABLES} tables, on two processes: {await tosses_a_second(groups, 4):.0f}")
        tosser = await Tosser(groups[0]).open(watching=second)
        print(f"A toss to the last screen, on the other process: {await quiet_ms(tosser):.2f} ms")
        await tosser.close()


def painting(server, setting):
    with sync_playwright() as playwright:
        group = setting.table(server)
        page, times = Screens(launch(playwright)).open(group, "Ana", reduced_motion="no-preference"), []
        tile = page.get_by_role("button", name="Toss to Ben").bounding_box()
        finger = {"x": tile["x"] + tile["width"] / 2, "y": tile["y"] + tile["height"] / 2}
        device = page.context.new_cdp_session(page)
        device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for _ in range(25):
            page.evaluate(TIME_THE_NEXT_TAP)
            # Playwright's own tap takes no time, and runs checks in the page that would be counted.
            device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
            time.sleep(PRESS_MS / 1000)
            device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            times.append(page.evaluate("painted"))
            group.act("Ben", "toss", to=group.seat["Ana"])
            page.wait_for_timeout(1300)  # Until the chips have landed.
    print(f"From a tap to its number painted, with the CPU slowed fourfold: {median(times):.0f} ms")


def first_load(server, setting):
    with sync_playwright() as playwright:
        page = Screens(launch(playwright)).open(setting.table(server), "Ana")
        page.wait_for_load_state("networkidle")
        loads = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
        sizes = page.evaluate(f"{loads}.map(load => load.transferSize)")
    print(f"A phone's first load: {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests")


def durable(postgres):
    """A new database. The tests' Postgres does not wait for the disk, and a benchmark's must."""
    for statement in ("ALTER SYSTEM SET fsync = on", "SELECT pg_reload_conf()"):
        postgres.execute(postgres.address("postgres"), statement)
    return postgres.new_database()


MEASURES = {
    each.__name__: each
    for each in (first_load, painting, speed, routes, turns, memory, history, messages, two_processes)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; by default all that apply")
    parser.add_argument("--kit", help="play every table with this kit")
    parser.add_argument(
        "--everything",
        action="store_true",
        help="give every table a kit (by default Hack), and put every other system in use",
    )
    parser.add_argument("--postgres", action="store_true", help="start a Postgres of its own, and use that")
    parser.add_argument("--database", help="an empty Postgres database; by default, a new SQLite file")
    options = parser.parse_args()
    setting = Setting(options.kit or ("hack" if options.everything else None), options.everything)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    with ExitStack() as stack:
        shared = durable(stack.enter_context(Postgres())) if options.postgres else options.database
        # Beside the code, because the system's temporary folder is often in memory.
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=ROOT, prefix=".bench-"))
        server = stack.enter_context(Server(shared or Path(folder) / "bench.db"))
        for name in options.measures or [name for name in MEASURES if shared or name != "two_processes"]:
            if waiting := MEASURES[name](server, setting):
                asyncio.run(waiting)
