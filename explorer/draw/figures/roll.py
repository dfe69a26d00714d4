"""The figure for one roll: the board, and under it the frequency of an event as it settles.

It always has the same traces, since Plotly loses track of clicks when traces come and go.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from plotly.colors import convert_colors_to_same_type, sample_colorscale

from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, hover, traces
from explorer.draw.figures.bars import Bar, Trace, bars, on_square, points
from explorer.draw.palette import INK, LIGHT, PAINTS, TRACE
from explorer.draw.scene import Scene
from explorer.draw.shapes import Point
from explorer.text import say

WARM = [[0, "#fff6ee"], [0.5, "#f7a968"], [1, "#a52a00"]]
CHART = {"xaxis": "x2", "yaxis": "y2", "type": "scatter", "mode": "lines", "meta": {"role": "frequency"}}
AXES, LEGEND = 50, 34  # pixels under the chart, and over it
SMALLEST_TYPE = 11  # pixels
LARGE = 800  # pixels: a figure this high is read from across a room


class Settling(NamedTuple):
    """The curve of tries and successes, and the levels to compare it with."""

    curve: Sequence[tuple[int, int]] = ()
    guess: float | None = None
    pooled: float | None = None
    exact: float | None = None


def board_traces(scene: Scene, room: tuple[int, int]) -> list[Trace]:
    """`room` is the width and height, in pixels, that the board has to fit."""
    shape = shape_of(scene)
    zoom = min(room[0] / shape.width, room[1] / shape.height)
    signs = {square: " ".join(badge.label for badge in badges) for square, badges in scene.lit.items()}
    way = traces.arrows(scene, [move.path for move in scene.paths or scene.trail])
    way["line"] = {"color": TRACE, "width": 5}
    way["marker"] |= {"color": TRACE, "size": [1.5 * size for size in way["marker"]["size"] or ()] or 0}
    return [
        hover.with_labels(traces.targets(scene), scene),
        _heat(scene),
        traces.reachable(scene, 0, signs) | {"meta": {"role": "reachable"}},
        traces.pieces(scene),
        _tags(scene, zoom),
        _figures(scene, zoom),
        way,
        traces.refused(scene),
    ]


def _heat(scene: Scene) -> Trace:
    """A coloured square keeps a frame of its colour, since it protects."""
    shape, drawn = shape_of(scene), []
    shades = _shades(scene.warm)
    for square, heat in scene.heat.items():
        colour = scene.board.colour[scene.board.index[square]]
        bar = on_square(shape, square, 46 if shape.round else 33 if colour else 38)
        bar = bar._replace(fill=shades[round(100 * heat.strength)])
        drawn.append(bar._replace(edge=PAINTS[colour].fill, line=2) if colour else bar._replace(edge="#999", line=0.5))
    trace = bars(shape, drawn, {"role": "heat"})
    return trace | {"customdata": list(scene.heat), "text": None, "textposition": "none"}


@cache
def _shades(warm: bool) -> list[str]:
    """A colour for each percent. Given numbers and a scale, Plotly 7 logs a warning for each bar, which is slow."""
    scale = WARM if warm else traces.HEAT
    colours, _ = convert_colors_to_same_type([colour for _, colour in scale])
    return list(sample_colorscale(colours, 101))


def _type_size(zoom: float) -> int:
    return max(SMALLEST_TYPE, round(21 * zoom))


def _figure_at(scene: Scene, square: str) -> Point:
    """A piece would hide its square's figure, which then goes on a tag."""
    x, y = shape_of(scene).at[square]
    return (x + 8, y + 13) if square in scene.pieces else (x, y)


