"""A Plotly figure beside the app's board. Importing this loads Plotly: make one late, and keep it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import ipywidgets
from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points

from explorer.ui.notices import Notices
from explorer.ui.plot import Plot

LOWEST = 100  # pixels


class Drawing(NamedTuple):
    key: object  # it is drawn again only when this changes
    make: Callable[[], Mapping[str, Any]]  # gives its "data" and its "layout"
    on_click: Callable[[Any], object] | None = None  # given the x of the point


class Chart(ipywidgets.Box):  # type: ignore[misc]
    """It fills the box that it is put in."""

    def __init__(self, name: str, notices: Notices) -> None:
        self.plot, self.notices = Plot(), notices
        self._drawing: Drawing | None = None
        super().__init__([self.plot])
        self.add_class("rx-chart").add_class(f"rx-chart-{name}")
        self.plot.observe(lambda _: self._fit(), "room")

    def _fit(self) -> None:
        self.plot.update_layout(height=max(LOWEST, self.plot.room[1]))

    def show(self, drawing: Drawing) -> None:
        before, self._drawing = self._drawing, drawing
        if before and before.key == drawing.key:
            return
        with self.notices.catching():
            figure = drawing.make()
            self.plot.redraw(figure["data"])
            layout = {key: value for key, value in figure["layout"].items() if key != "height"}
            self.plot.update_layout(layout, overwrite=True)
            for trace in self.plot.data if drawing.on_click else ():
                trace.on_click(self._clicked)

    def _clicked(self, _trace: BaseTraceType, points: Points, _state: object) -> None:
        if points.xs and self._drawing and self._drawing.on_click:
            with self.notices.acting():
                self._drawing.on_click(points.xs[0])
