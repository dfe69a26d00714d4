"""Sniggle's board: squares on dark blue card, with the gate and the arrowed lanes."""

import math
import re

from explorer.draw import shapes
from explorer.draw.look import Example, Label, PlainLook, Sketch, Tile, scale_of, spots_of
from explorer.draw.shapes import INK, PAINTS, PAPER, UNIT, Gaps, Geometry, around, box, text
from explorer.engine import Board, Refusal
from explorer.engine.moves import Tried
from explorer.text import square_name

NAVY, RIM, PALE = "#27415f", "#182a40", "#f3ead2"
FILLS = {"gate": "#ffd98a", "lane": "#f1e3c0"}
ARROW = '<path d="M-11-3H1V-9L12 0L1 9V3H-11Z" fill="#9a7a3c"/>'
# A starting block and a chequered line: nothing round, which would look like a pawn.
ENDS = {
    "start": '<path d="M-15 15H15" stroke="{}" stroke-width="4"/>',
    "finish": '<path d="M-18-16H18M-13.5-11.5H18" stroke="{}" stroke-width="4.5" stroke-dasharray="4.5" '
    'stroke-linecap="butt"/>',
}


class SniggleLook(PlainLook):
    examples = (
        Example("S14", "b2", "", (2, 2), "b2 c3", "b2 c3", other_draw=(1, 1)),
        Example("S15", "d2", "", (3, 3), "d2 f3", "d2 e2"),
        Example("S4", "d2 d3", "", (2, 1), "d2 f2 d3 e3", "d2 g2"),
        Example("S9", "d2", "f2", (2, 2), "d2 f2", "d2 g2", other_draw=(3, 3), refused=False),
        Example("S10", "f4", "h4", (2, 2), "f4 g5", "f4 h4"),
        Example("S16", "h8", "", (2, 2), "h8 sniggle2", "h8 left1"),
        Example("S18", "left2", "", (3, 3), "left2 finish-e", "left2 finish-e", other_draw=(2, 2)),
    )

    def geometry(self, board: Board, gaps: Gaps) -> Geometry:
        # A gate square that stands over two columns is as wide as both.
        wide = [board.ids[square] for square in board.squares("gate") if board.xy[square][0] % 1 == 0.5]
        return Geometry(spots_of(board, gaps), UNIT if gaps else scale_of(board), 44, round_holes=False, wide=wide)

    def sketch(self, board: Board, shape: Geometry) -> Sketch:
        corners = [(x, y) for x in (17, shape.width - 17) for y in (17, shape.height - 17)]
        tiles = [
            Tile(name, 38, _fill(board, square), NAVY, _sign(board, shape, square))
            for square, name in enumerate(board.ids)
        ]
        banners = _banners(board, shape, "#64748a")
        return Sketch(around(corners, 16), NAVY, RIM, tiles, banners, *_coordinates(board, shape, PALE))

    def artwork(self, board: Board, shape: Geometry, paper: bool) -> str:
        middle, ink = (shape.width / 2, shape.height / 2), INK if paper else PALE
        parts = [box(middle, shape.width - 2, shape.height - 2, "#fff" if paper else NAVY, RIM, 2, rx=16)]
        for square, name in enumerate(board.ids):
            at, kind, colour = shape.at[name], board.kind[square], board.colour[square]
            width = 78 if name in shape.wide else 38
            parts.append(box(at, width, 38, _fill(board, square), INK if paper else "none", 0.8))
            if colour and kind in ENDS:
                parts.append(shapes.placed(at, ENDS[kind].format(PAINTS[colour].fill)))
            if colour:
                parts.append(shapes.symbol(at, colour, 0.55, f"{INK}77"))
            if kind == "lane":
                parts.append(shapes.placed((at[0], at[1] - 5), ARROW, 0.8, _heading(board, shape, square)))
        for n, square in enumerate(board.squares("gate"), 1):
            x, y = shape.at[board.ids[square]]
            size = 15 if board.ids[square] in shape.wide else 8
            parts += [text((x, y - 5), "SNIGGLE", size, "#6b2f00"), text((x, y + 10), str(n), 12, "#6b2f00")]
        parts += [text(*banner, 'letter-spacing="4" opacity=".3"') for banner in _banners(board, shape, ink)]
        columns, rows = _coordinates(board, shape, ink)
        return "".join(parts + [text(*label) for label in columns + rows])

    def names(self, board: Board, shape: Geometry, lang: str) -> str:
        """What sentences call the squares of the lanes and the finish, which have no row number."""
        parts = []
        for name in (board.ids[square] for square in board.squares("lane")):
            x, y = shape.at[name]
            words = square_name(name, lang)
            parts.append(text((x, y + 12), words, min(10, 60 / len(words)), "#6b2f00"))
        for name in (board.ids[square] for square in board.squares("finish")):
            if name.startswith("finish-") and shape.at[name][1] == shape.margin:
                halo = f'stroke="{NAVY}" stroke-width="3" paint-order="stroke"'
                parts.append(text((shape.at[name][0], 13), name.removeprefix("finish-"), 14, PALE, halo))
        return "".join(parts)

    def forbidden_step(self, board: Board, no: Refusal, tried: Tried) -> tuple[str, str] | None:
        if no.reason == "diagonal":
            return tried.source, tried.target
        if no.reason != "start-row":
            return None
        source, target = (board.xy[board.index[name]] for name in (tried.source, tried.target))
        others = [square for square in board.squares("start") if board.ids[square] != tried.source]
        beside = min(others, key=lambda n: (round(math.dist(board.xy[n], source)), math.dist(board.xy[n], target)))
        return tried.source, board.ids[beside]


