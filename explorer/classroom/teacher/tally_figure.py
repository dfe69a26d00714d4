"""A class's answers as a Plotly heat map on the board: one long-lived figure, whose squares can be clicked."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import ipywidgets

from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, hover, traces
from explorer.draw.figures.bars import CLEAR, Trace, bars, on_square
from explorer.draw.scene import Heat, Scene
from explorer.text import say
from explorer.ui.board_plot import Clicks, backdrop
from explorer.ui.plot import Plot

RIGHT = "#22d865"


class TallyFigure(ipywidgets.Box):  # type: ignore[misc]
    def __init__(self, scene: Scene) -> None:
        self._board = scene.board
        self.on_click: Callable[[str], object] | None = None
        layout = frame.frame("", scene.lang) | backdrop(scene)
        layout["margin"] |= {"t": 2, "autoexpand": False}
        layout |= {"showlegend": False, "hoverdistance": 40, "paper_bgcolor": CLEAR, "plot_bgcolor": CLEAR}
        self.plot = Plot(_traces(scene, {}, ()), layout)
        super().__init__([self.plot])
        self.add_class("rx-tally-figure")
        self.plot.observe(lambda _: self.plot.update_layout(height=max(200, self.plot.room[1])), "room")
        Clicks(self._clicked).listen(self.plot)

    def _clicked(self, square: str) -> None:
        if self.on_click:
            self.on_click(square)

    def show(self, scene: Scene, counts: Mapping[str, int], truth: Collection[str]) -> None:
        self.plot.redraw(_traces(scene, counts, truth))
        if scene.board is not self._board:
            self._board = scene.board
            self.plot.update_layout(backdrop(scene))


def _traces(scene: Scene, counts: Mapping[str, int], truth: Collection[str]) -> list[Trace]:
    shape = shape_of(scene)
    told = {square: Heat(0, str(n), say("tally-count", scene.lang, n=n)) for square, n in counts.items()}
    scene = replace(scene, heat=told)
    heat = traces.heat(scene, counts, as_percent=False)
    heat["marker"] |= {"showscale": False, "cmin": 0, "cmax": max(counts.values(), default=1)}
    frames = [on_square(shape, square, 50 if shape.round else 37)._replace(edge=RIGHT, line=5) for square in truth]
    # A piece hides the count on its square, so that is written again on top.
    counted = [square for square in counts if square in scene.pieces]
    labels = [on_square(shape, square, 24)._replace(fill="#fff", sign=str(counts[square])) for square in counted]
    ring = (
        [on_square(shape, scene.selected, 54 if shape.round else 43)._replace(edge="#1d2433", line=4)]
        if scene.selected
        else []
    )
    return [
        hover.with_labels(traces.targets(scene), scene),
        heat | {"hoverinfo": "skip"},
        bars(shape, frames, {"role": "reachable", "using": None}) | {"customdata": list(truth)},
        bars(shape, ring, traces.BOARD, round_ends=True),
        traces.pieces(scene),
        bars(shape, labels, traces.BOARD, round_ends=True),
        traces.refused(scene),
    ]
