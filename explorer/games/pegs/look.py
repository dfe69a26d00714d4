"""The Pegs & Marbles board: a ring of numbered holes, with each colour's start area and goal."""

import math

from explorer.draw import shapes
from explorer.draw.geometry import UNIT, Gaps, Geometry, around, hull
from explorer.draw.look import BARK, HOLE, WOOD, Label, PlainLook, Sketch, hole, spots_of
from explorer.draw.palette import INK, PAINTS
from explorer.draw.shapes import Point, circle, line
from explorer.engine.board import Board
from explorer.text import say

SHORT_TRACK = 72  # a longer one zigzags, which leaves no room for an arrow between two holes
FELT, TRACK, HOLE_FLOOR, FIGURES = "#1f5c4a", "#f6e7c1", "#e2c88f", "#5b3c14"
CLOCKWISE = (
    '<path d="M-30 22A37 37 0 1 1 30 22" fill="none" stroke="{0}" stroke-width="5"/>'
    '<path d="M20 14L40 27L22 35Z" fill="{0}"/>'
)
CHEVRON = '<path d="M-5-8L4 0L-5 8" fill="none" stroke="{}" stroke-width="4"/>'


class PegsLook(PlainLook):
    def geometry(self, board: Board, gaps: Gaps) -> Geometry:
        return Geometry(spots_of(board, gaps), UNIT, 36, round_holes=True)

    def sketch(self, board: Board, shape: Geometry) -> Sketch:
        ring, marked = _ring(board, shape), _marked_holes(board)
        holes = [hole(name, colour or marked.get(name)) for name, colour in zip(board.ids, board.colour, strict=True)]
        outline = around(shape.at.values(), shape.margin - 3)
        return Sketch(outline, WOOD, BARK, holes, _numbers(ring, shape), [*ring, ring[0]])

    def artwork(self, board: Board, shape: Geometry, paper: bool) -> str:
        ring, marked, outline = _ring(board, shape), _marked_holes(board), hull(shape.at.values())
        edge, felt, track, arrows = (INK, "#fff", "#eee", "#bbb") if paper else (BARK, FELT, TRACK, "#5b9c87")
        parts = [
            shapes.polygon(outline, edge, edge, 2 * shape.margin - 2),
            shapes.polygon(outline, felt, felt, 2 * shape.margin - (7 if paper else 16)),
            line([*ring, ring[0]], track, 46),
            *(_seat(board, shape, colour) for colour in _colours(board)),
            *_chevrons(board, shape, arrows),
        ]
        for name, colour in zip(board.ids, board.colour, strict=True):
            at = shape.at[name]
            if colour:
                parts += [circle(at, 13, "#fff" if paper else HOLE, INK if paper else "none"), _sign(at, colour, paper)]
                continue
            paint = PAINTS.get(marked.get(name, ""))
            floor, rim = (paint.tint, paint.fill) if paint else ("#fff", INK) if paper else (HOLE_FLOOR, BARK)
            parts.append(circle(at, 18 if paint else 15, floor, rim, 4 if paint else 1.5))
            parts.append(shapes.text(at, name[1:], 15 if len(name) < 4 else 12, FIGURES))
        room = min(math.dist(at, shape.centre) for at in shape.at.values())
        if room > 110:
            parts.append(shapes.placed(shape.centre, CLOCKWISE.format(arrows), round(room / 70, 1)))
        return "".join(parts)

    def names(self, board: Board, shape: Geometry, lang: str) -> str:
        """Each colour's start, exit, entry and goal, wherever there is room for the word."""
        taken, parts = list(shape.at.values()), []
        for colour in _colours(board):  # the arrow from the start to the exit
            start = shape.at[_holes(board, "start", colour)[0]]
            taken.append(shapes.toward(shape.at[_exit_and_entry(board, colour)[0]], start, 35))
        size = max(17, min(26, shape.width / 32))
        for part in ("start", "goal", "exit", "entry"):
            word = say(f"name-{part}", lang, game=board.game)
            half = 0.34 * size * len(word) + 4
            for colour in _colours(board):
                exit_hole, entry = _exit_and_entry(board, colour)
                holes = {"exit": [exit_hole], "entry": [entry]}.get(part) or _holes(board, part, colour)[::-1]
                if at := _room_beside([shape.at[name] for name in holes], half, size, taken, shape):
                    taken += [(at[0] + (half - 12) * n / 2, at[1]) for n in range(-2, 3)]
                    parts.append(shapes.box(at, 2 * half, size + 6, PAINTS[colour].tint, rx=9))
                    parts.append(shapes.text(at, word, size))
        return "".join(parts)


def _room_beside(holes: list[Point], half: float, size: float, taken: list[Point], shape: Geometry) -> Point | None:
    """Where a word can stand next to one of these holes, on the board and clear of all that is `taken`."""
    wide, high = half + 21, size / 2 + 22
    for further in (0, 30):
        across, down = wide + further, high + further
        ways = [(0, down), (0, -down), (across, 0), (-across, 0)]
        ways += [(x * across, y * down) for x in (1, -1) for y in (1, -1)]
        for x, y in ((at[0] + dx, at[1] + dy) for at in holes for dx, dy in ways):
            inside = wide < x < shape.width - wide and high < y < shape.height - high
            if inside and all(abs(x - a) > wide - 3 or abs(y - b) > high - 3 for a, b in taken):
                return x, y
    return None


def _chevrons(board: Board, shape: Geometry, stroke: str) -> list[str]:
    """The direction of play, along the inside of the track."""
    ring, parts = _ring(board, shape), []
    for n in range(1, len(ring), 2):
        at = shapes.toward(ring[n], _outward(ring, n), -40 if len(ring) <= SHORT_TRACK else -68)
        if all(math.dist(at, other) > 36 for other in shape.at.values()):
            angle = shapes.heading(ring[n - 1], ring[(n + 1) % len(ring)])
            parts.append(shapes.placed(at, CHEVRON.format(stroke), 1, angle))
    return parts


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


def _marked_holes(board: Board) -> dict[str, str]:
    """The colour of each exit and entry hole."""
    return {hole: colour for colour in _colours(board) for hole in _exit_and_entry(board, colour)}


def _seat(board: Board, shape: Geometry, colour: str) -> str:
    """One colour's start area, its goal, and the arrow to its exit hole."""
    paint = PAINTS[colour]
    starts, goals = ([shape.at[name] for name in _holes(board, kind, colour)] for kind in ("start", "goal"))
    exit_hole, entry = (shape.at[hole] for hole in _exit_and_entry(board, colour))
    arms = [[starts[0], start] for start in starts] + [[entry, *goals]]
    parts = [line(arm, stroke, width) for stroke, width in ((paint.fill, 44), (paint.tint, 38)) for arm in arms]
    nearest = min(starts, key=lambda at: math.dist(at, exit_hole))
    parts.append(shapes.arrow([shapes.toward(nearest, exit_hole, 22), exit_hole], paint.tint, 4, 23))
    return "".join(parts)


def _numbers(ring: list[Point], shape: Geometry) -> list[Label]:
    """For a figure, whose holes are too small to hold them."""
    every, distance = (2, -34) if len(ring) <= SHORT_TRACK else (6, -46)
    size = max(16, min(23, shape.width / 48))
    return [
        Label(shapes.toward(ring[n], _outward(ring, n), distance), f"t{n}", size, "#4d3210")
        for n in range(0, len(ring), every)
    ]


def _outward(ring: list[Point], n: int) -> Point:
    before, after = ring[n - 1], ring[(n + 1) % len(ring)]
    return ring[n][0] + after[1] - before[1], ring[n][1] - after[0] + before[0]
