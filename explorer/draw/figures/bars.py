"""Squares, holes and pieces as Plotly traces.

Markers keep their size in pixels, so they overlap on a phone and get lost on a projector. A floating bar with round
corners scales with the board, shrinks its text to fit, and is still one point of data for each square.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from explorer.draw.geometry import Geometry
from explorer.draw.shapes import INK, Point

Trace = dict[str, Any]
CLEAR = "rgba(0,0,0,0)"


class Bar(NamedTuple):
    """Sizes are in the picture's units."""

    at: Point
    width: float
    height: float
    fill: str | float = CLEAR
    edge: str = CLEAR
    line: float = 1
    sign: str = ""
    ink: str = INK


def on_square(shape: Geometry, square: str, size: float) -> Bar:
    return Bar(shape.at[square], size + 40 * (square in shape.wide), size)


def points(shape: Geometry, places: Sequence[Point | None]) -> Trace:
    """`x` and `y` in the graph's coordinates. None breaks a line."""
    found = [shape.in_graph(place) if place else None for place in places]
    return {axis: [round(point[n], 4) if point else None for point in found] for n, axis in enumerate("xy")}


def bars(
    shape: Geometry, drawn: Sequence[Bar], meta: dict[str, Any], round_ends: bool | None = None, font: float = 26
) -> Trace:
    """`font` is the most pixels that a sign takes."""

    def measured(lengths: Sequence[float]) -> list[float]:
        return [round(length / shape.scale, 4) for length in lengths]

    bottoms = points(shape, [(bar.at[0], bar.at[1] + bar.height / 2) for bar in drawn])
    return {
        "type": "bar",
        "meta": meta,
        "x": bottoms["x"],
        "base": bottoms["y"],
        "y": measured([bar.height for bar in drawn]),
        "width": measured([bar.width for bar in drawn]),
        # With an offset of its own, a bar stays in place whatever the barmode of the figure that it is copied to.
        "offset": measured([-bar.width / 2 for bar in drawn]),
        "marker": {
            "color": _shared([bar.fill for bar in drawn]),
            "line": {"color": _shared([bar.edge for bar in drawn]), "width": _shared([bar.line for bar in drawn])},
            "cornerradius": "50%" if (shape.round if round_ends is None else round_ends) else "14%",
        },
        "text": [bar.sign for bar in drawn],
        "textfont": {"color": _shared([bar.ink for bar in drawn]), "size": max(1, round(font)), "weight": 700},
        "textposition": "inside",
        "insidetextanchor": "middle",
        "textangle": 0,
        "showlegend": False,
        "hoverinfo": "skip",
    }


def _shared(values: list[Any]) -> object:
    """Plotly checks each colour of a list, which is slow, so one that all share is given once."""
    if len(set(values)) == 1 and isinstance(values[0], str):
        return values[0]
    return values or None
