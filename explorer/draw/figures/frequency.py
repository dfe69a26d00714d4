"""The frequency of an event as it settles, beside the levels to compare it with."""

from collections.abc import Mapping, Sequence
from typing import Any

from explorer.draw.figures import frame
from explorer.draw.shapes import INK, LIGHT, TRACE
from explorer.text import say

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
    layout = frame.frame("", lang) | {
        "xaxis": axis | {"rangemode": "tozero", "title": {"text": say("chart-tries", lang), "standoff": 2}},
        "yaxis": axis | {"range": [-0.02, 1.02], "tickformat": ".0%", "dtick": 0.25},
        "margin": {"l": 44, "r": 8, "t": 24, "b": 36, "autoexpand": False},
        "showlegend": True,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "paper_bgcolor": "rgba(0,0,0,0)",
    }
    return {"data": traces, "layout": layout}
