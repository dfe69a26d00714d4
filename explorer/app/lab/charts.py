"""The lab's charts. Importing this loads Plotly, and the widget sends 5 MB of script: make one, late, and keep it."""

import time

import ipywidgets

from explorer.app.lab.lab import Lab
from explorer.draw import charts
from explorer.ui.model import Notices
from explorer.ui.plot import Plot

PAUSE = 0.6  # seconds between two redraws of a simulation that is running


class LabCharts(ipywidgets.Box):  # type: ignore[misc]
    def __init__(self, lab: Lab, *, lang: str = "en", notices: Notices | None = None) -> None:
        blank = charts.blank().to_dict()
        self.figure, self.notices = Plot(blank["data"], blank["layout"]), notices or Notices()
        super().__init__([self.figure])
        self.add_class("rx-charts")
        self.lab, self.lang = lab, lang
        self._drawn: object = None
        self._drawn_at = 0.0
        lab.watch(self.refresh)
        self.refresh()

    def show(self, lab: Lab, lang: str) -> None:
        self.lab.unwatch(self.refresh)
        self.lab, self.lang, self._drawn_at = lab, lang, 0.0
        lab.watch(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        lab = self.lab
        finished = [simulation.results.lengths.total() for simulation in lab.simulations]
        state = lab.simulations, finished, self.lang
        if not any(finished):
            self.add_class("rx-empty")
        elif state == self._drawn:
            self.remove_class("rx-empty")
        elif not lab.job.running or time.monotonic() - self._drawn_at > PAUSE:
            with self.notices.catching():
                charts.draw(self.figure, dict(zip(lab.titles(self.lang), lab.simulations, strict=True)), self.lang)
            self._drawn, self._drawn_at = state, time.monotonic()
            self.remove_class("rx-empty")
