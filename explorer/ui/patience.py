"""Widgets that still work when the browser is slow to start them (see patience.js)."""

from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets


def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")


def module(*names: str) -> str:
    """A widget has one module. Between them, the files named define its `render`."""
    return "".join(map(asset, (*names, "patience.js")))


class PatientWidget(anywidget.AnyWidget):
    _own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, _own_id=own_id, **traits)