def _fill(board: Board, square: int) -> str:
    colour = board.colour[square]
    return PAINTS[colour].tint if colour else FILLS.get(board.kind[square], PAPER)


def _sign(board: Board, shape: Geometry, square: int) -> str:
    if colour := board.colour[square]:
        return PAINTS[colour].glyph
    if board.kind[square] == "lane":
        return "→↓←↑"[round(_heading(board, shape, square) / 90) % 4]
    if board.kind[square] == "gate":
        n = board.squares("gate").index(square) + 1
        return f"SNIGGLE {n}" if board.ids[square] in shape.wide else f"S{n}"
    return ""


def _heading(board: Board, shape: Geometry, square: int) -> float:
    """Along the lane, or to the finish from its last square."""
    edges = board.edges[square]
    ahead = [after for after, kind in edges if kind == "lane"] or [after for after, _ in edges] or [square]
    return shapes.heading(shape.at[board.ids[square]], shape.at[board.ids[ahead[0]]])


def _banners(board: Board, shape: Geometry, ink: str) -> list[Label]:
    """The game's name on each side of the gate, where there is room."""
    gates = {board.ids[square]: shape.at[board.ids[square]] for square in board.squares("gate")}
    if not gates:
        return []
    x, y = (sum(at[axis] for at in gates.values()) / len(gates) for axis in (0, 1))
    if any(abs(at[1] - y) < UNIT * 0.9 for name, at in shape.at.items() if name not in gates):
        return []
    return [
        Label(((left + right) / 2, y), "SNIGGLE", min(44 if shape.wide else 28, (right - left) / 6.5), ink)
        for left, right in ((24, x - UNIT), (x + UNIT, shape.width - 24))
        if right - left > 150
    ]


def _coordinates(board: Board, shape: Geometry, ink: str) -> tuple[list[Label], list[Label]]:
    """The letters under the columns, and the numbers beside the rows."""
    columns, rows = {}, {}
    for name, (x, y) in shape.at.items():
        if name in board.index and (found := re.fullmatch(r"([a-z]{1,2})(\d{1,3})", name)):
            columns[found[1]] = Label((x, shape.height - 13), found[1], 14, ink)
            rows[found[2]] = Label((13, y), found[2], 14, ink)
    return list(columns.values()), list(rows.values())
