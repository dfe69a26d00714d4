"""One or two simulations as a Plotly figure: the shares of wins, over the lengths of the games.

A figure's traces are fixed, and only their data changes, so that one widget can show every simulation in turn.
"""

from collections import Counter
from collections.abc import Mapping
from html import escape
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple

import plotly.graph_objects as go

from explorer.analysis.results import Estimate
from explorer.analysis.simulation import Simulation
from explorer.draw.results import shares, with_interval
from explorer.draw.shapes import INK
from explorer.text import say

BINS = 40
PATTERNS = ("", "/")  # the second simulation is hatched, so that colour is not the only cue
LENGTH_COLOURS = ("#6ea8d8", "#e8a04c")
ROW, TALL_ROW, HISTOGRAM, GAP, TOP, BOTTOM, LINE = 40, 68, 150, 60, 26, 45, 26  # in pixels
WIDEST = 40  # the letters in a line that a phone can hold


class Row(NamedTuple):
    label: str  # with its figures
    share: Estimate
    fill: str
    pattern: str


def blank() -> go.Figure:
    fixed = {"fixedrange": True, "zeroline": False, "gridcolor": "#e4dfd0"}
    lower = {"xaxis": "x2", "yaxis": "y2"}
    title = {"xref": "paper", "yref": "paper", "x": 0, "xanchor": "left", "yanchor": "bottom", "showarrow": False}
    traces = [
        go.Bar(meta="wins", orientation="h", width=0.42, marker_line={"color": INK, "width": 0.6}, hoverinfo="text"),
        go.Scatter(meta="labels", mode="text", textposition="middle right", hoverinfo="skip", cliponaxis=False),
        go.Scatter(meta="even", mode="lines", line={"color": INK, "width": 1, "dash": "3px,2px"}, hoverinfo="skip"),
    ]
    for pattern, colour in zip(PATTERNS, LENGTH_COLOURS, strict=True):
        marker = {"color": colour, "opacity": 0.8, "pattern": {"shape": pattern, "fillmode": "overlay"}}
        traces.append(go.Bar(meta="lengths", marker=marker, hoverinfo="text", **lower))
    band = {"fill": "toself", "fillcolor": "rgba(29,36,51,0.35)", "line": {"color": INK, "width": 0.5}}
    traces.append(go.Scatter(meta="means", mode="lines", hoverinfo="skip", **band, **lower))
    figure = go.Figure(traces, {"template": {}})
    return figure.update_traces(showlegend=False).update_layout(
        barmode="overlay",
        dragmode=False,
        font={"family": "system-ui, sans-serif", "size": 13, "color": INK},
        margin={"l": 40, "r": 20, "t": TOP, "b": BOTTOM},
        paper_bgcolor="rgba(0,0,0,0)",
        plot_bgcolor="rgba(0,0,0,0)",
        legend={"x": 0, "yanchor": "bottom", "itemclick": False, "itemdoubleclick": False},
        xaxis=fixed | {"tickformat": ".0%", "anchor": "y"},
        yaxis=fixed | {"visible": False},
        xaxis2=fixed | {"anchor": "y2", "rangemode": "tozero", "tickformat": "d"},
        yaxis2=fixed | {"anchor": "x2", "tickformat": "d"},
        annotations=[title | {"y": 1, "font": {"weight": "bold"}}, title | {"font": {"weight": "bold"}}],
    )


def draw(figure: go.Figure, simulations: Mapping[str, Simulation], lang: str) -> go.Figure:
    """Fill a `blank` figure with these simulations, by their names."""
    rows = _rows(list(simulations.values()), lang)
    height = (TALL_ROW if any("<br>" in row.label for row in rows) else ROW) * len(rows) + GAP + HISTOGRAM
    with figure.batch_update():
        _draw_wins(figure, rows, 1 / len(next(iter(simulations.values())).rules.sides))
        _draw_lengths(figure, simulations, lang)
        layout = figure.layout
        layout.margin.t = TOP + LINE * sum(len(wrap(name, WIDEST)) for name in simulations)
        layout.height, layout.legend.y = layout.margin.t + height + BOTTOM, 1 + TOP / height
        layout.yaxis.domain, layout.yaxis2.domain = ((GAP + HISTOGRAM) / height, 1), (0, HISTOGRAM / height)
        layout.annotations[1].y = HISTOGRAM / height
        layout.annotations[0].text, layout.annotations[1].text = say("lab-wins", lang), say("length", lang)
        layout.xaxis2.title.text = say("lab-turns", lang)
    return figure


def _row(name: str, share: Estimate, fill: str, pattern: str, lang: str) -> Row:
    """A team's name takes a line of its own if a phone could not hold it beside the figures."""
    figures = with_interval(share, lang)
    line_end = "<br>" if len(name + figures) > WIDEST else ""
    return Row(say("labelled", lang, label=name, value=line_end + figures), share, fill, pattern)


def _rows(simulations: list[Simulation], lang: str) -> list[Row]:
    """With two simulations, each side's two bars stand together."""
    each = [
        [_row(label, one.results.share(wins), fill, pattern, lang) for label, wins, fill in shares(one, lang)]
        for one, pattern in zip(simulations, PATTERNS, strict=False)
        if one.results.lengths
    ]
    return [row for together in zip_longest(*each) for row in together if row]


def _draw_wins(figure: go.Figure, rows: list[Row], even: float) -> None:
    bars, labels, line = figure.data[:3]
    told = [row.label for row in rows]
    bars.x, bars.y, bars.hovertext = [row.share.value for row in rows], list(range(len(rows))), told
    bars.marker.color = [row.fill for row in rows]
    bars.marker.pattern.shape, bars.marker.pattern.fillmode = [row.pattern for row in rows], "overlay"
    bars.error_x.array = [row.share.high - row.share.value for row in rows]
    bars.error_x.arrayminus, bars.error_x.color = [row.share.value - row.share.low for row in rows], INK
    labels.x, labels.y, labels.text = [0] * len(rows), [n - 0.48 for n in range(len(rows))], told
    line.x, line.y = [even, even, None] * len(rows), [y for n in range(len(rows)) for y in (n - 0.3, n + 0.3, None)]
    figure.layout.xaxis.range = 0, min(1.0, 1.1 * max(even, *(row.share.high for row in rows)))
    figure.layout.yaxis.range = len(rows) - 0.6, -0.75


def _draw_lengths(figure: go.Figure, simulations: Mapping[str, Simulation], lang: str) -> None:
    *histograms, means = figure.data[3:]
    longest = max(max(one.results.lengths, default=1) for one in simulations.values())
    step, tallest, bands = longest // BINS + 1, 1, []
    for bars, name in zip(histograms, [*simulations, None], strict=False):
        one = None if name is None else simulations[name]
        bins: Counter[int] = Counter()
        for turns, games in one.results.lengths.items() if one else ():
            bins[turns // step * step] += games
        bars.x, bars.y, bars.width = [low + (step - 1) / 2 for low in bins], list(bins.values()), 0.9 * step
        bars.hovertext = [say("lab-bin", lang, low=low, high=low + step - 1, n=games) for low, games in bins.items()]
        bars.name = "<br>".join(escape(line, quote=False) for line in wrap(name or "", WIDEST))
        bars.showlegend = bool(name and bins)
        if one and bins:
            tallest = max(tallest, *bins.values())
            bands.append(one.results.length())
    edges = [(mean.low, min(mean.high, longest)) for mean in bands]
    means.x = [x for low, high in edges for x in (low, low, high, high, low, None)]
    means.y = [y for _ in edges for y in (0, tallest, tallest, 0, 0, None)]
