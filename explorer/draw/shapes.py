"""Colours, small pieces of SVG, and where each square lies. A square is 40 units wide, and y runs down."""

import math
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple


class Paint(NamedTuple):
    fill: str
    tint: str
    ink: str
    symbol: str  # an SVG path, within 10 of the origin
    glyph: str  # the same symbol as a character


INK, PAPER, LIGHT, WARNING = "#1d2433", "#fffdf6", "#00707f", "#b3141b"
RING, GLOW, TRACE = "#3df0ff", "#b9f4f7", "#f59300"  # who can move, where to, and where the last move went
PAINTS = {
    "red": Paint("#d42a20", "#f5a79d", "#fff", "M0 9C-15-1-7-13 0-5C7-13 15-1 0 9Z", "♥"),
    "blue": Paint("#1b6ae0", "#a5c6f7", "#fff", "M-7-7H7V7H-7Z", "■"),
    "yellow": Paint("#ffe033", "#fdec8c", INK, "M0-9L9.5 7H-9.5Z", "▲"),
    "green": Paint("#22a884", "#a2ddc0", "#fff", "M0-10L8.5 0L0 10L-8.5 0Z", "◆"),
    "orange": Paint("#f79416", "#fbcd92", INK, "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z", "✚"),
    "purple": Paint(
        "#53208c", "#cab0e8", "#fff", "M0-10L2.9-3.6L9.6-3L4.6 1.7L6 8.6L0 5L-6 8.6L-4.6 1.7L-9.6-3L-2.9-3.6Z", "★"
    ),
    "brown": Paint("#4f2d16", "#c9ab92", "#fff", "M-7.5 0A7.5 7.5 0 1 0 7.5 0A7.5 7.5 0 1 0-7.5 0Z", "●"),
    "pink": Paint("#fdb4dc", "#fdd9ec", INK, "M-8-8H8L2 0L8 8H-8L-2 0Z", "✖"),
}
PLATE, FAINT, GREY = "#f3f5f9", "#c5cddb", "#667289"  # a faded board, its lines and its words
# A colour and dashes for each kind of edge. They differ in greyscale too.
EDGES = {
    "forward": ("#1565d8", "none"),
    "sideways": ("#f08a00", "none"),
    "backward": ("#c2185b", "3 2"),
    "lane": ("#3d0f7a", "none"),
    "finish": ("#00795c", "3 2"),
}


def edge_style(kind: str) -> tuple[str, str]:
    return EDGES.get(kind, (INK, "7 3"))


Point = tuple[float, float]
FONT = "font-family=\"'Trebuchet MS','DejaVu Sans',Verdana,sans-serif\""


def document(body: str, width: float, height: float, label: str = "", more: str = "") -> str:
    named = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" {named} {more} {FONT} '
        f'text-anchor="middle" font-weight="700" stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )


def text(at: Point, words: str, size: float, fill: str = INK, more: str = "") -> str:
    place = f'x="{at[0]:.0f}" y="{at[1] + size * 0.35:.1f}"'
    return f'<text {place} font-size="{size:.3g}" fill="{fill}" {more}>{escape(words)}</text>'


def circle(at: Point, radius: float, fill: str, stroke: str = "none", width: float = 1, more: str = "") -> str:
    place = f'cx="{at[0]:.0f}" cy="{at[1]:.0f}" r="{radius:g}"'
    return f'<circle {place} fill="{fill}" stroke="{stroke}" stroke-width="{width}" {more}/>'


def box(
    at: Point,
    width: float,
    height: float,
    fill: str,
    stroke: str = "none",
    line: float = 1,
    more: str = "",
    rx: int = 5,
) -> str:
    return (
        f'<rect x="{at[0] - width / 2:.1f}" y="{at[1] - height / 2:.1f}" width="{width:.0f}" height="{height:.0f}" '
        f'rx="{rx}" fill="{fill}" stroke="{stroke}" stroke-width="{line}" {more}/>'
    )


def line(points: Sequence[Point], stroke: str, width: float, more: str = "") -> str:
    spots = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    return f'<polyline points="{spots}" fill="none" stroke="{stroke}" stroke-width="{width}" {more}/>'


def polygon(points: Sequence[Point], fill: str, stroke: str, width: float) -> str:
    spots = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    return f'<polygon points="{spots}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def placed(at: Point, body: str, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({at[0]:.0f} {at[1]:.0f}) rotate({angle:.0f}) scale({scale:g})">{body}</g>'


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def toward(start: Point, end: Point, distance: float) -> Point:
    part = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def arrow(points: Sequence[Point], stroke: str, width: float, short: float = 10, more: str = "") -> str:
    """A line that stops `short` of its last point, with a head."""
    tip = toward(points[-1], points[-2], short)
    head = placed(
        tip, f'<path d="M1 0L-2.2-1.7V1.7Z" fill="{stroke}"/>', width * 0.8 + 1, heading(points[-2], points[-1])
    )
    return line([*points[:-1], toward(tip, points[-2], width)], stroke, width, more) + head


def symbol(at: Point, colour: str, scale: float = 1, fill: str = "") -> str:
    return placed(at, f'<path d="{PAINTS[colour].symbol}" fill="{fill or PAINTS[colour].ink}"/>', scale)


def piece(at: Point, colour: str, scale: float = 1) -> str:
    body = circle((1, 2), 17.5, "#0005") + circle((0, 0), 16.5, PAINTS[colour].fill, INK, 1.6)
    shine = '<path d="M-13-4A13.6 13.6 0 0 1-3-13.3" fill="none" stroke="#fffa" stroke-width="2.2"/>'
    return placed(at, body + shine + symbol((0, 0), colour, 0.92), scale)


_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places in a grid of 3 by 3


def die(at: Point, value: int, second: bool = False) -> str:
    """The second die is dark and rounder."""
    face, pip = (INK, "#fff") if second else ("#fff", INK)
    pips = "".join(circle((int(n) % 3 * 10 - 10, int(n) // 3 * 10 - 10), 3.8, pip) for n in _PIPS[value])
    return placed(at, box((0, 0), 41, 41, face, INK, 2, rx=13 if second else 6) + pips)


def card(at: Point, face: str) -> str:
    return box(at, 32, 44, "#fff", INK, 1.5, rx=4) + text(at, face, 20 if len(face) < 2 else 17)


def star(at: Point) -> str:
    return placed(at, f'<path d="{PAINTS["purple"].symbol}" fill="#ffb400" stroke="{INK}" stroke-width="1.1"/>', 1.7)


def burst(at: Point, fill: str, scale: float = 1) -> str:
    spikes = [(19 if n % 2 else 30, n * math.pi / 10) for n in range(20)]
    return placed(at, polygon([(r * math.cos(a), r * math.sin(a)) for r, a in spikes], fill, "#fff", 1.5), scale)


def cross(at: Point, stroke: str, scale: float = 1) -> str:
    path = '<path d="M-10-10L10 10M10-10L-10 10" stroke="{}" stroke-width="{}"/>'
    return placed(at, path.format("#fff", 9) + path.format(stroke, 5), scale)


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
