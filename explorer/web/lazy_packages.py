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


def arrived(package: str) -> bool:
    """Whether it is time to import `package`. In a browser, the first call starts its download."""
    return sys.platform != "emscripten" or _download(package).done()


def skip_slow_import() -> None:
    """jsonschema spends seconds building this optional URL grammar, which neither our servers nor Plotly need."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
