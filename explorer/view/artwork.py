"""The printed board: all that stays the same from move to move."""

import math
import re
from functools import lru_cache

from explorer.engine.board import Board
from explorer.view import shapes
from explorer.view.geometry import UNIT, Geometry
from explorer.view.palette import EDGES, INK, PAINTS, PAPER
from explorer.view.shapes import Point, box, circle, line, text


@lru_cache(maxsize=16)
def artwork(board: Board, shape: Geometry, graph: bool = False, paper: bool = False) -> str:
    """`paper` leaves the background white, to spare ink."""
    drawn = _track(board, shape, paper) if shape.round else _field(board, shape, paper)
    return drawn + (_edges(board, shape) if graph else "")


def _field(board: Board, shape: Geometry, paper: bool) -> str:
    middle, pale = (shape.width / 2, shape.height / 2), INK if paper else "#f3ead2"
    parts = [box(middle, shape.width - 2, shape.height - 2, "#fff" if paper else "#27415f", "#182a40", 2, rx=16)]
    for square, name in enumerate(board.ids):
        at, kind, colour = shape.at[name], board.kind[square], board.colour[square]
        fill = PAINTS[colour].tint if colour else {"gate": "#ffd98a", "lane": "#f1e3c0"}.get(kind, PAPER)
        parts.append(box(at, 78 if name in shape.wide else 38, 38, fill, INK if paper else "none", 0.8))
        if colour and kind in ("start", "finish"):
            parts.append(circle(at, 15, "#fff9", PAINTS[colour].fill, 2.5))
        if colour:
            parts.append(shapes.symbol(at, colour, 0.75, "#1d243388"))
        if kind == "lane":
            ahead = [shape.at[board.ids[to]] for to, edge in board.edges[square] if edge == "lane"]
            to = ahead[0] if ahead else shape.at[board.ids[board.edges[square][0][0]]] if board.edges[square] else at
            arrow = '<path d="M-11-3H1V-9L12 0L1 9V3H-11Z" fill="#9a7a3c"/>'
            parts.append(shapes.placed(at, arrow, 0.9, shapes.heading(at, to)))
    return "".join(parts) + _gate(board, shape, pale) + _coordinates(board, shape, pale)


def _gate(board: Board, shape: Geometry, pale: str) -> str:
    gates = [(board.ids[square], shape.at[board.ids[square]]) for square in board.squares("gate")]
    parts = []
    for n, (name, (x, y)) in enumerate(gates, 1):
        size: float = 15 if name in shape.wide else 8
        parts += [text((x, y - 5), "SNIGGLE", size, "#6b2f00"), text((x, y + 10), str(n), 12, "#6b2f00")]
    if gates:
        x, y = (sum(at[axis] for _, at in gates) / len(gates) for axis in (0, 1))
        clear = not any(abs(at[1] - y) < UNIT * 0.9 for name, at in shape.at.items() if name not in dict(gates))
        for left, right in ((24, x - UNIT), (x + UNIT, shape.width - 24)):
            if clear and right - left > 150:
                size = min(44 if shape.wide else 28, (right - left) / 6.5)
                parts.append(text(((left + right) / 2, y), "SNIGGLE", size, pale, 'letter-spacing="4" opacity=".3"'))
    return "".join(parts)


def _coordinates(board: Board, shape: Geometry, pale: str) -> str:
    labels: dict[str, Point] = {}
    for name in board.ids:
        if found := re.fullmatch(r"([a-z]{1,2})(\d{1,3})", name):
            labels[found[1]], labels[found[2]] = (shape.at[name][0], shape.height - 13), (13, shape.at[name][1])
    return "".join(text(at, label, 14, pale) for label, at in labels.items())


