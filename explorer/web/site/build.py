"""Build a static JupyterLite site that holds all it needs, Python included."""

import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module, metadata
from pathlib import Path
from string import Template
from typing import Any

from jupyter_core.paths import jupyter_path
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from explorer import shipped
from explorer.draw import Scene, scene_of, shapes
from explorer.draw.drawing import picture, shape_of
from explorer.draw.levels import question_scene
from explorer.engine import BoardSpec, InvalidInput, featured, spec_of
from explorer.files import boards, disk, positions
from explorer.files.codes import SHARE_DICTIONARY
from explorer.lessons import course, entrances
from explorer.text import LANGUAGES, say
from explorer.web.lazy_packages import LAZY
from explorer.web.notices import browser_check

FRONT = Path(__file__).parent / "front"
SCRIPTS = ("loading.js", "preview.js")
WORDS = ("loading", *(f"loading-{what}" for what in ("slow", "file", "type", "missing", "failed", "again")))


def _empty_boards(game: str, board_spec: BoardSpec) -> Iterator[tuple[str, str]]:
    """For each number of players, the board, and what preview.js needs to put pieces on it."""
    for n in range(2, min(len(board_spec.colours()), spec_of(game).most_players) + 1):
        players = board_spec.colours()[:n]
        scene = Scene(board_spec.board(players))
        shape = shape_of(scene)
        at = {square: [round(x), round(y)] for square, (x, y) in shape.at.items()}
        piece = {colour: shapes.piece((0, 0), colour, 1.12 if shape.round else 0.88) for colour in players}
        yield (
            f"{'-'.join([board_spec.name, *players])}.json",
            json.dumps({"svg": picture(scene), "at": at, "piece": piece}),
        )


def _pictures() -> dict[str, str]:
    found = {}
    for game in featured():
        found[f"{game}.svg"] = picture(scene_of(positions.new_game(positions.make_rules(game), 0)))
        for board_spec in boards.boards_for(game):
            found |= dict(_empty_boards(game, board_spec))
    for entrance, (game, index) in entrances().items():
        found[f"lesson-{entrance}.svg"] = picture(question_scene(course(game).levels[index], "en"))
    return found


def _source(name: str) -> str:
    return (FRONT / name).read_text(encoding="utf-8")


def _add_to_jupyterlite(lite: Path) -> None:
    """Put our scripts first in JupyterLite's page and in Pyodide. Each is a block, which keeps its names to itself."""
    polyfills, frame, retry = (f"{{\n{_source(name)}}}\n" for name in ("polyfills.js", "frame.js", "retry.js"))
    page, pyodide = lite / "repl" / "index.html", lite / "pyodide" / "pyodide.js"
    first = f"<script>{polyfills}{frame}{retry}</script>"
    page.write_bytes(page.read_bytes().replace(b"<script", f"{first}<script".encode(), 1))
    pyodide.write_bytes(f"{polyfills}{retry}".encode() + pyodide.read_bytes())


def write(site: Path) -> None:
    """Write the front page, its pictures and the service worker. Call this last, since that lists every file."""
    _add_to_jupyterlite(site / "lite")
    pictures = _pictures()
    (site / "pictures").mkdir()
    for name, content in pictures.items():
        (site / "pictures" / name).write_text(content, encoding="utf-8")
    facts = {
        "words": {lang: {key: say(key, lang, name="NAME", kind="KIND") for key in WORDS} for lang in LANGUAGES},
        "dictionary": base64.b64encode(SHARE_DICTIONARY).decode(),
        "game": featured()[0],
        "pictures": list(pictures),
    }
    page = Template(_source("index.html")).substitute(SITE=json.dumps(facts), BROWSER_CHECK=browser_check())
    (site / "index.html").write_text(page, encoding="utf-8")
    for name in SCRIPTS:
        (site / name).write_text(_source(name), encoding="utf-8")

    files = sorted(path for path in site.rglob("*") if path.is_file() and not path.name.startswith("."))
    version = hashlib.sha256(b"".join(hashlib.sha256(path.read_bytes()).digest() for path in files)).hexdigest()[:16]
    kept = {"version": version, "files": [path.relative_to(site).as_posix() for path in files]}
    (site / "offline.js").write_text(f"self.site = {json.dumps(kept)};\n{_source('offline.js')}", encoding="utf-8")


OURS = "rules-explorer"
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix", "extra": ""}
# Front-end packages, which the site serves as extensions, and a package that needs a real operating system.
_NOT_IN_A_BROWSER = {"jupyterlab-widgets", "widgetsnbextension", "psutil"}
_UNUSED = re.compile(
    r"^\.\.|\.(pyc|so|pyd|pth)$|/tests/|dist-info/(RECORD|WHEEL|direct_url\.json)$|^jedi/third_party/|^pytz/zoneinfo/(?!UTC)"
    r"|^babel/locale-data/(?!(root|en|en_001|en_GB|fr)\.dat|LICENSE)|^plotly/(labextension|package_data/(datasets|plotly\.min))"
)


