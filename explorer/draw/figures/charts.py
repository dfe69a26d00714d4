"""Charts, as the data and layout of a Plotly figure: the lab's simulations, and a frequency as it settles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import Any, NamedTuple

from explorer.analysis.simulation import Estimate, Simulation
from explorer.draw.figures.frame import frame
from explorer.draw.figures.traces import CLEAR, QUIET, Trace, plain
from explorer.draw.results import shares, with_interval
from explorer.draw.shapes import INK, LIGHT, TRACE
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


def simulation_chart(simulations: Mapping[str, Simulation], lang: str) -> dict[str, Any]:
    """One or two, by their names: the shares of wins, over the lengths of the games."""
    rows, even = _rows(list(simulations.values()), lang), 1 / len(next(iter(simulations.values())).rules.sides)
    height = (TALL_ROW if any("<br>" in row.label for row in rows) else ROW) * len(rows) + GAP + HISTOGRAM
    top = TOP + LINE * sum(len(wrap(name, WIDEST)) for name in simulations)
    axis = {"fixedrange": True, "zeroline": False, "gridcolor": "#e4dfd0"}
    lower = axis | {"tickformat": "d", "rangemode": "tozero"}
    title = {"xref": "paper", "yref": "paper", "x": 0, "xanchor": "left", "yanchor": "bottom", "showarrow": False}
    titles = ((1, "lab-wins"), (HISTOGRAM / height, "length"))
    layout = frame("", lang) | {
        "height": top + height + BOTTOM,
        "margin": {"l": 40, "r": 20, "t": top, "b": BOTTOM},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "legend": {"x": 0, "y": 1 + TOP / height, "yanchor": "bottom", "itemclick": False, "itemdoubleclick": False},
        "xaxis": axis | {"tickformat": ".0%", "range": [0, min(1, 1.1 * max(even, *(row.share.high for row in rows)))]},
        "yaxis": {"visible": False, "range": [len(rows) - 0.6, -0.75], "domain": [(GAP + HISTOGRAM) / height, 1]},
        "xaxis2": lower | {"anchor": "y2", "title": {"text": say("lab-turns", lang)}},
        "yaxis2": lower | {"anchor": "x2", "domain": [0, HISTOGRAM / height]},
        "annotations": [title | {"y": y, "text": f"<b>{say(key, lang)}</b>"} for y, key in titles],
    }
    return {"data": [*_wins(rows, even), *_lengths(simulations, lang)], "layout": layout}


def _wins(rows: list[Row], even: float) -> list[Trace]:
    """The bars, a label over each, and a tick at the share that luck alone would give."""
    places, told = list(range(len(rows))), [row.label for row in rows]
    pattern = {"shape": [row.pattern for row in rows], "fillmode": "overlay"}
    bars: Trace = {"type": "bar", "meta": "wins", "orientation": "h", "width": 0.42, "showlegend": False}
    bars |= {"x": [row.share.value for row in rows], "y": places, "error_x": interval([row.share for row in rows])}
    bars["marker"] = {"color": [row.fill for row in rows], "pattern": pattern, "line": {"color": INK, "width": 0.6}}
    labels: Trace = {"x": [0] * len(rows), "y": [n - 0.48 for n in places], "text": told, "cliponaxis": False}
    ticks: Trace = {"x": [even, even, None] * len(rows), "y": [y for n in places for y in (n - 0.3, n + 0.3, None)]}
    return [
        bars | {"hoverinfo": "text", "hovertext": told},
        QUIET | labels | {"mode": "text", "textposition": "middle right"},
        QUIET | ticks | {"mode": "lines", "line": {"color": INK, "width": 1, "dash": "3px,2px"}},
    ]


def _lengths(simulations: Mapping[str, Simulation], lang: str) -> list[Trace]:
    """A histogram for each, and a band over the interval of each mean."""
    longest = max(max(one.results.lengths, default=1) for one in simulations.values())
    step, lower, found = longest // BINS + 1, {"xaxis": "x2", "yaxis": "y2"}, list[Trace]()
    for (name, one), pattern, colour in zip(simulations.items(), PATTERNS, LENGTH_COLOURS, strict=False):
        bins = Counter(turns // step * step for turns in one.results.lengths.elements())
        bars: Trace = {"type": "bar", "meta": "lengths", "width": 0.9 * step, "hoverinfo": "text"}
        bars |= {"x": [low + (step - 1) / 2 for low in bins], "y": list(bins.values())}
        bars["hovertext"] = [say("lab-bin", lang, low=low, high=low + step - 1, n=n) for low, n in bins.items()]
        bars["marker"] = {"color": colour, "opacity": 0.8, "pattern": {"shape": pattern, "fillmode": "overlay"}}
        found.append(bars | lower | {"name": "<br>".join(map(plain, wrap(name, WIDEST))), "showlegend": bool(name)})
    tallest = max(n for bars in found for n in (1, *bars["y"]))
    means = [one.results.length() for one in simulations.values() if one.results.lengths]
    edges = [(mean.low, min(mean.high, longest)) for mean in means]
    band: Trace = {"mode": "lines", "fill": "toself", "fillcolor": "rgba(29,36,51,0.35)", "line": {"width": 0}}
    band["x"] = [x for low, high in edges for x in (low, low, high, high, low, None)]
    band["y"] = [0, tallest, tallest, 0, 0, None] * len(edges)
    return [*found, QUIET | lower | band]


def interval(shares: Sequence[Estimate]) -> Trace:
    """As error bars."""
    above, below = [one.high - one.value for one in shares], [one.value - one.low for one in shares]
    return {"array": above, "arrayminus": below, "color": INK, "thickness": 1.5}


LEVELS = {"guess": ("#7b2cbf", "dash"), "pooled": (TRACE, "dot"), "exact": (INK, "solid")}


def frequency_chart(curve: Sequence[tuple[int, int]], levels: Mapping[str, float | None], lang: str) -> dict[str, Any]:
    """`curve` has the tries and the successes so far. `levels` has a value, or None, for each of LEVELS."""
    line = {"type": "scatter", "mode": "lines", "meta": {"role": "frequency"}}
    tries = [n for n, _ in curve]
    traces: list[dict[str, Any]] = [
        line
        | {"name": say("chart-frequency", lang), "x": tries, "y": [round(successes / n, 4) for n, successes in curve]}
        | {"line": {"color": LIGHT, "width": 3}, "hovertemplate": "%{x}: %{y:.1%}<extra></extra>"}
    ]
    for name, (colour, dash) in LEVELS.items():
        level = levels[name]
        points = {"x": [], "y": []} if level is None else {"x": [0, tries[-1]], "y": [level, level]}
        style = {"line": {"color": colour, "dash": dash, "width": 2}, "hoverinfo": "skip"}
        traces.append(line | points | style | {"name": say(f"chart-{name}", lang), "showlegend": level is not None})
    axis = {"fixedrange": True, "gridcolor": "#ddd", "linecolor": INK, "showline": True, "zeroline": False}
    layout = frame("", lang) | {
        "xaxis": axis | {"rangemode": "tozero", "title": {"text": say("chart-tries", lang), "standoff": 2}},
        "yaxis": axis | {"range": [-0.02, 1.02], "tickformat": ".0%", "dtick": 0.25},
        "margin": {"l": 44, "r": 8, "t": 24, "b": 36, "autoexpand": False},
        "showlegend": True,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "paper_bgcolor": CLEAR,
    }
    return {"data": traces, "layout": layout}
