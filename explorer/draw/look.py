"""How a board looks. Any game gets holes in a wooden board; a game may bring a look of its own."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from explorer.draw import shapes
from explorer.draw.geometry import UNIT, Gaps, Geometry, around
from explorer.draw.shapes import INK, PAINTS, Point
from explorer.engine.board import Board
from explorer.engine.kit import Draw
from explorer.engine.moves import Refusal, Tried
from explorer.engine.spec import Look, spec_of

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