def _installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise InvalidInput("site-package", name=name) from None


def _needs(package: metadata.Distribution) -> list[str]:
    wanted = [r for r in map(Requirement, package.requires or ()) if r.marker is None or r.marker.evaluate(_BROWSER)]
    return sorted({str(canonicalize_name(r.name)) for r in wanted} - _NOT_IN_A_BROWSER)


def _is_used(inside: str) -> bool:
    """Pygments has hundreds of lexers, each to be unpacked at every visit, and the kernel imports a dozen."""
    if lexer := re.fullmatch(r"pygments/lexers/(?!__init__|_mapping|special)(\w+)\.py", inside):
        import_module("ipython_pygments_lexers")
        return f"pygments.lexers.{lexer[1]}" in sys.modules
    return not _UNUSED.search(inside)


def _files(name: str, package: metadata.Distribution) -> Iterator[tuple[str, Path]]:
    listed = ((file.as_posix(), Path(str(file.locate()))) for file in package.files or ())
    yield from ((inside, path) for inside, path in listed if name != OURS or ".dist-info/" in inside)
    if name == OURS:  # an editable install lists none of our files, so they are taken from where they are
        for inside, folder in (("explorer", shipped.PACKAGE), ("explorer/data/boards", shipped.BOARDS)):
            for path in sorted(folder.rglob("*")):
                if path.is_file() and "data" not in path.relative_to(folder).parts:
                    yield f"{inside}/{path.relative_to(folder).as_posix()}", path


