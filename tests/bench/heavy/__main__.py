"""The heaviest requests that the limits allow: python -m tests.bench.heavy [FILE ...].

Each file beside this one has `rows(server)`, which yields a name and the work to measure, having prepared it.
"""

import importlib
import sys
import tempfile
from pathlib import Path

from tests.bench.strain import strain
from tests.support.server import Server

for name in sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "cooltable.db") as server:
        for title, work in importlib.import_module(f"tests.bench.heavy.{name}").rows(server):
            print(strain(server, work).row(title), flush=True)
