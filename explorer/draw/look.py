"""How a board looks. Any game gets holes in a wooden board; a game may bring a look of its own."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from explorer.draw import shapes
from explorer.draw.html import Html, tag
from explorer.draw.shapes import FAINT, GREY, INK, NODE, PAINTS, PLATE, UNIT, Gaps, Geometry, Point, around, edge_style
from explorer.engine import Board, Draw, Refusal, spec_of
from explorer.engine.moves import Tried
from explorer.engine.spec import Look
from explorer.text import has, say

WOOD, BARK, HOLE = "#ecd3a2", "#a9783f", "#6b4720"


class Tile(NamedTuple):
    """One square or hole, and the sign printed on it."""

    square: str
    size: float
    fill: str
    edge: str
    sign: str = ""


class Label(NamedTuple):
    at: Point
    words: str
    size: float
    ink: str


class Sketch(NamedTuple):
    """A board in shapes plain enough for Plotly. `columns` and `rows` are its coordinates, if it has any."""

    outline: list[Point]
    fill: str
    edge: str
    tiles: list[Tile]
    labels: Sequence[Label] = ()
    columns: Sequence[Label] = ()
    rows: Sequence[Label] = ()


class Example(NamedTuple):
    """A rule in two pictures, for the rule card. Red plays `draw`; a double stands for one die.

    `allowed` and `other` are the squares that each move leaves and ends on. The rule forbids `other` if `refused`.
    """

    rule: str
    red: str
    blue: str
    draw: Draw
    allowed: str
    other: str
    other_draw: Draw | None = None
    refused: bool = True


def spots_of(board: Board, gaps: Gaps = ()) -> dict[str, Point]:
    return dict(zip(board.ids, board.xy, strict=True)) | {name: (x, y) for name, x, y in gaps}


def scale_of(board: Board) -> float:
    """A graph from elsewhere may use any scale: its usual edge becomes one square."""
    lengths = [math.dist(board.xy[a], board.xy[b]) for a, edges in enumerate(board.edges) for b, _ in edges]
    return UNIT / max(1e-3, median(lengths or [1]))


def hole(square: str, colour: str | None) -> Tile:
    if colour is None:
        return Tile(square, 22, HOLE, HOLE)
    return Tile(square, 36, PAINTS[colour].tint, HOLE, PAINTS[colour].glyph)


class PlainLook(Look):
    examples: Sequence[Example] = ()

    def geometry(self, board: Board, gaps: Gaps) -> Geometry:
        return Geometry(spots_of(board, gaps), scale_of(board), margin=40, round_holes=True)

    def sketch(self, board: Board, shape: Geometry) -> Sketch:
        holes = [hole(square, colour) for square, colour in zip(board.ids, board.colour, strict=True)]
        return Sketch(around(shape.at.values(), shape.margin - 3), WOOD, BARK, holes)

    def artwork(self, board: Board, shape: Geometry, paper: bool) -> str:
        """The board as SVG. `paper` leaves the background white."""
        sketch = self.sketch(board, shape)
        parts = [shapes.polygon(sketch.outline, "#fff" if paper else sketch.fill, sketch.edge, 4)]
        ends = [(shape.at[a], shape.at[b]) for a, b in board.graph.edges]
        parts += [shapes.line([a, b], sketch.edge, 3) for a, b in ends if math.dist(a, b) < 1.5 * UNIT]
        for tile, colour in zip(sketch.tiles, board.colour, strict=True):
            at = shape.at[tile.square]
            if colour:  # a square patch, since a disc would look like a piece
                parts += [shapes.box(at, 34, 34, tile.fill), shapes.symbol(at, colour, 0.55, f"{INK}88")]
            else:
                parts.append(shapes.circle(at, tile.size / 2, "#fff" if paper else tile.fill, tile.edge, 2))
        return "".join(parts + [shapes.text(*label) for label in sketch.labels])

    def names(self, board: Board, shape: Geometry, lang: str) -> str:
        """The words on the board, as SVG. They lie over the artwork, which is the same in every language."""
        return ""

    def forbidden_step(self, board: Board, no: Refusal, tried: Tried) -> tuple[str, str] | None:
        """The step to cross out for a refusal, where the graph alone does not show it."""
        return None


def look_of(board: Board) -> PlainLook:
    look = spec_of(board.game).look
    return look if isinstance(look, PlainLook) else PlainLook()


@lru_cache(maxsize=16)
def geometry_of(board: Board, gaps: Gaps = ()) -> Geometry:
    return look_of(board).geometry(board, gaps)


@lru_cache(maxsize=16)
def sketch_of(board: Board) -> Sketch:
    return look_of(board).sketch(board, geometry_of(board))


@lru_cache(maxsize=16)
def names_on(board: Board, lang: str) -> str:
    return look_of(board).names(board, geometry_of(board), lang)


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
