"""The figure of the page for one roll. Importing this loads Plotly: make one, late, and keep it."""

import ipywidgets

from explorer.app.explore.odds import OddsMap
from explorer.draw.figures import frame, roll
from explorer.draw.figures.bars import CLEAR, Trace
from explorer.ui.board_plot import Clicks, backdrop
from explorer.ui.notices import Notices
from explorer.ui.plot import Plot

USUAL, LOWEST, ROOM_FOR_BOTH = 400, 160, 520  # pixels of height; without room for both, chart and board take turns
CHART_SHARE = 0.36


class RollFigure(ipywidgets.Box):  # type: ignore[misc]
    def __init__(self, model: OddsMap, lang: str, notices: Notices) -> None:
        self.model, self.lang, self.notices = model, lang, notices
        self._clicks, self._scene, self._arranged = Clicks(self._click), model.scene(lang), (USUAL, 0, "")
        layout: frame.Layout = (
            frame.frame("", lang) | backdrop(self._scene) | {"paper_bgcolor": CLEAR, "plot_bgcolor": CLEAR}
        )
        layout["margin"] = {"l": 0, "r": 0, "t": 0, "b": 0, "autoexpand": False}
        layout["legend"] |= {"itemclick": False, "itemdoubleclick": False}
        self.plot = Plot(self._traces(0, (USUAL, USUAL)), layout | {"hoverdistance": 40})
        super().__init__([self.plot])
        self.add_class("rx-roll")
        self._clicks.listen(self.plot)
        self.plot.observe(lambda _: self.refresh(), "room")
        model.watch(self.refresh)

    def show(self, model: OddsMap, lang: str) -> None:
        self.model.unwatch(self.refresh)
        self.model, self.lang = model, lang
        model.watch(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        height = max(LOWEST, self.plot.room[1] or USUAL)
        chart = self._chart_height(height)
        with self.notices.catching(), self.plot.batch_update():
            before, self._scene = self._scene, self.model.scene(self.lang)
            self.plot.redraw(self._traces(chart, (self.plot.room[0] or USUAL, height - chart or height)))
            if before.board is not self._scene.board:
                self.plot.update_layout(backdrop(self._scene))
            if (height, chart, self.lang) != self._arranged:
                self._arranged = height, chart, self.lang
                self.plot.update_layout(roll.arrangement(height, chart, self.lang))

    def _chart_height(self, height: int) -> int:
        if not (self.model.question and self.model.trial.tries):
            return 0
        return round(height * CHART_SHARE) if height >= ROOM_FOR_BOTH else height * self.model.charted

    def _traces(self, chart: int, room: tuple[int, int]) -> list[Trace]:
        trial, experiment, settling = self.model.trial, self.model.question, roll.Settling()
        if experiment and chart:
            settling = roll.Settling(
                trial.curve,
                float(trial.answer.value) if trial.answer else None,
                trial.pooled.successes / trial.pooled.tries if trial.pooled and trial.pooled.tries else None,
                float(experiment.chance) if trial.explained else None,
            )
        return [*roll.board_traces(self._scene, room), *roll.chart_traces(settling, self.lang)]

    def _click(self, square: str) -> None:
        with self.notices.acting():
            self.model.click(square)
