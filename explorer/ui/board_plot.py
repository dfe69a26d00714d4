"""What the Plotly boards that take clicks have in common."""

import time
from base64 import b64encode
from collections.abc import Callable

from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points

from explorer.draw import shapes
from explorer.draw.artwork import artwork
from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame
from explorer.draw.scene import Scene
from explorer.ui.plot import Plot

ECHO = 0.4  # seconds


def backdrop(scene: Scene) -> frame.Layout:
    """Plotly draws every trace again at each step, so the squares, which never change, are one picture."""
    shape = shape_of(scene)
    svg = shapes.document(artwork(scene.board, shape), shape.width, shape.height)
    left, top = shape.in_graph((0, 0))
    image = {"source": f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", "layer": "below"}
    place = {"xref": "x", "yref": "y", "x": left, "y": top}
    size = {"sizex": shape.width / shape.scale, "sizey": shape.height / shape.scale}
    # With free axes, a double click would zoom.
    axes = {name: axis | {"fixedrange": True} for name, axis in frame.axes(shape).items()}
    return axes | {"images": [image | place | size]}


class Clicks:
    """Reports the square of each click on a figure."""

    def __init__(self, on_click: Callable[[str], object]) -> None:
        self._on_click, self._last_click = on_click, ("", 0.0)

    def listen(self, plot: Plot) -> None:
        """Again whenever its traces are replaced."""
        for trace in plot.data:
            if trace.customdata is not None:
                trace.on_click(self._clicked)

    def _clicked(self, trace: BaseTraceType, points: Points, _state: object) -> None:
        """A touch is reported twice, and a very quick click as the one before it: neither may play a move."""
        if not points.point_inds or points.point_inds[0] >= len(trace.customdata):
            return
        square = trace.customdata[points.point_inds[0]]
        last, when = self._last_click
        if square != last or time.monotonic() - when > ECHO:
            self._on_click(square)
        self._last_click = square, time.monotonic()
