"""A tournament as a Plotly figure: the shares of wins and their intervals, for each entrant or for each pair."""

from collections.abc import Mapping, Sequence
from math import ceil

import plotly.graph_objects as go

from explorer.analysis.simulation import Estimate, Results
from explorer.draw.figures.charts import interval
from explorer.draw.figures.frame import HEIGHT, Layout, frame
from explorer.draw.figures.traces import plain
from explorer.draw.results import with_interval
from explorer.draw.shapes import INK
from explorer.text import percent, say
from explorer.text.tables import Row

IN_A_COLUMN, MOST_COLUMNS = 18, 3
ROW, MARGINS = 44, 100  # in pixels
LONGEST_NAME = 16
SOUND, FAULTY = "#9fd3b4", "#f3b493"


def _label(row: Row, lang: str) -> str:
    name = row["name"] if len(row["name"]) <= LONGEST_NAME else row["name"][: LONGEST_NAME - 1] + "…"
    return f"{row['place']}. <b>{plain(name)}</b>{' *' * bool(row['forfeits'])} {percent(row['share'], lang, 0)}"


def _hover(row: Row, lang: str) -> str:
    share = with_interval(Estimate(row["share"], row["low"], row["high"]), lang)
    counts = say("standings-counts", lang, n=row["wins"], total=row["games"], forfeits=row["forfeits"])
    return f"<b>{plain(row['name'])}</b> {share}<br>{counts}"


def standings_figure(standings: Sequence[Row], lang: str) -> go.Figure:
    columns = min(MOST_COLUMNS, ceil(len(standings) / IN_A_COLUMN))
    depth = ceil(len(standings) / columns)
    height = min(HEIGHT, MARGINS + ROW * depth)
    about = say("standings-about", lang, forfeits=sum(row["forfeits"] for row in standings))
    figure = go.Figure(layout=frame(say("standings-title", lang), lang, about))
    for column in range(columns):
        rows, suffix = standings[column * depth : (column + 1) * depth], column + 1 if column else ""
        figure.add_bar(
            meta={"role": "wins"},
            orientation="h",
            x=[row["share"] for row in rows],
            y=list(range(len(rows))),
            xaxis=f"x{suffix}",
            yaxis=f"y{suffix}",
            customdata=[row["name"] for row in rows],
            marker_color=[FAULTY if row["forfeits"] else SOUND for row in rows],
            error_x=interval([Estimate(row["share"], row["low"], row["high"]) for row in rows]),
            hovertext=[_hover(row, lang) for row in rows],
            hoverinfo="text",
        )
        # The labels take the left part of each column.
        across: Layout = {"domain": [(column + (0.3 if columns == 1 else 0.58)) / columns, (column + 1) / columns]}
        across |= {"range": [0, 1.02], "tickformat": ".0%", "dtick": 0.5, "gridcolor": "#c9ced8"}
        down: Layout = {"tickvals": list(range(len(rows))), "ticktext": [_label(row, lang) for row in rows]}
        down |= {"range": [depth - 0.5, -0.5], "zeroline": False, "showgrid": False, "ticklabelstandoff": 6}
        down["tickfont"] = {"size": min(19 - 2 * columns, 0.8 * (height - MARGINS) / depth)}
        figure.update_layout(
            {f"xaxis{suffix}": across | {"anchor": f"y{suffix}"}, f"yaxis{suffix}": down | {"anchor": f"x{suffix}"}}
        )
    return figure.update_layout(height=height, showlegend=False, margin={"l": 4, "r": 30, "t": 64, "b": 30})


DUEL_ROW, DUEL_MARGINS = 56, 130  # in pixels
AHEAD, BEHIND, UNSURE = "#1b7f4b", "#c2410c", "#8d99ae"


def _marker(share: Estimate) -> tuple[str, str]:
    """The shape repeats what the colour says."""
    if share.low > 0.5:
        return AHEAD, "triangle-right"
    return (BEHIND, "triangle-left") if share.high < 0.5 else (UNSURE, "circle")


def _duel_label(one: str, other: str, results: Results, lang: str) -> str:
    told = with_interval(results.share(results.strategy_wins[one]), lang) if results.lengths else say("duel-none", lang)
    names = {key: plain(name) for key, name in (("first", one), ("second", other))}
    return say("labelled", lang, label=say("duel", lang, **names), value=told)


def duels_figure(duels: Mapping[tuple[str, str], Results], lang: str) -> go.Figure:
    shares = [results.share(results.strategy_wins[one]) for (one, _), results in duels.items()]
    labels = [_duel_label(*pair, results, lang) for pair, results in duels.items()]
    colours, symbols = zip(*map(_marker, shares), strict=True)
    points = go.Scatter(
        meta={"role": "wins"},
        x=[share.value if results.lengths else None for share, results in zip(shares, duels.values(), strict=True)],
        y=list(range(len(duels))),
        mode="markers",
        marker={"size": 16, "color": colours, "symbol": symbols},
        error_x=interval(shares),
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
