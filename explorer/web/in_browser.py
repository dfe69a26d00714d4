"""The static site's first lines of Python."""

import importlib
import io
import sys
import sysconfig
import zipfile
from importlib.abc import MetaPathFinder

LATE = ("plotly", "narwhals")  # only the charts need these, and they take seconds to fetch and unpack


class LatePackages(MetaPathFinder):
    """Fetch a late package at its first import, then leave Python to find it as usual."""

    def __init__(self) -> None:
        self._waiting = set(LATE)

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self._waiting:
            zipfile.ZipFile(io.BytesIO(_fetch(name))).extractall(sysconfig.get_path("purelib"))
            self._waiting.remove(name)
            importlib.invalidate_caches()


def _fetch(package: str) -> bytes:
    """An import cannot await, but a web worker may wait for a request."""
    js, pyodide = map(importlib.import_module, ("js", "pyodide_js"))
    request = js.XMLHttpRequest.new()
    request.open("GET", pyodide.lockfileBaseUrl + getattr(pyodide.lockfile.packages, package).file_name, False)
    request.responseType = "arraybuffer"
    request.send()
    if request.status != 200:
        raise ImportError(f"{package}: the site answered {request.status}")
    return bytes(request.response.to_bytes())


def fetch_late_packages_on_demand() -> None:
    sys.meta_path.insert(0, LatePackages())