def _track(board: Board, shape: Geometry, paper: bool) -> str:
    ring = [shape.at[board.ids[hole]] for hole in board.squares("track")]
    wood, edge = ("#fff", INK) if paper else ("#ecd3a2", "#a9783f")
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in _hull(ring))
    parts = [
        f'<polygon points="{points}" fill="{c}" stroke="{c}" stroke-width="{w}"/>'
        for c, w in ((edge, 2 * shape.margin - 2), (wood, 2 * shape.margin - (7 if paper else 14)))
    ]
    parts.append(line([*ring, ring[0]], "#ddd" if paper else "#d6b273", 30))
    owned: dict[str, str] = {}
    for colour in board.graph.graph["players"]:
        paint = PAINTS[colour]
        starts, goals = ([board.ids[hole] for hole in board.squares(kind, colour)] for kind in ("start", "goal"))
        exit_hole, entry = next(board.graph.successors(starts[0])), next(board.graph.predecessors(goals[0]))
        owned |= dict.fromkeys((exit_hole, entry), colour)
        arms = [[shape.at[starts[0]], shape.at[name]] for name in starts] + [[shape.at[n] for n in (entry, *goals)]]
        parts += [line(arm, stroke, width) for stroke, width in ((paint.fill, 44), (paint.tint, 38)) for arm in arms]
        nearest = min((shape.at[name] for name in starts), key=lambda at: math.dist(at, shape.at[exit_hole]))
        parts.append(shapes.arrow([shapes.toward(nearest, shape.at[exit_hole], 22), shape.at[exit_hole]], INK, 3, 23))
        parts.append(circle(shape.at[exit_hole], 19, paint.tint, paint.fill, 3))
    for name, colour in zip(board.ids, board.colour, strict=True):
        if hue := colour or owned.get(name):
            parts += [
                circle(shape.at[name], 12, "#fff", INK, 1.5),
                shapes.symbol(shape.at[name], hue, 0.65, "#1d243388"),
            ]
        else:
            parts.append(circle(shape.at[name], 10.5, "#fff" if paper else "#6b4720", INK if paper else "#f8e9c6", 2))
    size = max(16, min(23, shape.width / 48))
    for n in range(0, len(ring), 2 if len(ring) <= 72 else 6):
        parts.append(
            text(shapes.toward(ring[n], _outward(ring, n), 37 if len(ring) <= 72 else 46), f"t{n}", size, "#4d3210")
        )
    way = '<path d="M-30 22A37 37 0 1 1 30 22" fill="none" stroke="#a9783f" stroke-width="7"/>'
    way += '<path d="M17 13L43 29L21 39Z" fill="#a9783f"/>'
    crowded = any(math.dist(at, shape.centre) < 70 for at in shape.at.values())
    return "".join(parts) + ("" if crowded else shapes.placed(shape.centre, way))


def _outward(ring: list[Point], n: int) -> Point:
    before, after = ring[n - 1], ring[(n + 1) % len(ring)]
    return ring[n][0] + after[1] - before[1], ring[n][1] - after[0] + before[0]


def _hull(points: list[Point]) -> list[Point]:
    def half(ordered: list[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1 and (kept[-1][0] - kept[-2][0]) * (y - kept[-2][1]) <= (kept[-1][1] - kept[-2][1]) * (
                x - kept[-2][0]
            ):
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    return half(sorted(points)) + half(sorted(points, reverse=True))


def _edges(board: Board, shape: Geometry) -> str:
    parts = [box((shape.width / 2, shape.height / 2), shape.width, shape.height, "#fffb", rx=16)]
    for (source, target), edge in board.graph.edges.items():
        a, b = shape.at[source], shape.at[target]
        if board.graph.has_edge(target, source):  # side by side, so that both can be seen
            dx, dy = shapes.toward((0, 0), (b[1] - a[1], a[0] - b[0]), 5)
            a, b = (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
        stroke, dashes = EDGES[edge["kind"]]
        parts.append(
            shapes.arrow(
                [shapes.toward(a, b, 7), b], stroke, 2.2, 9, f'stroke-dasharray="{dashes}" stroke-linecap="butt"'
            )
        )
    return "".join(parts) + "".join(circle(shape.at[name], 3.5, INK) for name in board.ids)
