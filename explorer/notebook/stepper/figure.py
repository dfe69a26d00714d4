"""The stepper's board: one long-lived figure that shows a scene and reports clicks."""

import time
from base64 import b64encode
from collections.abc import Callable, Sequence

from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points

from explorer.draw import Scene, shapes
from explorer.draw.drawing import fault_parts, shape_of
from explorer.draw.figures import frame, traces
from explorer.draw.figures.position import lights
from explorer.draw.figures.traces import CLEAR, Trace
from explorer.draw.look import artwork, names_on, nodes
from explorer.engine import DieOrCard
from explorer.ui.plot import Plot

ECHO = 0.4  # seconds
AROUND = 290  # pixels of the window that Jupyter's bars, a short cell and the row of controls take
ZOOM = 0.75  # about that of a board beside the panel


class StepperFigure:
    def __init__(self, scene: Scene, faces: Sequence[DieOrCard], on_click: Callable[[str], None]) -> None:
        self._scene, self._on_click, self._last_click = scene, on_click, ("", 0.0)
        layout = frame.frame("", scene.lang) | _axes(scene) | {"images": [_backdrop(scene), _refusal(scene)]}
        layout |= {"height": 450, "hoverdistance": 40, "showlegend": False, "margin": dict.fromkeys("lrtb", 0)}
        layout |= {"paper_bgcolor": CLEAR, "plot_bgcolor": CLEAR}
        self.plot = Plot(_traces(scene, faces), layout)
        self.plot.observe(lambda _: self._fit(), "room")
        self._listen()

    def show(self, scene: Scene, faces: Sequence[DieOrCard]) -> None:
        before, self._scene = self._scene, scene
        layout: frame.Layout = {}
        if scene.board is not before.board:
            self.plot.update_layout(_axes(scene))
        if scene.board is not before.board or scene.graph != before.graph:
            layout["images[0]"] = _backdrop(scene)
        if _refusal(scene) != _refusal(before):
            layout["images[1]"] = _refusal(scene)
        changes = {f"{image}.{key}": value for image, settings in layout.items() for key, value in settings.items()}
        self.plot.redraw(_traces(scene, faces), changes)
        if scene.board is not before.board:
            self._fit()
            self._listen()

    def _fit(self) -> None:
        """As tall as the board is at this width, if the window allows."""
        (width, window), shape = self.plot.room, shape_of(self._scene)
        if width:
            self.plot.update_layout(height=round(min(width * shape.height / shape.width, max(340, window - AROUND))))

    def _listen(self) -> None:
        self.plot.data[0].on_click(self._clicked)

    def _clicked(self, trace: BaseTraceType, points: Points, _state: object) -> None:
        """A touch is reported twice, and a very quick click as the one before it: neither may play a move."""
        if not points.point_inds or points.point_inds[0] >= len(trace.customdata):
            return
        square = trace.customdata[points.point_inds[0]]
        last, when = self._last_click
        if square != last or time.monotonic() - when > ECHO:
            self._on_click(square)
        self._last_click = square, time.monotonic()


def _traces(scene: Scene, faces: Sequence[DieOrCard]) -> list[Trace]:
    """Always the same traces for one game, since Plotly loses track of clicks when traces come and go.

    It works over every visible trace at each step, so an empty one is hidden.
    """
    drawn = [
        traces.with_labels(traces.targets(scene), scene),
        *(trace | {"visible": scene.graph, "zorder": 0} for trace in traces.edges(scene, ZOOM)),
        *lights(scene, faces),
        traces.pieces(scene),
        traces.arrows(scene, [] if scene.refusal else [move.path for move in scene.paths or scene.trail]),
    ]
    for trace in drawn:
        trace.setdefault("visible", bool(trace["x"]))
        if scene.refusal and trace["meta"]["role"] == "reachable":  # the lights give way to the refusal
            trace["text"], trace["marker"]["opacity"] = [""] * len(trace["x"]), 0.25
    return drawn


def _axes(scene: Scene) -> frame.Layout:
    """With free axes, a double click would zoom."""
    return {name: axis | {"fixedrange": True} for name, axis in frame.axes(shape_of(scene)).items()}


def _backdrop(scene: Scene) -> frame.Layout:
    """Plotly draws every trace again at each step, so the squares, which never change, are one picture."""
    board, shape = scene.board, shape_of(scene)
    body = nodes(board, shape) if scene.graph else artwork(board, shape) + names_on(board, scene.lang)
    return _image(scene, body) | {"layer": "below"}


def _refusal(scene: Scene) -> frame.Layout:
    parts = fault_parts(scene, shape_of(scene))
    return _image(scene, "".join(parts)) | {"layer": "above", "visible": bool(parts)}


def _image(scene: Scene, body: str) -> frame.Layout:
    shape = shape_of(scene)
    svg, (left, top) = shapes.document(body, shape.width, shape.height), shape.in_graph((0, 0))
    place = {"xref": "x", "yref": "y", "x": left, "y": top}
    size = {"sizex": shape.width / shape.scale, "sizey": shape.height / shape.scale}
    return {"source": f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"} | place | size
