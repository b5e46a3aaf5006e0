"""Sets up `.venv` if need be, then runs the server, the tests or the checks in it. It needs only Python itself."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

# On Windows any Python 3 may be running this, so the whole file keeps to syntax that an old one can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Cooltable needs Python 3.11 or later, so install that and try again.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
CHECKS = (
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command as run; run()"),
)


def succeeds(*command: str, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else None
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output, check=False).returncode == 0
    except OSError:
        return False


def apt_install(package: str) -> bool:
    root = () if sys.platform == "win32" or os.geteuid() == 0 else ("sudo",)
    apt = (*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    return bool(shutil.which("apt-get")) and succeeds(*apt, "update") and succeeds(*apt, "install", "-y", package)


def installer() -> tuple[str, ...]:
    """Debian's Python makes an environment without pip, so an outside one, or uv, may have to fill it."""
    if succeeds(PYTHON, "-m", "pip", "--version", quietly=True) or succeeds(PYTHON, "-m", "ensurepip", quietly=True):
        return (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "--version", quietly=True):
        return (sys.executable, "-m", "pip", "--python", PYTHON, "install", "--disable-pip-version-check")
    if shutil.which("uv"):
        return ("uv", "pip", "install", "--python", PYTHON)
    print("This Python has no pip. Installing the python3-venv package.", file=sys.stderr)
    if apt_install("python3-venv") and succeeds(PYTHON, "-m", "ensurepip", quietly=True):
        return installer()
    sys.exit("This Python has no pip. Install your system's python3-venv or python3-pip package, and try again.")


def install(*extras: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = project["dependencies"] + [need for extra in extras for need in project["optional-dependencies"][extra]]
    wanted = hashlib.sha256(str(needs).encode() + (ROOT / "constraints.txt").read_bytes()).hexdigest()
    done = VENV / "-".join(("installed", *extras))
    if not succeeds(PYTHON, "-c", "", quietly=True):
        succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", str(VENV))
    if not Path(PYTHON).exists():
        sys.exit(f"Could not make {VENV}. Check that the folder can be written to, and try again.")
    if done.exists() and done.read_text() == wanted:
        return
    print("Installing Cooltable's libraries in .venv. This happens once.", file=sys.stderr)
    if not succeeds(*installer(), "--quiet", "--constraint", "constraints.txt", *needs):
        sys.exit("The libraries could not be installed. Check the connection, and try again.")
    done.write_text(wanted)


def find_or_install_chromium() -> None:
    if succeeds(PYTHON, "-m", "tests.support.screens", quietly=True):
        return
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium", quietly=True)
    if succeeds(PYTHON, "-m", "tests.support.screens", quietly=True):
        return
    if not (apt_install("chromium-headless-shell") or apt_install("chromium")):
        sys.exit("No Chromium could be installed. Install one, or set CHROMIUM to its path, and try again.")


def become(*arguments: str) -> NoReturn:
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    try:
        sys.exit(subprocess.call([PYTHON, *arguments]))
    except KeyboardInterrupt:
        sys.exit(0)


def start(arguments: list[str]) -> NoReturn:
    databases = [word.removeprefix("--database=") for word in (*arguments, os.environ.get("COOLTABLE_DATABASE", ""))]
    install(*(["postgres"] if any(word.startswith("postgres") and "://" in word for word in databases) else []))
    # The working folder stays the caller's, for relative paths, and -P keeps any `app` there from being imported.
    os.environ["PYTHONPATH"] = str(ROOT)
    become("-P", "-m", "app", *arguments)


def test(arguments: list[str]) -> NoReturn:
    install("test")
    find_or_install_chromium()
    os.chdir(ROOT)
    become("-m", "pytest", "--numprocesses", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal", *arguments)


def check(_: list[str]) -> NoReturn:
    install("test")
    results = [succeeds(PYTHON, *each) for each in CHECKS]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    {"start": start, "test": test, "check": check}[sys.argv[1]](sys.argv[2:])
