import ast
import subprocess
import sys

from tests.support.server import ROOT

LAUNCH = ROOT / "scripts/launch.py"
AS_PYTHON_3_10 = """
import runpy, sys
sys.version_info, sys.modules["tomllib"] = (3, 10, 0), None
runpy.run_path(sys.argv[1])
"""


def test_an_old_python_gets_one_plain_sentence():
    ast.parse(LAUNCH.read_text(encoding="utf-8"), feature_version=(3, 6))
    ended = subprocess.run([sys.executable, "-c", AS_PYTHON_3_10, LAUNCH], capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    assert ended.stderr == "Cooltable needs Python 3.11 or later, so install that and try again.\n"