def pack(roots: Iterable[str], folder: Path) -> dict[str, dict[str, Any]]:
    """Write a wheel for each of `roots` and all they need; return their entries for Pyodide's lock file."""
    entries: dict[str, dict[str, Any]] = {}
    waiting = list(roots)
    while waiting:
        if (name := waiting.pop()) in entries:
            continue
        package = _installed(name)
        path = folder / f"{name.replace('-', '_')}-{package.version}-py3-none-any.whl"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as wheel:
            for inside, source in _files(name, package):
                if _is_used(inside) and source.is_file():
                    wheel.write(source, inside)
            about = next(inside for inside in wheel.namelist() if re.fullmatch(r"[^/]*\.dist-info/METADATA", inside))
            wheel.writestr(
                about.replace("METADATA", "WHEEL"), "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
            )
            wheel.writestr(about.replace("METADATA", "RECORD"), "".join(f"{inside},,\n" for inside in wheel.namelist()))
        entries[name] = {
            "name": name,
            "version": package.version,
            "file_name": path.name,
            "depends": [needed for needed in _needs(package) if needed not in LAZY],
            "imports": ["explorer"] if name == OURS else [],
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
        waiting += _needs(package)
    return entries


def licence_of(package: metadata.Distribution) -> str:
    """Its name, and the text of its licence files; or the licence's name, if it has none."""
    files = [file for file in package.files or () if re.match(r"LICEN[CS]E|COPYING|NOTICE", file.name)]
    texts = [file.read_text(encoding="utf-8") for file in files]
    named = [line for field in ("License-Expression", "License") for line in package.metadata.get_all(field, [])]
    named += [line for line in package.metadata.get_all("Classifier", []) if line.startswith("License")]
    return "\n\n".join([f"{package.name} {package.version}", *(texts or named)])


JUPYTERLITE = ("jupyterlite-core==0.8.6", "jupyterlite-pyodide-kernel==0.8.6")
PYODIDE = "pyodide@314.0.6"  # the runtime that this kernel is built for
PYODIDE_SOURCE = "https://github.com/pyodide/pyodide"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
HERE = Path(__file__).parent
MARKER = "rules-explorer-site.txt"
NOTICE = "Built by `rules-explorer site`, which replaces index.html, the files beside it, lite/ and pictures/.\n"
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


def _python(*arguments: str, **more: Any) -> None:
    _run(sys.executable, *arguments, **more)


def _run(*command: str, **more: Any) -> None:
    done = subprocess.run(command, capture_output=True, text=True, **more)
    if done.returncode:
        raise InvalidInput("site-build", cause=done.stderr.strip()[-400:])


def _micropip(version: str, folder: Path) -> None:
    """Pyodide's installer must match the runtime, and cannot be installed under every Python that we support."""
    flags = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest", str(folder)]
    _python("-m", "pip", "download", *flags, f"micropip=={version}")


def _precompile(folder: Path) -> None:
    """With no Node.js the site works too, but starts more slowly."""
    if node := shutil.which("node"):
        _run(node, str(HERE / "precompile.mjs"), str(folder))


def _write_lock(lock: dict[str, Any], folder: Path) -> None:
    for entry in lock["packages"].values():
        entry["sha256"] = hashlib.sha256((folder / entry["file_name"]).read_bytes()).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def _rename_modules(folder: Path) -> None:
    """A browser runs a module only if it is served as JavaScript, and nginx, among others, does not know `.mjs`."""
    for path in sorted(folder.glob("*.mjs")):
        script = path.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        path.with_suffix(".js").write_bytes(script)
        path.unlink()


def _lite(work: Path, site: Path) -> None:
    """JupyterLite is installed aside: in the user's environment, its kernel extension makes JupyterLab log errors."""
    tools, empty = work / "tools", work / "empty"
    empty.mkdir()
    _python("-m", "pip", "install", "--target", str(tools), *JUPYTERLITE)
    places = [tools / "share" / "jupyter", *map(Path, jupyter_path())]
    flags = ["--apps", "repl", "--no-sourcemaps", "--no-unused-shared-packages", "--ignore-sys-prefix"]
    for name in _EXTENSIONS:
        found = [folder for place in places if (folder := place / "labextensions" / name).is_dir()]
        if not found:
            raise InvalidInput("site-package", name=name)
        flags.append(f"--LiteBuildConfig.federated_extensions={found[0]}")
    flags += ["--output-dir", str(site)]
    path = os.pathsep.join(filter(None, [str(tools), os.environ.get("PYTHONPATH")]))
    _python("-m", "jupyterlite_core", "build", *flags, cwd=empty, env=os.environ | {"PYTHONPATH": path})
    settings = json.loads((site / "jupyter-lite.json").read_text(encoding="utf-8"))
    config = settings["jupyter-config-data"]
    kernel = config.setdefault("litePluginSettings", {}).setdefault(f"{_EXTENSIONS[0]}:kernel", {})
    kernel |= {"pyodideUrl": "./pyodide/pyodide.js", "disablePyPIFallback": True}
    kernel["loadPyodideOptions"] = {"packages": ["micropip", OURS]}
    config["disabledExtensions"] = [
        "@jupyterlab/codemirror-extension:commands",  # needs notebooks, and logs an error
        "@jupyterlite/application-extension:service-worker-manager",  # it would shut out our own
    ]
    # JupyterLite keeps nothing of its own, so that "Start afresh" leaves nothing for the next pupil.
    config |= {"appName": "Rules Explorer", "enableMemoryStorage": True}
    config |= {f"{kind}StorageDrivers": ["memoryStorageDriver"] for kind in ("contents", "settings", "workspaces")}
    (site / "jupyter-lite.json").write_text(json.dumps(settings, indent=1), encoding="utf-8")


def _licences(work: Path, site: Path) -> Iterator[str]:
    """The name and the licence of everything that the site holds."""
    for wheel in sorted((site / "lite").rglob("*.whl")):
        yield from map(licence_of, metadata.distributions(path=[str(wheel)]))
    tools = metadata.distributions(path=[str(work / "tools")])
    yield from (licence_of(tool) for tool in tools if tool.name.startswith("jupyterlite"))
    yield f"{PYODIDE}\n\nMozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Source: {PYODIDE_SOURCE}"
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    text = python.read_text(encoding="utf-8") if python.is_file() else "https://docs.python.org/3/license.html"
    yield f"Python\n\n{text}"
    scripts = {
        f"{one['name']} {one['versionInfo']}\n\n{one['extractedText'] or one['licenseId']}"
        for listed in site.rglob("third-party-licenses.json")
        for one in json.loads(listed.read_bytes())["packages"]
    }
    yield from sorted(scripts)


def build(output: Path, runtime: Path | None = None) -> None:
    """An earlier build in `output` is replaced only once the new one is whole."""
    output = output.resolve()
    if output.exists() and (output.is_file() or any(output.iterdir())) and not (output / MARKER).is_file():
        raise InvalidInput("site-folder", name=str(output))
    with disk.trying_to("write", output), tempfile.TemporaryDirectory(prefix="rules-explorer-") as temporary:
        work = Path(temporary)
        site, python = work / "site", work / "pyodide"
        python.mkdir()
        _unpack_runtime(runtime or _fetch_runtime(work), python)
        lock = json.loads((python / "pyodide-lock.json").read_text(encoding="utf-8"))
        lock["packages"] = {"micropip": lock["packages"]["micropip"]}
        _micropip(lock["packages"]["micropip"]["version"], python)
        lock["packages"] |= pack([OURS, "ipython", "jedi", "comm"], python)
        _precompile(python)
        _write_lock(lock, python)
        _rename_modules(python)
        _lite(work, site / "lite")
        python.rename(site / "lite" / "pyodide")
        write(site)
        (site / "licences.txt").write_text(f"\n\n{'=' * 80}\n".join(_licences(work, site)), encoding="utf-8")
        (site / MARKER).write_text(NOTICE, encoding="utf-8")
        (site / ".nojekyll").touch()
        for folder in ("lite", "pictures"):
            shutil.rmtree(output / folder, ignore_errors=True)
        shutil.copytree(site, output, dirs_exist_ok=True)
