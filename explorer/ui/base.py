"""The base class of our widgets, and their scripts."""

import json
import re
from contextvars import ContextVar
from pathlib import Path
from uuid import uuid4

import anywidget
import traitlets

ASSETS = Path(__file__).parent / "assets"
_IMPORT = re.compile(r' from "\./(\w+\.js)"')
plotly_served = ContextVar("plotly_served", default=False)  # whether the page fetches Plotly's script as a file


def asset(name: str | Path) -> str:
    """One of the widgets' files, or any other by its whole path."""
    return (ASSETS / name).read_text(encoding="utf-8")


def module(entry: str | Path) -> str:
    """A widget's script: loader.js, with the module that exports its `render` and all that this imports."""
    sources, wanted = {}, [ASSETS / entry, ASSETS / "late_start.js"]
    for path in wanted:
        if path.name not in sources:
            sources[path.name] = asset(path)
            wanted += [path.with_name(name) for name in _IMPORT.findall(sources[path.name])]
    return f"{asset('loader.js')}\nexport default widget({json.dumps(sources)}, {json.dumps(wanted[0].name)});\n"


class BaseWidget(anywidget.AnyWidget):
    """A widget that still works when the browser is slow to start it (see late_start.js)."""

    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, **traits)
