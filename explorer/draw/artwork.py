"""The printed board as SVG, or its graph: all that stays the same from move to move."""

from functools import lru_cache

from explorer.draw import shapes
from explorer.draw.geometry import NODE, Geometry
from explorer.draw.html import Html, tag
from explorer.draw.look import look_of
from explorer.draw.shapes import FAINT, GREY, INK, PAINTS, PLATE, Point, edge_style
from explorer.engine.board import Board
from explorer.text import has, say


@lru_cache(maxsize=16)
def artwork(board: Board, shape: Geometry, graph: bool = False, paper: bool = False) -> str:
    """`paper` leaves the background white, to spare ink."""
    if not graph:
        return look_of(board).artwork(board, shape, paper)
    arrows = (
        _edge(*shape.edge(source, target, two_way=board.graph.has_edge(target, source)), edge["kind"])
        for (source, target), edge in board.graph.edges.items()
    )
    return nodes(board, shape) + "".join(arrows)


def nodes(board: Board, shape: Geometry) -> str:
    """The graph with no edges."""
    sketch = look_of(board).sketch(board, shape)
    parts = [shapes.polygon(sketch.outline, PLATE, FAINT, 2)]
    for tile, colour in zip(sketch.tiles, board.colour, strict=True):
        at = shape.at[tile.square]
        parts.append(shapes.circle(at, NODE / 2, PAINTS[colour].tint if colour else "#fff", GREY, 1.2))
        if colour:
            parts.append(shapes.symbol(at, colour, 0.45, f"{INK}88"))
        elif tile.sign == tile.square:
            parts.append(shapes.text(at, tile.sign, 8.5 if len(tile.sign) < 4 else 6.5, GREY))
    return "".join(parts + [shapes.text(*label._replace(ink=GREY)) for label in (*sketch.columns, *sketch.rows)])


def _edge(start: Point, end: Point, kind: str) -> str:
    colour, dashes = edge_style(kind)
    return shapes.arrow([start, end], colour, 1.8, 2.5, f'stroke-dasharray="{dashes}" stroke-linecap="butt"')


def edge_name(kind: str, lang: str) -> str:
    return say(f"edge-{kind}", lang) if has(f"edge-{kind}") else kind


def edge_legend(board: Board, lang: str) -> Html:
    """An arrow and a name for each kind of edge that this board has. It needs no style sheet."""
    entries = []
    for kind in dict.fromkeys(edge["kind"] for edge in board.graph.edges.values()):
        style = 'style="width:2.2em;vertical-align:middle;margin-right:.3em"'
        arrow = Html(shapes.document(_edge((1, 5), (23, 5), kind), 24, 10, more=style))
        entries.append(tag("span", arrow, edge_name(kind, lang), style="display:inline-block;margin-right:1em"))
    return tag("span.edge-legend", entries)
