"""The printed board as SVG: all that stays the same from move to move."""

from functools import lru_cache

from explorer.draw import shapes
from explorer.draw.geometry import Geometry
from explorer.draw.look import look_of
from explorer.draw.palette import INK, edge_style
from explorer.draw.shapes import box, circle
from explorer.engine.board import Board


@lru_cache(maxsize=16)
def artwork(board: Board, shape: Geometry, graph: bool = False, paper: bool = False) -> str:
    """`paper` leaves the background white, to spare ink."""
    return look_of(board).artwork(board, shape, paper) + (_edges(board, shape) if graph else "")


def _edges(board: Board, shape: Geometry) -> str:
    parts = [box((shape.width / 2, shape.height / 2), shape.width, shape.height, "#fffb", rx=16)]
    for (source, target), edge in board.graph.edges.items():
        a, b = shape.edge(source, target, two_way=board.graph.has_edge(target, source))
        stroke, dashes = edge_style(edge["kind"])
        dashed = f'stroke-dasharray="{dashes}" stroke-linecap="butt"'
        parts.append(shapes.arrow([shapes.toward(a, b, 7), b], stroke, 2.2, 9, dashed))
    return "".join(parts) + "".join(circle(shape.at[name], 3.5, INK) for name in board.ids)
