"""Where each square of a board lies in its picture."""

import math
from functools import lru_cache
from statistics import median

from explorer.engine.board import Board
from explorer.view.shapes import Point

UNIT = 40


class Geometry:
    def __init__(self, board: Board, gaps: tuple[tuple[str, float, float], ...] = ()) -> None:
        spots = dict(zip(board.ids, board.xy, strict=True)) | {name: (x, y) for name, x, y in gaps}
        self.round = board.game == "pegs"
        # A graph from elsewhere may use any scale: its usual edge becomes one square.
        lengths = [math.dist(board.xy[a], board.xy[b]) for a, edges in enumerate(board.edges) for b, _ in edges]
        scale = UNIT if self.round or gaps else UNIT / max(1e-3, median(lengths or [1]))
        xs, ys = [x for x, _ in spots.values()], [y for _, y in spots.values()]
        self.margin = margin = 44 if not self.round else 62 if len(board.squares("track")) <= 72 else 80
        left, top = min(xs), max(ys)
        self.at: dict[str, Point] = {
            n: (margin + (x - left) * scale, margin + (top - y) * scale) for n, (x, y) in spots.items()
        }
        self.width = round(2 * margin + (max(xs) - left) * scale)
        self.height = round(2 * margin + (top - min(ys)) * scale)
        self.centre = (margin - left * scale, margin + top * scale)
        # A gate square that stands over two columns is as wide as both.
        self.wide = {
            n
            for n, kind, (x, _) in zip(board.ids, board.kind, board.xy, strict=True)
            if kind == "gate" and x % 1 == 0.5
        }


geometry_of = lru_cache(maxsize=16)(Geometry)
