"""The stepper's board: one long-lived figure that shows a scene and reports clicks."""

from collections.abc import Callable, Sequence

from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, hover, traces
from explorer.draw.figures.bars import Trace
from explorer.draw.figures.position import lights
from explorer.draw.scene import Scene
from explorer.engine.moves import DieOrCard
from explorer.ui.board_plot import Clicks, backdrop
from explorer.ui.plot import Plot

LEGEND, LEGEND_WIDTH = 30, 480  # pixels: in less width, it would wrap over the board
AROUND = 250  # pixels of the window that Jupyter's bars and a short cell take


class StepperFigure:
    def __init__(self, scene: Scene, faces: Sequence[DieOrCard], on_click: Callable[[str], None]) -> None:
        self._scene, self._clicks = scene, Clicks(on_click)
        layout = frame.frame("", scene.lang) | backdrop(scene)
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
        self._clicks.listen(self.plot)

    def show(self, scene: Scene, faces: Sequence[DieOrCard]) -> None:
        moved, self._scene = scene.board is not self._scene.board, scene
        self.plot.redraw(_traces(scene, faces))
        if moved:
            self.plot.update_layout(backdrop(scene))
            self._fit()
            self._clicks.listen(self.plot)

    def _fit(self) -> None:
        """As tall as the board is at this width, if the window allows."""
        (width, window), shape = self.plot.room, shape_of(self._scene)
        if width:
            top = LEGEND if width >= LEGEND_WIDTH else 0
            height = round(min(width * shape.height / shape.width + top, max(340, window - AROUND)))
            self.plot.update_layout(height=height, showlegend=bool(top), margin_t=top)


def _traces(scene: Scene, faces: Sequence[DieOrCard]) -> list[Trace]:
    """Always the same traces for one game, since Plotly loses track of clicks when traces come and go."""
    return [
        hover.with_labels(traces.targets(scene), scene),
        *lights(scene, faces),
        traces.pieces(scene),
        traces.capture_key(scene),
        traces.arrows(scene, [move.path for move in scene.paths or scene.trail]),
        traces.refused(scene),
    ]
