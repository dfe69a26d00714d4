"""Pack installed packages back into wheels, so that the static site runs the very versions that run here."""

import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from explorer import shipped
from explorer.engine.errors import InvalidInput
from explorer.web.lazy_packages import LAZY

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
