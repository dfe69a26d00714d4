"""Set up a private environment in .venv, then run the explorer or its tests. Needs only Python 3.11 or later.

python run.py              open the notebooks in JupyterLab
python run.py test         run the tests; further arguments go to pytest
python run.py benchmark    measure speed, strength and memory
python run.py COMMAND ...  any rules-explorer command, such as app or site
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
EXTRAS = {"test": "[test]", "benchmark": "[test,benchmark]"}


def install(extras: str) -> None:
    """Once for each set of extras, and again when the dependencies change or the folder moves."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extras}".encode()).hexdigest()
    stamp = VENV / f"installed-{digest[:16]}"
    if stamp.exists() and Path(PYTHON).exists():
        return
    print(f"Installing into {VENV}. The first time takes a few minutes.", file=sys.stderr, flush=True)
    if not (VENV / "made").exists() or not Path(PYTHON).exists():
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
            sys.exit("Could not make the environment. On Debian or Ubuntu, install python3-venv first.")
        (VENV / "made").touch()
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("Could not install the packages: see the message above, and check the internet connection.")
    # jsonschema spends seconds on this optional URL grammar, in every kernel that shows a figure.
    subprocess.call([PYTHON, "-m", "pip", "uninstall", "--quiet", "--yes", "rfc3987-syntax"], stderr=subprocess.DEVNULL)
    stamp.touch()


def wait_for(command: "list[str]") -> int:
    """Ctrl-C reaches the command too, which then prints what it has. Were we interrupted, we would kill it first."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rules Explorer needs Python 3.11 or later.")
    first = arguments[0] if arguments else ""
    install(EXTRAS.get(first, ""))
    modules = {"test": ["pytest", "-n", "2"], "benchmark": ["tests.benchmark"]}
    command = [*modules[first], *arguments[1:]] if first in modules else ["explorer", *arguments]
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    if first in modules:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, "-m", *command])
    return wait_for([PYTHON, "-m", *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
