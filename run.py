"""Set up a private environment in .venv, then run the explorer or its tests. Needs only Python 3.11 or later.

python run.py              open the notebooks in JupyterLab
python run.py test         run the tests; further arguments go to pytest
python run.py benchmark    measure speed, strength and memory
python run.py COMMAND ...  any rules-explorer command, such as app or site
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
EXTRAS = {"test": "[test]", "benchmark": "[test,benchmark]"}
# What pip prints when it fails, and what to do about it. The first that matches is the cause.
CAUSES = {
    r"Long Path|WinError 206|File name too long": (
        r"This folder's path is too long. Move the folder to a shorter one, such as C:\explorer, and try again."
    ),
    r"No space left|Errno 28|WinError 112|Disk quota": "The disk is full. The packages need about 550 MB.",
    r"Permission denied|WinError (5|32)\b": (
        "A file could not be written. Close Rules Explorer if it is open, or move this folder to one of your own."
    ),
    r"Failed building wheel|Failed to build|metadata-generation-failed": (
        "A package has no ready-made version for this computer and this Python. Try the previous release of Python."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "This network's certificate is not trusted, as behind some schools' filters. Try another network."
    ),
    r"ProxyError|NewConnectionError|NameResolutionError|Connection(Reset)?Error|[Tt]imed out": (
        "The packages could not be downloaded. Check the internet connection, and the proxy if there is one."
    ),
    r"No matching distribution|ResolutionImpossible|requires a different Python": (
        "A package is not available for this computer and this Python. Try a 64-bit Python from 3.11 to 3.14."
    ),
}


def cause_of(pip_errors: str) -> str:
    found = (advice for sign, advice in CAUSES.items() if re.search(sign, pip_errors))
    return next(found, "The message above says why.")


def pip(*arguments: str) -> "subprocess.CompletedProcess[str]":
    command = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", "--no-input", *arguments]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")


def install(extras: str) -> None:
    """Install the packages: once for each set of extras, and again when the dependencies change or the folder moves."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extras}".encode()).hexdigest()
    stamp = VENV / f"installed-{digest[:16]}"
    if stamp.exists() and Path(PYTHON).exists():
        return
    print(f"Installing into {VENV}. The first time takes a few minutes.", file=sys.stderr, flush=True)
    if not (VENV / "made").exists() or not Path(PYTHON).exists():
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
            hint = " On Debian or Ubuntu, install python3-venv first." if sys.platform == "linux" else ""
            sys.exit(f"Could not make the environment: the message above says why.{hint}")
        (VENV / "made").touch()
    installing = pip("install", "--prefer-binary", "--editable", f".{extras}")
    if installing.returncode:
        sys.exit(f"{installing.stdout}\nCould not install the packages. {cause_of(installing.stdout)}")
    # jsonschema spends seconds on rfc3987-syntax, an optional URL grammar, in every kernel that shows a figure.
    pip("uninstall", "--yes", "rfc3987-syntax")
    stamp.touch()


def wait_for(command: "list[str]") -> int:
    """Run a command, and leave Ctrl-C to it, so that it can print its results and close its files."""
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
        os.environ["PYTHONUTF8"] = "1"  # the tests' own files are UTF-8, on Windows too
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, "-m", *command])
    return wait_for([PYTHON, "-m", *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
