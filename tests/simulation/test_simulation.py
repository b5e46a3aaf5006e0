"""Random play, legal and not, with undos and restarts.

Each module in `systems/` joins in with `MOVES`, a weight for each `async def move(world)`; `EXPECTED`, the action types
that must succeed at least once in a run; and `async def audit(world)`, which is called after every step.

Play is steered towards the systems whose expected actions have not succeeded yet, and goes on until they have. So a run
fails for an action that cannot be reached, and not because another system's moves have changed its luck.
"""

import asyncio
import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation import auditor
from tests.simulation.world import World
from tests.support.server import ROOT

STEPS = int(os.environ.get("SIMULATION_STEPS", "600"))
FIRST_SEED = int(os.environ.get("SIMULATION_SEED", "1"))
ONLY = os.environ.get("SIMULATION_SYSTEMS", "").split()
NAMES = sorted(path.stem for path in (Path(__file__).parent / "systems").glob("*.py"))
SYSTEMS = [importlib.import_module(f"tests.simulation.systems.{name}") for name in NAMES if not ONLY or name in ONLY]
MOVES = {move: weight for system in SYSTEMS for move, weight in system.MOVES.items()}
MOST_EXTRA_STEPS = 1500


def seed_of_commit():
    try:
        commit = subprocess.run(["git", "rev-parse", "HEAD"], cwd=ROOT, capture_output=True, check=True, text=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this is not a git clone, so there is no commit to take a seed from")
    return int(commit.stdout[:8], 16)


async def restart(world):
    before = world.table.state
    await world.stop()
    await world.start()
    await world.request(world.gm, "GET")
    assert world.table.state == before


def not_yet_done(world, system):
    return {type for type in system.EXPECTED if not world.outcomes[type, 200]}


def choose_move(world, steering):
    """`steering` is the share of moves kept for systems that are behind. The rest can supply what those wait for."""
    behind = {
        move: weight for system in SYSTEMS if not_yet_done(world, system) for move, weight in system.MOVES.items()
    }
    moves = behind if behind and world.random.random() < steering else MOVES
    return world.random.choices(list(moves), list(moves.values()))[0]


async def play(world, dice, steps=STEPS, extra_steps=0):
    await world.start()
    try:
        await world.make_table(dice)
        for step in range(1, steps + extra_steps + 1):
            if step > steps and not any(not_yet_done(world, system) for system in SYSTEMS):
                break
            world.now += world.random.choice([1, 2, 5, 20])
            await choose_move(world, steering=min(step / steps, 0.7))(world)
            await world.read_pushes()
            for system in SYSTEMS:
                await system.audit(world)
            if step % 20 == 0:
                auditor.the_books_balance(world)
                auditor.what_is_stored_is_in_memory(world)
                auditor.no_screen_is_stale(world)
            if step % 60 == 0:
                auditor.let_the_screens_rest(world)
            if step % 150 == 0:
                await auditor.no_page_leaks(world)
            if step % 280 == 0:
                await restart(world)
    finally:
        await world.stop()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_random_play_with_this_commits_own_seed(database, capsys):
    """Each commit tries new play, and always the same play. What a whole run must cover is left to the fixed seeds."""
    seed = seed_of_commit()
    with capsys.disabled():
        print(f"\nThis commit's simulation: SIMULATION_SEED={seed} SIMULATION_STEPS={STEPS // 2}", file=sys.stderr)
    world = World(database, seed)
    asyncio.run(play(world, "pool", STEPS // 2))
    assert world.table.state.revision > STEPS // 10


@pytest.mark.parametrize(
    ("database", "seed", "dice"),
    [("sqlite", FIRST_SEED, "pool"), ("postgres", FIRST_SEED + 2, "d20")],
    indirect=["database"],
)
def test_random_play_never_breaks_the_table(database, seed, dice):
    world = World(database, seed)
    asyncio.run(play(world, dice, extra_steps=MOST_EXTRA_STEPS))
    assert {type for system in SYSTEMS for type in not_yet_done(world, system)} == set()
    assert {status for _, status in world.outcomes} == {200, 403, 404, 409, 422}
