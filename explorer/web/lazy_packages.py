"""Slow packages: the static site downloads some only when a page needs them, and one is never imported."""

import sys
from asyncio import Future, ensure_future
from collections.abc import Awaitable
from functools import cache
from importlib import import_module

LAZY = ("plotly",)


@cache
def _download(package: str) -> Future[object]:
    loading: Awaitable[object] = import_module("pyodide_js").loadPackage(package)
    return ensure_future(loading)


def _is_whole(package: str) -> bool:
    """Whether a package and all that it needs were loaded. Pyodide only logs a failure."""
    pyodide = import_module("pyodide_js")
    return hasattr(pyodide.loadedPackages, package)  # it is installed only after what it needs


def arrived(package: str) -> bool:
    """Whether `package` can be imported. In a browser, the first call starts its download.

    If that fails, this stays false, and the site's page offers to try again.
    """
    return sys.platform != "emscripten" or (_download(package).done() and _is_whole(package))


def skip_slow_import() -> None:
    """jsonschema spends seconds building this optional URL grammar, which neither our servers nor Plotly need."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
