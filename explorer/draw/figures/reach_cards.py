"""Cards laid on the holes that they reach. The parts of a split lie on a band beside the track."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from explorer.draw.drawing import shape_of
from explorer.draw.figures import traces
from explorer.draw.figures.traces import Bar, Trace, bars
from explorer.draw.scene import Scene, face_of
from explorer.draw.shapes import GREY, INK, WARNING, Point, toward
from explorer.engine.moves import Move
from explorer.text import say

CARD_WIDTH, CARD_HEIGHT, BAND = 35, 41, 25
BAND_COLOURS = (("#00707f", "#fff"), ("#ffc94d", INK), ("#7a4fc0", "#fff"), ("#b5e3e8", INK))  # fill and ink


@dataclass
class Rank:
    """What is drawn for one rank: a sign for each hole, a band under those of a split, and stems to the others."""

    scene: Scene  # with this rank's moves
    signs: dict[str, Bar] = field(default_factory=dict)
    band: list[Point | None] = field(default_factory=list)
    band_colour: str = ""
    stems: list[Point | None] = field(default_factory=list)

    def traces(self, rank: str, zoom: float) -> list[Trace]:
        """The last is the one that names the holes."""
        scene, shape, found = self.scene, shape_of(self.scene), []
        if self.stems:
            found.append(traces.line(shape, self.stems, GREY, 1.5))
        if self.band:
            width, name = BAND * zoom - 1, say("figure-split", scene.lang, face=face_of(rank, scene.lang))
            round_ends = {"mode": "lines+markers", "marker": {"size": width}}
            found.append(traces.line(shape, self.band, self.band_colour, width) | round_ends)
            found.append(traces.key(name, "circle", self.band_colour, self.band_colour))
        if captures := traces.captures_of(scene):
            rings = [Bar(shape.at[square], 48, 48, "#ffd9d4", WARNING, 2.5) for square in sorted(captures)]
            found.append(bars(shape, rings, traces.BOARD, round_ends=True) | {"zorder": -1})
        signs = bars(shape, list(self.signs.values()), {"role": "reachable", "using": rank}, round_ends=False)
        sizes = [max(1, round(zoom * (24 if sign.line else 18))) for sign in self.signs.values()]
        signs["textfont"]["size"] = sizes or None
        return [*found, signs | {"customdata": list(self.signs)}]


def lay_out(scenes: list[Scene]) -> list[Rank]:
    """A scene for each rank. No card hides a piece, a band or another card."""
    ranks, scene = [Rank(scene) for scene in scenes], scenes[0]
    at = shape_of(scene).at
    for n, rank in enumerate(rank for rank in ranks if any(move.step.rest for move in rank.scene.moves)):
        _lay_band(rank, n)
    # A card may cover a start or goal hole that is empty and out of reach.
    in_use = {*scene.pieces, *(move.target for one in scenes for move in one.moves)}
    holes = zip(scene.board.ids, scene.board.colour, strict=True)
    taken = [at[hole] for hole, colour in holes if hole in in_use or not colour]
    taken += [sign.at for rank in ranks for sign in rank.signs.values()]
    piles: dict[str, dict[int, Move]] = {}  # for each hole, a whole move of each rank that has one
    for n, rank in enumerate(ranks):
        for move in rank.scene.moves:
            if not move.step.rest:
                piles.setdefault(move.target, {}).setdefault(n, move)
    for hole, pile in piles.items():
        places = [] if hole in scene.pieces else [at[hole]]
        places += _row_beside(scene, hole, len(pile) - len(places), taken)
        taken += places
        for (n, move), place in zip(pile.items(), places, strict=True):
            ranks[n].signs[hole] = _card(move, place, scene.lang)
            ranks[n].stems += [at[hole], place, None] if place != at[hole] else []
    return ranks


def _card(move: Move, at: Point, lang: str) -> Bar:
    fill, ink = (INK, "#fff") if move.step.length < 0 else ("#fff", INK)
    edge, line = (WARNING, 2.5) if move.hits else (INK, 1.2)
    return Bar(at, CARD_WIDTH, CARD_HEIGHT, fill, edge, line, face_of(move.using, lang), ink)


def _lay_band(rank: Rank, n: int) -> None:
    """The nth band from the track. It breaks at a hole that no part of the split may end on."""
    scene, distance = rank.scene, CARD_HEIGHT / 2 + 5 + BAND * (n + 0.5)
    splits = [move for move in scene.moves if move.step.rest]
    rank.band_colour, ink = BAND_COLOURS[n % len(BAND_COLOURS)]
    spots = {move.target: _beside(scene, move.target, distance) for move in splits}
    for hole, at in spots.items():
        rank.signs[hole] = Bar(at, 36, 36, line=0, sign=face_of(splits[0].using, scene.lang), ink=ink)
        rank.band += [at, None]
    for a, b in dict.fromkeys(step for move in splits for step in pairwise(move.path)):
        if a in spots and b in spots and math.dist(spots[a], spots[b]) < 3 * distance:
            rank.band += [spots[a], spots[b], None]


def _row_beside(scene: Scene, hole: str, cards: int, taken: list[Point]) -> list[Point]:
    """Free places across the track from a hole: inside it, unless the row is much shorter outside."""
    rows = []
    for side in (-1, 1):
        row: list[Point] = []
        distance = 36
        while len(row) < cards:
            x, y = _beside(scene, hole, side * distance)
            if all(abs(x - a) > CARD_WIDTH + 2 or abs(y - b) > CARD_HEIGHT - 2 for a, b in taken + row):
                row.append((x, y))
            distance += 3
        rows.append((distance + 20 * side, row))
    return min(rows)[1]


def _beside(scene: Scene, hole: str, distance: float) -> Point:
    """To the left of the way that pieces go there; to its right if `distance` is negative."""
    at, graph = shape_of(scene).at, scene.board.graph
    ahead = [after for after, edge in graph.succ[hole].items() if edge["kind"] != "backward"]
    behind = [before for before, edge in graph.pred[hole].items() if edge["kind"] != "backward"]
    (ax, ay), (x, y), (bx, by) = at[behind[0] if behind else hole], at[hole], at[ahead[0] if ahead else hole]
    left = (by - ay, ax - bx) if (ax, ay) != (bx, by) else (0, -1)
    # A band runs straight beside a track that zigzags, clear of its outer holes.
    base = ((ax + 2 * x + bx) / 4, (ay + 2 * y + by) / 4) if ahead and behind and distance > 0 else (x, y)
    return toward(base, (base[0] + left[0], base[1] + left[1]), distance + math.dist(base, (x, y)))
