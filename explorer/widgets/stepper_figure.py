"""The stepper's board: one long-lived figure that shows a scene and reports clicks."""

import time
from base64 import b64encode
from collections.abc import Callable, Sequence

from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points

from explorer.engine.moves import Using
from explorer.figures import frame, hover, traces
from explorer.figures.bars import Trace
from explorer.figures.position import lights
from explorer.view import shapes
from explorer.view.artwork import artwork
from explorer.view.drawing import shape_of
from explorer.view.scene import Scene
from explorer.widgets.plot import Plot

ECHO = 0.4  # seconds
LEGEND, LEGEND_WIDTH = 30, 480  # pixels: in less width, it would wrap over the board
AROUND = 250  # pixels of the window that Jupyter's bars and a short cell take


class StepperFigure:
    def __init__(self, scene: Scene, faces: Sequence[Using], on_click: Callable[[str], None]) -> None:
        self._scene, self._on_click, self._last_click = scene, on_click, ("", 0.0)
        layout = frame.frame("", scene.lang) | _board(scene)
        layout["margin"] |= {"t": LEGEND, "autoexpand": False}  # the board must not jump when the legend changes
        layout["legend"] |= {
            "itemclick": False,
            "itemdoubleclick": False,
            "y": 1,
            "yref": "container",
            "yanchor": "top",
        }
        layout["modebar"]["remove"] += ["zoom", "pan", "zoomin", "zoomout", "resetscale", "toimage"]
        self.plot = Plot(_traces(scene, faces), layout | {"height": 500, "hoverdistance": 40, "showlegend": True})
        self.plot.observe(lambda _: self._fit(), "room")
        self._listen()

    def show(self, scene: Scene, faces: Sequence[Using]) -> None:
        moved, self._scene = scene.board is not self._scene.board, scene
        self.plot.redraw(_traces(scene, faces))
        if moved:
            self.plot.update_layout(_board(scene))
            self._fit()
            self._listen()

    def _fit(self) -> None:
        """As tall as the board is at this width, if the window allows."""
        (width, window), shape = self.plot.room, shape_of(self._scene)
        if width:
            top = LEGEND if width >= LEGEND_WIDTH else 0
            height = round(min(width * shape.height / shape.width + top, max(340, window - AROUND)))
            self.plot.update_layout(height=height, showlegend=bool(top), margin_t=top)

    def _listen(self) -> None:
        for trace in self.plot.data:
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


def _board(scene: Scene) -> frame.Layout:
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


def _traces(scene: Scene, faces: Sequence[Using]) -> list[Trace]:
    """Always the same traces for one game, since Plotly loses track of clicks when traces come and go."""
    return [
        hover.with_labels(traces.targets(scene), scene),
        *lights(scene, faces),
        traces.pieces(scene),
        traces.capture_key(scene),
        traces.arrows(scene, scene.paths or scene.trail),
        traces.refused(scene),
    ]
