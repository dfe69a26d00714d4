"""The Pegs & Marbles board: a ring of numbered holes, with each colour's start area and goal."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from explorer.draw import shapes
from explorer.draw.look import BARK, HOLE, Example, PlainLook, Sketch, Tile, hole, spots_of
from explorer.draw.shapes import INK, PAINTS, UNIT, Gaps, Geometry, Point, around, circle, hull, line
from explorer.engine import Board, Refusal
from explorer.engine.moves import Tried
from explorer.text import LANGUAGES, say

PADDING = 7  # at each end of a word
FELT, TRACK, HOLE_FLOOR, FIGURES = "#1f5c4a", "#f6e7c1", "#e2c88f", "#5b3c14"
CLOCKWISE = (
    '<path d="M-30 22A37 37 0 1 1 30 22" fill="none" stroke="{0}" stroke-width="5"/>'
    '<path d="M20 14L40 27L22 35Z" fill="{0}"/>'
)
CHEVRON = '<path d="M-5-8L4 0L-5 8" fill="none" stroke="{}" stroke-width="4"/>'


class PegsLook(PlainLook):
    examples = (
        Example("P6", "", "", "A", "start t8", "start t8", other_draw="5"),
        Example("P8", "t10", "", "3", "t10 t13", "t10 t14"),
        Example("P11", "t9", "", "8", "t9 t1", "t9 t17"),
        Example("P12", "t8 t13", "", "9", "t8 t12 t13 t18", "t8 t17"),
        Example("P14", "t10", "t12", "2", "t10 t12", "t10 t13", other_draw="3", refused=False),
        Example("P13", "t10", "t14", "joker", "t10 t14", "t10 t12"),
        Example("P16", "t2", "", "3", "t2 goal2", "t2 t5"),
        Example("P15", "t3 goal3 goal4 goal5", "", "2", "t3 goal2", "t3 goal2", other_draw="3"),
    )

    def geometry(self, board: Board, gaps: Gaps) -> Geometry:
        return Geometry(spots_of(board, gaps), UNIT, 36, round_holes=True)

    def sketch(self, board: Board, shape: Geometry) -> Sketch:
        marked, tiles = _marked_holes(board), []
        for name, colour in zip(board.ids, board.colour, strict=True):
            if colour:
                tiles.append(hole(name, colour))
            else:
                paint = PAINTS.get(marked.get(name, ""))
                tiles.append(Tile(name, 36, paint.tint if paint else TRACK, paint.fill if paint else BARK, name))
        return Sketch(around(shape.at.values(), shape.margin - 3), FELT, BARK, tiles)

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
                parts += [circle(at, 18.5, "#fff", INK) if paper else circle(at, 13, HOLE), _sign(at, colour, paper)]
                continue
            paint = PAINTS.get(marked.get(name, ""))
            floor, rim = (paint.tint, paint.fill) if paint else ("#fff", INK) if paper else (HOLE_FLOOR, BARK)
            parts.append(circle(at, 18.5 if paint or paper else 17, floor, rim, 4 if paint else 1.5))
            parts.append(shapes.text(at, name, 14.5 if len(name) < 4 else 11, FIGURES, 'letter-spacing="-.5"'))
        if radius := _arrow_radius(board, shape):
            parts.append(shapes.placed(shape.centre, CLOCKWISE.format(arrows), round(radius / 42, 2)))
        return "".join(parts)

    def names(self, board: Board, shape: Geometry, lang: str) -> str:
        parts = []
        for pill in _pills(board, shape, lang):
            parts.append(shapes.box(pill.at, pill.width, pill.height, PAINTS[pill.colour].tint, rx=9))
            # Fonts differ in width, so the word is fitted to its pill.
            fitted = f'textLength="{pill.width - 2 * PADDING:.0f}" lengthAdjust="spacingAndGlyphs"'
            parts.append(shapes.text(pill.at, pill.word, pill.height - 8, INK, fitted))
        return "".join(parts)

    def forbidden_step(self, board: Board, no: Refusal, tried: Tried) -> tuple[str, str] | None:
        """The step along the track from the marble's own entry."""
        if no.reason not in ("past-entry", "could-turn-in"):
            return None
        entry = _exit_and_entry(board, no.facts["colour"])[1]
        return entry, tried.path[tried.path.index(entry) + 1]


class Pill(NamedTuple):
    """A word on a patch of its colour."""

    at: Point
    width: float
    height: float
    word: str
    colour: str

    def distance(self, point: Point) -> float:
        across, down = abs(point[0] - self.at[0]) - self.width / 2, abs(point[1] - self.at[1]) - self.height / 2
        return math.hypot(max(0, across), max(0, down))

    def overlaps(self, other: "Pill") -> bool:
        return self._replace(width=self.width + other.width, height=self.height + other.height).distance(other.at) < 5


