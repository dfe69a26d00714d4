"""Small pieces of SVG. A square, or the step between two holes, is 40 units."""

import math
from collections.abc import Sequence
from html import escape

from explorer.draw.palette import INK, PAINTS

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
