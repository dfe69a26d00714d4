"""Figures of who wins: the chance after each roll and over a game, and a tournament's shares."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import Any

from plotly.graph_objects import Figure

from explorer.analysis.review import ReviewedTurn, review, starting_chances
from explorer.analysis.simulation import Estimate
from explorer.analysis.winning import Consequence, consequences
from explorer.draw.figures import frame
from explorer.draw.figures.charts import interval
from explorer.draw.figures.traces import CLEAR, QUIET, Trace, plain
from explorer.draw.game_log import side_name
from explorer.draw.results import BAD, GOOD, colour_range, draw_text, shade, win_text, with_interval
from explorer.draw.shapes import INK, PAINTS
from explorer.engine import Game, a_game
from explorer.text import language, percent, say
from explorer.text.tables import Row

MOST_SIDES = 8


def consequences_figure(game: Game, lang: str | None = None) -> Figure:
    """The 36 throws as a heat map of the winning chance after each; or else a bar for each face or rank."""
    every, lang = consequences(game), language(lang)
    title = say("chance-after-each", lang, colour=game.turn, game=game.name)
    layout = frame.frame(title, lang, say(f"chances-{every.basis}", lang))
    layout["height"] = 420
    layout["margin"] |= {"l": 50, "b": 40}

    def told(one: Consequence) -> str:
        return plain(f"{draw_text(one.draw, lang)}: {one.words(lang)}")

    if game.rules.kit.count == 2 and every:
        faces, by_roll = list(range(1, 7)), {one.draw: one for one in every}
        grid = [[by_roll[min(a, b), max(a, b)] for b in faces] for a in faces]
        spread = colour_range(every)
        trace: Trace = {"type": "heatmap", "x": faces, "y": faces, "xgap": 3, "ygap": 3, "showscale": False}
        trace |= {"zmin": every.mean - spread, "zmax": every.mean + spread, "texttemplate": "%{text}"}
        trace["z"] = [[one.win for one in row] for row in grid]
        trace["text"] = [[win_text(one.win, every.basis, lang) for one in row] for row in grid]
        trace |= {"hovertext": [list(map(told, row)) for row in grid], "textfont": {"color": INK, "size": 15}}
        trace["colorscale"] = [[0, f"rgb{BAD}"], [0.5, "#fff"], [1, f"rgb{GOOD}"]]
        axis = {"dtick": 1, "showgrid": False, "constrain": "domain"}
        layout |= {"xaxis": axis, "yaxis": axis | {"autorange": "reversed", "scaleanchor": "x"}}
    else:
        trace = {"type": "bar", "x": [draw_text(one.draw, lang) for one in every], "y": [one.win for one in every]}
        trace |= {"text": [win_text(one.win, every.basis, lang) for one in every], "hovertext": list(map(told, every))}
        trace["marker"] = {"color": [shade(one.luck, every) for one in every], "line": {"color": INK, "width": 1}}
        layout |= {"xaxis": {"type": "category"}, "yaxis": {"range": [0, 1], "tickformat": ".0%"}}
    return Figure([trace | {"hoverinfo": "text"}], layout)


def review_figure(game: Game, lang: str | None = None) -> Figure:
    """Each side's winning chance over the game so far, with a cross on each of the three costliest turns."""
    turns, lang = review(a_game(game)), language(lang)
    layout = frame.frame(say("chance-over-game", lang), lang, say(f"chances-{turns.basis}", lang))
    layout |= review_axes(len(turns), lang) | {"height": 380}
    layout["margin"] |= {"t": 80, "l": 50, "b": 44}
    return Figure(review_traces(game, turns, turns.costliest(), None, lang), layout)


def review_chart(
    game: Game, turns: Sequence[ReviewedTurn], costly: Sequence[ReviewedTurn], chosen: int, count: int, lang: str
) -> dict[str, Any]:
    """The same under the app's board, for as many of `count` turns as have been reviewed."""
    layout = frame.frame("", lang) | review_axes(count, lang)
    layout |= {"paper_bgcolor": CLEAR, "showlegend": False, "hoverdistance": -1}
    layout["margin"], layout["xaxis"]["title"] = {"l": 44, "r": 8, "t": 8, "b": 20, "autoexpand": False}, None
    return {"data": review_traces(game, turns, costly, chosen, lang), "layout": layout}


