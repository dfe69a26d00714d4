"""Widgets that still work when the browser is slow to start them (see patience.js)."""

from contextvars import ContextVar
from pathlib import Path
from uuid import uuid4

import anywidget
import traitlets

ASSETS = Path(__file__).parent / "assets"
plotly_served = ContextVar("plotly_served", default=False)  # whether the page fetches Plotly's script as a file


def asset(name: str | Path) -> str:
    """One of the widgets' files, or any other by its whole path."""
    return (ASSETS / name).read_text(encoding="utf-8")


def module(*names: str | Path) -> str:
    """A widget has one module. Between them, the files named define its `render`."""
    return "".join(map(asset, (*names, "patience.js")))


class PatientWidget(anywidget.AnyWidget):
    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, **traits)