def _figures(scene: Scene, zoom: float) -> Trace:
    """The map's figures, never too small to read. One that would touch another moves aside, or else is left out."""
    size, placed, inks = _type_size(zoom), dict[str, Point](), []
    wide, high = 1.45 * size / zoom, 0.9 * size / zoom
    for square in sorted(scene.heat, key=lambda square: square not in scene.pieces):
        x, own = _figure_at(scene, square)
        inward = 1.15 * high * (1 if own < shape_of(scene).height / 2 else -1)
        for y in (own, own + inward):
            if size > SMALLEST_TYPE or all(abs(x - a) >= wide or abs(y - b) >= high for a, b in placed.values()):
                placed[square] = x, y
                dark = scene.heat[square].strength > 0.7 and y == own and square not in scene.pieces
                inks.append("#fff" if dark else INK)
                break
    return points(shape_of(scene), list(placed.values())) | {
        "type": "scatter",
        "mode": "text",
        "meta": {"role": "figures"},
        "ids": list(placed),
        "text": [scene.heat[square].label for square in placed],
        "textfont": {"size": size, "color": inks if "#fff" in inks else INK},
        "showlegend": False,
        "hoverinfo": "skip",
    }


def _tags(scene: Scene, zoom: float) -> Trace:
    """The tags under the pieces' figures. And the star, which leaves the middle of a busy square free."""
    shape, size = shape_of(scene), _type_size(zoom) / zoom
    tagged = [square for square in scene.pieces if square in scene.heat]
    drawn = [Bar(_figure_at(scene, square), 1.45 * size, size, "#fff", INK) for square in tagged]
    if scene.star:
        x, y = shape.at[scene.star]
        busy = any(scene.star in squares for squares in (scene.pieces, scene.lit, scene.heat))
        drawn.append(on_square(shape, scene.star, 46)._replace(edge=INK, line=3))
        size = 24 if busy else 38
        drawn.append(Bar((x + 18 * busy, y - 18 * busy), size, size, "#ffd21f", INK, 1, "★"))
    return bars(shape, drawn, traces.BOARD, round_ends=False)


def chart_traces(settling: Settling, lang: str) -> list[Trace]:
    tries = [n for n, _ in settling.curve]
    levels = {"guess": ("#7b2cbf", "dash"), "pooled": (TRACE, "dot"), "exact": (INK, "solid")}
    drawn = []
    for name, (colour, dash) in levels.items():
        level = getattr(settling, name) if tries else None
        line = {"x": [], "y": []} if level is None else {"x": [0, tries[-1]], "y": [level, level]}
        style = {"line": {"color": colour, "dash": dash, "width": 2}, "hoverinfo": "skip"}
        drawn.append(CHART | line | style | {"name": say(f"chart-{name}", lang), "showlegend": level is not None})
    frequency = {"x": tries, "y": [round(successes / n, 4) for n, successes in settling.curve], "cliponaxis": False}
    bold = {"line": {"color": LIGHT, "width": 3}, "hovertemplate": "%{x}: %{y:.1%}<extra></extra>", "legendrank": 1}
    return [*drawn, CHART | frequency | bold | {"name": say("chart-frequency", lang), "showlegend": bool(tries)}]


def arrangement(height: int, chart: int, lang: str) -> frame.Layout:
    """The chart takes the lowest `chart` pixels: none, some or all. The board has the rest."""
    top, whole = chart / height, chart == height
    axis = {"visible": bool(chart), "fixedrange": True, "gridcolor": "#ddd", "linecolor": INK, "showline": True}
    title = {"text": say("chart-tries", lang), "standoff": 4}
    return {
        "height": height,
        "font": {"size": 17 if height > LARGE else 13},
        "showlegend": bool(chart),
        "legend": {"y": max(0, top - LEGEND / height)},
        # An axis cannot be given no room, so the board is put away in a corner of a pixel or two.
        "yaxis": {"domain": [0.999, 1] if whole else [top, 1]},
        "xaxis2": axis | {"anchor": "y2", "domain": [0.13, 0.96], "rangemode": "tozero", "title": title},
        "yaxis2": axis
        | {"anchor": "x2", "range": [-0.02, 1.02], "tickformat": ".0%", "dtick": 0.25, "zeroline": False}
        | {"domain": [AXES / height, top - LEGEND / height] if chart else [0, 0.001]},
    }
