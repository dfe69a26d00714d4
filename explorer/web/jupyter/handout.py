"""Keep Plotly's figures in a notebook that is exported as HTML."""

from typing import Any

import plotly.io
from nbconvert import HTMLExporter
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from traitlets import List

PLOTLY = "application/vnd.plotly.v1+json"


class PlotlyAsHtml(Preprocessor):
    """nbconvert drops an output that has only Plotly's JSON. The first figure brings Plotly's script, for all."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        outputs = (output.get("data", {}) for cell in nb.cells for output in cell.get("outputs", ()))
        figures = [data for data in outputs if PLOTLY in data and "text/html" not in data]
        for data in figures:
            data["text/html"] = plotly.io.to_html(
                data[PLOTLY],
                config=data[PLOTLY].get("config"),
                include_plotlyjs=data is figures[0],
                full_html=False,
                default_height=450,
                validate=False,
            )
        return nb, resources


class Handout(HTMLExporter):
    """`jupyter nbconvert --to handout`. A package has no settings file of its own by which to change `--to html`."""

    export_from_notebook = "HTML with figures"
    preprocessors = List([PlotlyAsHtml]).tag(config=True)
