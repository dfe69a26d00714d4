"""The review's graph of winning chance. Importing this loads Plotly: make one, late, and keep it."""

import ipywidgets
from plotly.basedatatypes import BaseTraceType
from plotly.callbacks import Points

from explorer.app.explore.reviewing import Reviewing
from explorer.draw.figures import frame
from explorer.draw.figures.bars import CLEAR, Trace
from explorer.draw.figures.winning import review_axes, review_traces
from explorer.ui.notices import Notices
from explorer.ui.plot import Plot

LOWEST, SHARE_OF_WINDOW = 130, 0.24


class ReviewGraph(ipywidgets.Box):  # type: ignore[misc]
    """A click goes to that turn."""

    def __init__(self, model: Reviewing, lang: str, notices: Notices) -> None:
        self.model, self.lang, self.notices = model, lang, notices
        self._drawn: object = None
        layout = frame.frame("", lang) | review_axes(model.count, lang)
        layout |= {"paper_bgcolor": CLEAR, "showlegend": False, "height": LOWEST, "hoverdistance": -1}
        layout["margin"] = {"l": 44, "r": 8, "t": 4, "b": 36, "autoexpand": False}
        self.plot = Plot(self._traces(), layout)
        super().__init__([self.plot])
        self.add_class("rx-review-graph")
        self.plot.data[1].on_click(self._clicked)  # the first side's line has a point for every turn
        self.plot.observe(lambda _: self.refresh(), "room")
        self._watch()

    def _watch(self) -> None:
        self.model.watch(self.refresh)
        self.model.session.watch(self.refresh)

    def show(self, model: Reviewing, lang: str) -> None:
        self.model.unwatch(self.refresh)
        self.model.session.unwatch(self.refresh)
        self.model, self.lang = model, lang
        self._watch()
        self.refresh()

    def _traces(self) -> list[Trace]:
        model = self.model
        costly = model.costliest() if model.finished else []
        return review_traces(model.end, model.turns, costly, model.turn.number if model.turn else None, self.lang)

    def refresh(self) -> None:
        model, height = self.model, max(LOWEST, round(SHARE_OF_WINDOW * self.plot.room[1]))
        if model.end is not model.session.line[-1]:  # the game has gone on, so this is not on screen
            return
        if (wanted := (model.end, len(model.turns), model.turn, model.secret, self.lang, height)) != self._drawn:
            self._drawn = wanted
            with self.notices.catching(), self.plot.batch_update():
                self.plot.redraw(self._traces())
                self.plot.update_layout(review_axes(model.count, self.lang) | {"height": height})

    def _clicked(self, _trace: BaseTraceType, points: Points, _state: object) -> None:
        if points.xs:
            with self.notices.acting():
                self.model.go_to(int(points.xs[0]))
