"""Build a static JupyterLite site that holds all it needs, Python included."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Any

from explorer.engine.errors import InvalidInput
from explorer.text import LANGUAGES, say
from explorer.web import wheels

PYODIDE = "pyodide@314.0.6"  # the runtime that jupyterlite-pyodide-kernel 0.8.6 is built for
RUNTIME = ("pyodide.js", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
MARKER = "rules-explorer-site.txt"
_EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")


def _fetch_runtime(work: Path) -> Path:
    npm = shutil.which("npm")
    if not npm or subprocess.run([npm, "pack", PYODIDE], cwd=work, capture_output=True).returncode:
        raise InvalidInput("site-npm", name=PYODIDE)
    return next(work.glob("pyodide-*.tgz"))


def _unpack_runtime(archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive) as package:
            for name in (*RUNTIME, "package.json"):
                member = package.extractfile(f"package/{name}")
                (folder / name).write_bytes(member.read() if member else b"")
        if f"pyodide@{json.loads((folder / 'package.json').read_bytes())['version']}" != PYODIDE:
            raise KeyError
    except (OSError, KeyError, ValueError, EOFError, tarfile.TarError):
        raise InvalidInput("site-pyodide", name=PYODIDE) from None


def _micropip(entry: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Pyodide's installer must match the runtime, and cannot be installed under every Python that we support."""
    flags = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest", str(folder)]
    done = subprocess.run(
        [sys.executable, "-m", "pip", "download", *flags, f"micropip=={entry['version']}"],
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise InvalidInput("site-build", cause=done.stderr.strip()[-400:])
    return entry | {"sha256": hashlib.sha256((folder / entry["file_name"]).read_bytes()).hexdigest()}


def _lite(work: Path, site: Path) -> None:
    (work / "lite").mkdir()
    start = "from explorer.web.lab import skip_slow_import as s; s(); from jupyterlite_core.app import main; main()"
    flags = ["build", "--apps", "repl", "--no-sourcemaps", "--no-unused-shared-packages", "--output-dir", str(site)]
    done = subprocess.run([sys.executable, "-c", start, *flags], cwd=work / "lite", capture_output=True, text=True)
    if done.returncode:
        raise InvalidInput("site-build", cause=done.stderr.strip()[-400:])
    settings = json.loads((site / "jupyter-lite.json").read_text(encoding="utf-8"))
    config = settings["jupyter-config-data"]
    for extension in config["federated_extensions"]:
        if extension["name"] not in _EXTENSIONS:
            shutil.rmtree(site / "extensions" / extension["name"])
    config["federated_extensions"] = [e for e in config["federated_extensions"] if e["name"] in _EXTENSIONS]
    kernel = config.setdefault("litePluginSettings", {}).setdefault(f"{_EXTENSIONS[0]}:kernel", {})
    kernel |= {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}
    kernel["loadPyodideOptions"] = {"packages": ["micropip", wheels.OURS]}
    config["disabledExtensions"] = ["@jupyterlab/codemirror-extension:commands"]  # needs notebooks, and logs an error
    # A shared computer must keep nothing from one pupil to the next.
    config |= {"appName": "Rules Explorer", "enableMemoryStorage": True}
    config |= {f"{kind}StorageDrivers": ["memoryStorageDriver"] for kind in ("contents", "settings", "workspaces")}
    (site / "jupyter-lite.json").write_text(json.dumps(settings, indent=1), encoding="utf-8")


def _front_page() -> str:
    words = {lang: {key: say(key, lang) for key in ("loading", "loading-slow", "loading-file")} for lang in LANGUAGES}
    return Template((Path(__file__).parent / "site.html").read_text(encoding="utf-8")).safe_substitute(
        WORDS=json.dumps(words)
    )


def build(output: Path, runtime: Path | None = None) -> None:
    """An earlier build in `output` is replaced only once the new one is whole."""
    for module in ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip"):
        if find_spec(module) is None:
            raise InvalidInput("site-extra", name=module)
    output = output.resolve()
    if output.exists() and (output.is_file() or any(output.iterdir())) and not (output / MARKER).is_file():
        raise InvalidInput("site-folder", name=str(output))
    try:
        with tempfile.TemporaryDirectory(prefix="rules-explorer-") as temporary:
            work = Path(temporary)
            site, python = work / "site", work / "pyodide"
            python.mkdir()
            _unpack_runtime(runtime or _fetch_runtime(work), python)
            lock = json.loads((python / "pyodide-lock.json").read_text(encoding="utf-8"))
            lock["packages"] = {"micropip": _micropip(lock["packages"]["micropip"], python)}
            lock["packages"] |= wheels.pack([wheels.OURS, "ipython", "jedi", "comm"], python)
            (python / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
            _lite(work, site / "lite")
            python.rename(site / "lite" / "pyodide")
            (site / "index.html").write_text(_front_page(), encoding="utf-8")
            (site / MARKER).write_text(
                "Built by `rules-explorer site`, which replaces index.html and lite/.\n", encoding="utf-8"
            )
            (site / ".nojekyll").touch()
            shutil.rmtree(output / "lite", ignore_errors=True)
            shutil.copytree(site, output, dirs_exist_ok=True)
    except OSError as error:
        raise InvalidInput("write", name=str(output), cause=error.strerror or "") from None