def review_axes(count: int, lang: str) -> frame.Layout:
    axis = {"fixedrange": True, "gridcolor": "#ddd", "zeroline": False}
    title = {"text": say("review-turn", lang), "standoff": 2}
    return {
        "xaxis": axis | {"range": [-0.5, count + 0.5], "title": title, "tickformat": "d", "showgrid": False},
        "yaxis": axis | {"range": [-0.04, 1.04], "tickformat": ".0%", "dtick": 0.5},
        "hovermode": "x",
    }


def review_traces(
    game: Game, turns: Sequence[ReviewedTurn], costly: Sequence[ReviewedTurn], chosen: int | None, lang: str
) -> list[Trace]:
    """Always as many traces, since Plotly loses track of clicks when traces come and go. A point is a turn's end."""
    sides = game.rules.sides

    def seen(turn: ReviewedTurn) -> Sequence[float]:
        """Until the game is over, no hand may be looked at."""
        return turn.account.played if game.winners else turn.chances

    chances = [starting_chances(game.history()[0]), *map(seen, turns)] if turns else []
    band = {"x": [] if chosen is None else [chosen] * 2, "y": [] if chosen is None else [0, 1]}
    traces: list[Trace] = [QUIET | band | {"mode": "lines", "line": {"color": INK, "width": 2, "dash": "dot"}}]
    for n in range(MOST_SIDES):
        wins = [round(each[n], 3) for each in chances] if n < len(sides) else []
        line: Trace = {"type": "scatter", "mode": "lines", "y": wins, "x": list(range(len(wins)))}
        if wins:
            line |= {"name": side_name(sides[n], lang), "line": {"color": PAINTS[sides[n][0]].fill, "width": 3}}
        traces.append(line | {"hovertemplate": "%{y:.0%}", "showlegend": bool(wins)})
    heights = [seen(turn)[game.rules.side[turn.before.state.turn]] for turn in costly]
    cross = {"symbol": "x", "size": 12, "color": INK, "line": {"color": "#fff", "width": 1}}
    return [*traces, QUIET | {"mode": "markers", "marker": cross, "x": [turn.number for turn in costly], "y": heights}]


IN_A_COLUMN, MOST_COLUMNS = 18, 3
ROW, MARGINS = 44, 116  # in pixels
LONGEST_NAME, PHONE_LINE = 16, 56  # in letters
SOUND, FAULTY = "#9fd3b4", "#f3b493"


def _label(row: Row, lang: str) -> str:
    name = row["name"] if len(row["name"]) <= LONGEST_NAME else row["name"][: LONGEST_NAME - 1] + "…"
    return f"{row['place']}. <b>{plain(name)}</b>{' *' * bool(row['forfeits'])} {percent(row['share'], lang, 0)}"


def _hover(row: Row, lang: str) -> str:
    share = with_interval(Estimate(row["share"], row["low"], row["high"]), lang)
    counts = say("standings-counts", lang, n=row["wins"], total=row["games"], forfeits=row["forfeits"])
    return f"<b>{plain(row['name'])}</b> {share}<br>{counts}"


def standings_figure(standings: Sequence[Row], lang: str) -> Figure:
    columns = min(MOST_COLUMNS, ceil(len(standings) / IN_A_COLUMN))
    depth = ceil(len(standings) / columns)
    height = min(frame.HEIGHT, MARGINS + ROW * depth)
    about = wrap(say("standings-about", lang, forfeits=sum(row["forfeits"] for row in standings)), PHONE_LINE)
    figure = Figure(layout=frame.frame(say("standings-title", lang), lang, "<br>".join(about)))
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
        # The labels take the left part of each column; with one column, a margin as wide as they need.
        across: frame.Layout = {"domain": [(column + 0.58 * (columns > 1)) / columns, (column + 1) / columns]}
        across |= {"range": [0, 1.02], "tickformat": ".0%", "dtick": 0.5, "gridcolor": "#c9ced8"}
        down: frame.Layout = {"tickvals": list(range(len(rows))), "ticktext": [_label(row, lang) for row in rows]}
        down |= {"range": [depth - 0.5, -0.5], "zeroline": False, "showgrid": False, "ticklabelstandoff": 6}
        down["automargin"] = columns == 1
        down["tickfont"] = {"size": min(19 - 2 * columns, 0.8 * (height - MARGINS) / depth)}
        figure.update_layout(
            {f"xaxis{suffix}": across | {"anchor": f"y{suffix}"}, f"yaxis{suffix}": down | {"anchor": f"x{suffix}"}}
        )
    margin = {"l": 4, "r": 30, "t": 36 + 22 * len(about), "b": 30}
    return figure.update_layout(height=height, showlegend=False, margin=margin)
