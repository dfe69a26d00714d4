"""The Pegs & Marbles board: a ring of holes in wood, with each colour's start area and goal."""

import math

from explorer.engine.board import Board
from explorer.view import shapes
from explorer.view.geometry import UNIT, Gaps, Geometry, around, hull
from explorer.view.look import BARK, HOLE, WOOD, Label, PlainLook, Sketch, hole, spots_of
from explorer.view.palette import INK, PAINTS
from explorer.view.shapes import Point, circle, line

SHORT_TRACK = 72  # a longer one zigzags, and needs more room for its numbers
CLOCKWISE = (
    f'<path d="M-30 22A37 37 0 1 1 30 22" fill="none" stroke="{BARK}" stroke-width="7"/>'
    f'<path d="M17 13L43 29L21 39Z" fill="{BARK}"/>'
)


class PegsLook(PlainLook):
    def geometry(self, board: Board, gaps: Gaps) -> Geometry:
        margin = 62 if len(board.squares("track")) <= SHORT_TRACK else 80
        return Geometry(spots_of(board, gaps), UNIT, margin, round_holes=True)

    def sketch(self, board: Board, shape: Geometry) -> Sketch:
        ring, doors = _ring(board, shape), _doors(board)
        holes = [hole(name, colour or doors.get(name)) for name, colour in zip(board.ids, board.colour, strict=True)]
        outline = around(shape.at.values(), shape.margin - 3)
        return Sketch(outline, WOOD, BARK, holes, _numbers(ring, shape), [*ring, ring[0]])

    def artwork(self, board: Board, shape: Geometry, paper: bool) -> str:
        ring, doors = _ring(board, shape), _doors(board)
        wood, edge = ("#fff", INK) if paper else (WOOD, BARK)
        parts = [
            shapes.polygon(hull(ring), edge, edge, 2 * shape.margin - 2),
            shapes.polygon(hull(ring), wood, wood, 2 * shape.margin - (7 if paper else 14)),
            line([*ring, ring[0]], "#ddd" if paper else "#d6b273", 30),
            *(_seat(board, shape, colour) for colour in _colours(board)),
        ]
        for name, colour in zip(board.ids, board.colour, strict=True):
            at = shape.at[name]
            if hue := colour or doors.get(name):
                parts += [circle(at, 10.5, "#fff" if paper else HOLE, INK if paper else "none"), _sign(at, hue, paper)]
            else:
                parts.append(circle(at, 10.5, "#fff" if paper else HOLE, INK if paper else "#f8e9c6", 2))
        parts += [shapes.text(*label) for label in _numbers(ring, shape)]
        crowded = any(math.dist(at, shape.centre) < 70 for at in shape.at.values())
        return "".join(parts) + ("" if crowded else shapes.placed(shape.centre, CLOCKWISE))


def _sign(at: Point, colour: str, paper: bool) -> str:
    """At the bottom of a hole, so that an empty one looks empty."""
    return shapes.symbol(at, colour, 0.55, f"{INK}88" if paper else PAINTS[colour].tint)


def _ring(board: Board, shape: Geometry) -> list[Point]:
    return [shape.at[name] for name in _holes(board, "track")]


def _colours(board: Board) -> list[str]:
    return list(dict.fromkeys(filter(None, board.colour)))


def _holes(board: Board, kind: str, colour: str | None = None) -> list[str]:
    return [board.ids[square] for square in board.squares(kind, colour)]


def _exit_and_entry(board: Board, colour: str) -> tuple[str, str]:
    start, goal = _holes(board, "start", colour)[0], _holes(board, "goal", colour)[0]
    return next(board.graph.successors(start)), next(board.graph.predecessors(goal))


def _doors(board: Board) -> dict[str, str]:
    """The colour of each exit and entry hole."""
    return {door: colour for colour in _colours(board) for door in _exit_and_entry(board, colour)}


def _seat(board: Board, shape: Geometry, colour: str) -> str:
    """One colour's start area, its goal, and the arrow to its exit hole."""
    paint = PAINTS[colour]
    starts, goals = ([shape.at[name] for name in _holes(board, kind, colour)] for kind in ("start", "goal"))
    exit_hole, entry = (shape.at[door] for door in _exit_and_entry(board, colour))
    arms = [[starts[0], start] for start in starts] + [[entry, *goals]]
    parts = [line(arm, stroke, width) for stroke, width in ((paint.fill, 44), (paint.tint, 38)) for arm in arms]
    nearest = min(starts, key=lambda at: math.dist(at, exit_hole))
    parts.append(shapes.arrow([shapes.toward(nearest, exit_hole, 22), exit_hole], INK, 3, 23))
    return "".join(parts) + circle(exit_hole, 19, paint.tint, paint.fill, 3)


def _numbers(ring: list[Point], shape: Geometry) -> list[Label]:
    every, distance = (2, 37) if len(ring) <= SHORT_TRACK else (6, 46)
    size = max(16, min(23, shape.width / 48))
    return [
        Label(shapes.toward(ring[n], _outward(ring, n), distance), f"t{n}", size, "#4d3210")
        for n in range(0, len(ring), every)
    ]


def _outward(ring: list[Point], n: int) -> Point:
    before, after = ring[n - 1], ring[(n + 1) % len(ring)]
    return ring[n][0] + after[1] - before[1], ring[n][1] - after[0] + before[0]
