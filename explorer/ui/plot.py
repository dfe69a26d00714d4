"""Plotly's figure, with no time limit on loading its script."""

import traitlets
from plotly.graph_objects import FigureWidget

from explorer.ui.patience import PatientWidget, module


class Plot(FigureWidget, PatientWidget):  # type: ignore[misc]
    _esm = module("plot.js")
    _script = traitlets.Unicode(str(FigureWidget._esm)).tag(sync=True)