@lru_cache(maxsize=32)
def _pills(board: Board, shape: Geometry, lang: str) -> list[Pill]:
    """Each colour's start and goal, and its exit and entry. A word is left out unless every colour has room for it."""
    taken = list(shape.at.values())
    for colour in _colours(board):
        start, exit_hole = _release_arrow(board, shape, colour)
        taken.append(shapes.toward(exit_hole, start, 30))
    pills: list[Pill] = []
    for part in ("goal", "start", "exit", "entry"):
        for size in (max(15, min(22, shape.width / 42)) if part in ("goal", "start") else 15, 13):
            if found := _for_each_colour(board, shape, part, size, lang, taken, pills):
                pills += found
                break
    return pills


def _for_each_colour(
    board: Board, shape: Geometry, part: str, size: float, lang: str, taken: list[Point], others: list[Pill]
) -> list[Pill]:
    word, found = say(f"name-{part}", lang, game=board.game), list[Pill]()
    width = (0.68 if word.isupper() else 0.56) * size * len(word) + 2 * PADDING
    felt = around(shape.at.values(), shape.margin - 10)
    for colour in _colours(board):
        exit_hole, entry = _exit_and_entry(board, colour)
        holes = {"exit": [exit_hole], "entry": [entry]}.get(part) or _holes(board, part, colour)[::-1]
        places = _places_beside(Pill((0, 0), width, size + 8, word, colour), [shape.at[name] for name in holes])
        for pill in places:
            clear = all(pill.distance(at) > 22 for at in taken) and not any(map(pill.overlaps, others + found))
            if clear and _lies_within(pill, felt):
                found.append(pill)
                break
        else:
            return []
    return found


def _places_beside(pill: Pill, holes: list[Point]) -> Iterator[Pill]:
    """Those straight above, below or beside a hole come first."""
    across, down = pill.width / 2 + 25, pill.height / 2 + 25
    for slide in (0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.1, -1.1, 1.3, -1.3):
        for x, y in holes:
            for dx, dy in ((slide, 1), (slide, -1), (1, slide), (-1, slide), (slide, 1.4), (slide, -1.4)):
                yield pill._replace(at=(x + dx * across, y + dy * down))


def _lies_within(pill: Pill, outline: list[Point]) -> bool:
    x, y = pill.at
    corners = [(x + dx * pill.width / 2, y + dy * pill.height / 2) for dx in (1, -1) for dy in (1, -1)]
    return not set(corners) & set(hull(outline + corners))


def _all_pills(board: Board, shape: Geometry) -> list[Pill]:
    """The artwork is the same in every language, so it keeps clear of the words of each."""
    return [pill for lang in LANGUAGES for pill in _pills(board, shape, lang)]


def _arrow_radius(board: Board, shape: Geometry) -> float:
    """Of the round arrow in the middle; 0 if it has no room."""
    room = [math.dist(at, shape.centre) - 22 for at in shape.at.values()]
    room += [pill.distance(shape.centre) for pill in _all_pills(board, shape)]
    radius = min(90, 0.8 * min(room))
    return radius if radius > 24 else 0


def _chevrons(board: Board, shape: Geometry, stroke: str) -> list[str]:
    """The direction of play, along the inside of the track's straight parts."""
    ring, parts, pills = _ring(board, shape), [], _all_pills(board, shape)
    homes = [shape.at[name] for name, colour in zip(board.ids, board.colour, strict=True) if colour]
    homes += [shapes.toward(*_release_arrow(board, shape, colour), 30) for colour in _colours(board)]
    for n in range(1, len(ring), 2):
        before, after = ring[n - 2], ring[(n + 2) % len(ring)]
        straight = math.dist(before, ring[n]) + math.dist(ring[n], after) < 1.002 * math.dist(before, after)
        at = shapes.toward(ring[n], (ring[n][0] - after[1] + before[1], ring[n][1] + after[0] - before[0]), 40)
        if not straight or any(math.dist(at, other) < 38 for other in ring + homes):
            continue
        if all(pill.distance(at) > 12 for pill in pills):
            parts.append(shapes.placed(at, CHEVRON.format(stroke), 1, shapes.heading(before, after)))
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
    entry = shape.at[_exit_and_entry(board, colour)[1]]
    arms = [[starts[0], start] for start in starts] + [[entry, *goals]]
    parts = [line(arm, stroke, width) for stroke, width in ((paint.fill, 44), (paint.tint, 38)) for arm in arms]
    nearest, exit_hole = _release_arrow(board, shape, colour)
    parts.append(shapes.arrow([shapes.toward(nearest, exit_hole, 22), exit_hole], paint.tint, 4, 23))
    return "".join(parts)


def _release_arrow(board: Board, shape: Geometry, colour: str) -> tuple[Point, Point]:
    """From the nearest start hole to the exit hole."""
    exit_hole = shape.at[_exit_and_entry(board, colour)[0]]
    starts = [shape.at[name] for name in _holes(board, "start", colour)]
    return min(starts, key=lambda at: math.dist(at, exit_hole)), exit_hole
