"""Plotly's FigureWidget, made to fit its box and to come back after a reload. Importing this loads Plotly."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import ipywidgets
import traitlets
from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points
from plotly.graph_objects import FigureWidget

from explorer.draw.figures.traces import Trace
from explorer.ui.base import BaseWidget, Drawing, module, plotly_served
from explorer.ui.model import Notices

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


LOWEST = 100  # pixels


class Chart(ipywidgets.Box):  # type: ignore[misc]
    """On the stage it fills its box. Among the panels, it has the height that its layout asks for."""

    def __init__(self, name: str, notices: Notices) -> None:
        self.plot, self.notices = Plot(), notices
        self._drawing: Drawing | None = None
        self._height = 0
        super().__init__([self.plot])
        self.add_class("rx-chart").add_class(f"rx-chart-{name}")
        self.plot.observe(lambda _: self._fit(), "room")

    def _fit(self) -> None:
        self.plot.update_layout(height=self._height or max(LOWEST, self.plot.room[1]))

    def show(self, drawing: Drawing) -> None:
        before, self._drawing = self._drawing, drawing
        if before and before.key == drawing.key:
            return
        with self.notices.catching():
            figure = drawing.make()
            self.plot.redraw(figure["data"])
            layout = {key: value for key, value in figure["layout"].items() if key != "height" or drawing.own_height}
            self._height = layout.get("height", 0)
            self.plot.update_layout(layout, overwrite=True)
            for trace in self.plot.data if drawing.on_click else ():
                trace.on_click(self._clicked)

    def _clicked(self, _trace: BaseTraceType, points: Points, _state: object) -> None:
        if points.xs and self._drawing and self._drawing.on_click:
            with self.notices.acting():
                self._drawing.on_click(points.xs[0])
