"""Plotly's FigureWidget, made to fit its box, to come back after a reload, and to load on a slow computer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import traitlets
from plotly.basedatatypes import BaseTraceType
from plotly.graph_objects import FigureWidget

from explorer.draw.figures.bars import Trace
from explorer.ui.base import BaseWidget, module, plotly_served

NARROWEST = 100  # a hidden tab has no width, and that is no reason to redraw


class Plot(FigureWidget, BaseWidget):  # type: ignore[misc]
    _esm = module("plot.js")
    script = traitlets.Unicode().tag(sync=True)
    data: Sequence[BaseTraceType]
    room = traitlets.Tuple((0, 0), help="The width of its box, and the height of the app's stage or of the window.")

    removals = traitlets.Int(help="How many of its views have been taken off the page.")

    def __init__(self, data: Sequence[Trace] | None = None, layout: Mapping[str, Any] | None = None) -> None:
        super().__init__(data=data, layout=layout)
        self._drawn = [dict(_leaves(trace)) for trace in data or () if isinstance(trace, dict)]
        self.on_msg(self._told)

    @traitlets.default("script")
    def _script(self) -> str:
        return "" if plotly_served.get() else str(FigureWidget._esm)

    def _told(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if message["type"] == "gone":
            self.removals += 1
            return
        width, height = map(int, message["room"])
        if width >= NARROWEST:
            with self.batch_update():
                self.layout.width = width
                self.set_trait("room", (width, height))
        if message["type"] == "view":
            # Plotly sends the whole figure when Jupyter asks how to display it, and otherwise only the changes.
            self._repr_mimebundle_()
            self.send({"type": "ready"})

    def redraw(self, traces: Sequence[Trace], layout: Mapping[str, object] | None = None) -> None:
        """Send only what differs from the last drawing, so that whatever a user has restyled stays.

        `layout` is changes by dotted name, which are drawn in the same pass.
        """
        before, self._drawn = self._drawn, [dict(_leaves(trace)) for trace in traces]
        if [trace.get("meta") for trace in before] != [trace.get("meta") for trace in self._drawn]:
            self.data = []
            self.add_traces(list(traces))
            before = self._drawn
        with self.batch_update():
            for path, value in (layout or {}).items():
                self.layout[path] = value
            for trace, old, new in zip(self.data, before, self._drawn, strict=True):
                for path in old | new:
                    if old.get(path) != new.get(path):
                        trace[path] = new.get(path)


def _leaves(trace: Trace, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each setting of a trace under its dotted name, such as `marker.line.width`."""
    for key, value in trace.items():
        if isinstance(value, dict) and key != "meta":
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
