"""Where each square of a board lies in its picture. A square is 40 units wide, and y runs down."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from explorer.draw.shapes import Point, toward

UNIT = 40
NODE = 19  # the width of a square that is drawn as a node of the graph
Gaps = tuple[tuple[str, float, float], ...]
"""Places with no square, which an editor can click."""


class Window(NamedTuple):
    """A rectangle of the picture."""

    left: float
    top: float
    width: float
    height: float

    def at_least(self, width: float, height: float) -> "Window":
        width, height = max(width, self.width), max(height, self.height)
        return Window(self.left - (width - self.width) / 2, self.top - (height - self.height) / 2, width, height)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.left <= self.width and 0 <= point[1] - self.top <= self.height


def window_round(points: Iterable[Point], margin: float) -> Window:
    xs, ys = zip(*points, strict=True)
    return Window(min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)


class Geometry:
    """`spots` are in the graph's own coordinates. A `wide` square is two squares wide; `round` ones are holes."""

    def __init__(
        self, spots: Mapping[str, Point], scale: float, margin: int, round_holes: bool, wide: Iterable[str] = ()
    ) -> None:
        self.scale, self.margin, self.round, self.wide = scale, margin, round_holes, frozenset(wide)
        xs, ys = [x for x, _ in spots.values()], [y for _, y in spots.values()]
        left, top = min(xs), max(ys)
        self.at: dict[str, Point] = {
            name: (margin + (x - left) * scale, margin + (top - y) * scale) for name, (x, y) in spots.items()
        }
        self.width = round(2 * margin + (max(xs) - left) * scale)
        self.height = round(2 * margin + (top - min(ys)) * scale)
        self.centre = (margin - left * scale, margin + top * scale)
        self.whole = Window(-2, -2, self.width + 4, self.height + 4)

    def in_graph(self, point: Point) -> Point:
        """A point of the picture, in the graph's coordinates."""
        return (point[0] - self.centre[0]) / self.scale, (self.centre[1] - point[1]) / self.scale

    def close_up(self, squares: Iterable[str], more: int = 1) -> Window:
        """These squares, and `more` on each side where the board has them."""
        near = window_round((self.at[square] for square in squares), (more + 0.1) * UNIT)
        return window_round(filter(near.holds, self.at.values()), UNIT / 2 + 8 * self.round)

    def edge(self, source: str, target: str, two_way: bool) -> tuple[Point, Point]:
        """From rim to rim of two nodes. An edge and its reverse lie side by side, so that both can be seen."""
        a, b = self.at[source], self.at[target]
        dx, dy = toward((0, 0), (b[1] - a[1], a[0] - b[0]), 4 if two_way else 0)
        a, b = (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
        return toward(a, b, NODE / 2 + 1), toward(b, a, NODE / 2 + 0.5)


def hull(points: Iterable[Point]) -> list[Point]:
    """The corners of a rubber band stretched round the points."""

    def turns_left(a: Point, b: Point, c: Point) -> bool:
        return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

    def half(ordered: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in ordered:
            while len(kept) > 1 and not turns_left(kept[-2], kept[-1], point):
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(points)
    return half(ordered) + half(reversed(ordered))


def around(points: Iterable[Point], distance: float) -> list[Point]:
    """An outline with round corners, `distance` outside the points."""
    angles = [n * math.pi / 10 for n in range(20)]
    return hull((x + distance * math.cos(a), y + distance * math.sin(a)) for x, y in hull(points) for a in angles)
