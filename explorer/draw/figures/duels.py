"""A tournament as a Plotly figure: for each pair, the first one's share of wins and its interval."""

from collections.abc import Mapping

import plotly.graph_objects as go

from explorer.analysis.results import Estimate, Results
from explorer.draw.figures.frame import frame
from explorer.draw.results import with_interval
from explorer.draw.shapes import INK
from explorer.text import say

DUEL_ROW, DUEL_MARGINS = 56, 130  # in pixels
AHEAD, BEHIND, UNSURE = "#1b7f4b", "#c2410c", "#8d99ae"


def _marker(share: Estimate) -> tuple[str, str]:
    """The shape repeats what the colour says."""
    if share.low > 0.5:
        return AHEAD, "triangle-right"
    return (BEHIND, "triangle-left") if share.high < 0.5 else (UNSURE, "circle")


def _duel_label(one: str, other: str, results: Results, lang: str) -> str:
    told = with_interval(results.share(results.strategy_wins[one]), lang) if results.lengths else say("duel-none", lang)
    names = {key: _plain(name) for key, name in (("first", one), ("second", other))}
    return say("labelled", lang, label=say("duel", lang, **names), value=told)


def duels_figure(duels: Mapping[tuple[str, str], Results], lang: str) -> go.Figure:
    shares = [results.share(results.strategy_wins[one]) for (one, _), results in duels.items()]
    labels = [_duel_label(*pair, results, lang) for pair, results in duels.items()]
    colours, symbols = zip(*map(_marker, shares), strict=True)
    above, below = [share.high - share.value for share in shares], [share.value - share.low for share in shares]
    points = go.Scatter(
        meta={"role": "wins"},
        x=[share.value if results.lengths else None for share, results in zip(shares, duels.values(), strict=True)],
        y=list(range(len(duels))),
        mode="markers",
        marker={"size": 16, "color": colours, "symbol": symbols},
        error_x={"array": above, "arrayminus": below, "color": INK, "thickness": 1.5},
        hovertext=labels,
        hoverinfo="text",
        cliponaxis=False,
    )
    figure = go.Figure(points, frame(say("duel-title", lang), lang, say("duel-about", lang)))
    figure.add_vline(0.5, line={"dash": "dash", "width": 1, "color": INK}, layer="below")
    for n, label in enumerate(labels):
        figure.add_annotation(x=0, y=n, text=label, xanchor="left", yshift=20, showarrow=False, bgcolor="#fff")
    return figure.update_layout(
        height=DUEL_MARGINS + DUEL_ROW * len(duels),
        margin={"l": 24, "r": 24, "t": 64, "b": 36},
        xaxis={"range": [0, 1], "tickformat": ".0%", "dtick": 0.25, "gridcolor": "#e4dfd0", "zeroline": False},
        yaxis={"visible": False, "range": [len(duels) - 0.6, -0.7]},
    )
