"""The Pegs & Marbles track: four numbers in a file or an editor, and their graph for each set of players."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations
from typing import Any

import networkx as nx

from explorer.engine import Board, BoardSpec, InvalidInput, limits, parsing, within
from explorer.engine.board import BoardSetting, Editor
from explorer.engine.lines import COMMON_KEYS, Line, read_sheet
from explorer.text import say

Homes = list[tuple[list[complex], list[complex]]]
# From the exit inward, the first five make the cross.
_CROSS = (0, -1, 1j, -1j, 1, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 2)
_ROW = (-0.5, -0.5 + 1j, -0.5 - 1j)


def lay_out(
    sides: int, holes: int, entry: int, exit_hole: int, marbles: int, corners: list[int]
) -> tuple[list[complex], Homes]:
    """The track, clockwise from the bottom right, then each seat's start and goal holes; neighbours are 1 apart."""
    # A triangle has no room for a goal near its corner, so three sides are bent into a hexagon.
    edges = 6 if sides == 3 else sides
    # A long track zigzags, which leaves each hole half as large again on the same screen.
    zigzag = sides * holes > 80 and holes % 2 == 0
    corner_room = 0.4 * zigzag
    length = sides * holes / edges * (0.62 if zigzag else 1) + 2 * corner_room
    radius = length / (2 * math.sin(math.pi / edges))
    points = [cmath.rect(radius, math.pi * (1 - 2 * n) / edges - math.pi / 2) for n in range(edges + 1)]
    ring, inward = [], []
    for n in range(sides * holes):
        edge, part = divmod(n * edges, sides * holes)
        along = points[edge + 1] - points[edge]
        inward.append(-1j * along / abs(along))
        gone = corner_room + (length - 2 * corner_room) * part / (sides * holes) if part else corner_room / 2
        spot = points[edge] + along * gone / length
        ring.append(spot + inward[-1] * (0.42 if n % 2 else -0.42) * zigzag)

    def homes(goal_way: int, start_way: int) -> Homes:
        def way(hole: int, choice: int) -> complex:
            centre = -ring[hole] / abs(ring[hole])
            return (inward[hole], centre, -centre)[choice] * 1.05

        found = []
        for corner in corners:
            out, up = way(corner + exit_hole, start_way), way(corner + entry, goal_way)
            depth = 3.2 if zigzag else 2.6
            starts = [
                ring[corner + exit_hole] + out * (depth + arm) for arm in (_ROW if marbles == 3 else _CROSS[:marbles])
            ]
            found.append((starts, [ring[corner + entry] + up * (n + 1.15) for n in range(marbles)]))
        return found

    def room(candidate: Homes) -> float:
        spots = [spot for starts, goals in candidate for spot in (*starts, *goals)]
        first = [*candidate[0][0], *candidate[0][1]]
        gaps = [abs(a - b) for a, b in combinations(spots, 2)] + [abs(a - b) for a in first for b in ring]
        return min(*gaps, 0.98)

    return ring, max((homes(*ways) for ways in ((0, 0), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2))), key=room)


RANGES = {"holes": (6, 200), "entry": (0, 199), "exit": (0, 199), "marbles": (1, 10)}
_KEYS = COMMON_KEYS | {key: key for key in RANGES}
_KEYS |= {"trous": "holes", "entree": "entry", "sortie": "exit", "billes": "marbles"}


@dataclass(frozen=True)
class Track(BoardSpec):
    """`holes` to a side; `entry` and `exit` are counted from a seat's corner."""

    holes: int
    entry: int
    exit: int
    marbles: int
    name: str = ""
    game = "pegs"
    fits_players = True

    def board(self, players: tuple[str, ...]) -> Board:
        return _board(self, players)

    def colours(self) -> tuple[str, ...]:
        return parsing.COLOURS

    def faults(self) -> list[InvalidInput]:
        beyond = [key for key in ("entry", "exit") if getattr(self, key) >= self.holes]
        found = [InvalidInput("off-side", last=self.holes - 1).at(field=key) for key in beyond]
        if not found:
            board = self.board(parsing.COLOURS[:2])
            for start in board.squares("start", "red"):
                reached = nx.descendants(board.graph, board.ids[start])
                cut = [board.ids[goal] for goal in board.squares("goal", "red") if board.ids[goal] not in reached]
                found += [InvalidInput("cut-finish", square=name) for name in cut]
        return found

    def warnings(self, lang: str) -> list[str]:
        holes = self.entry - self.exit + 1
        return [say("report-no-lap", lang, game=self.game, n=holes)] if holes > 0 else []

    def stored(self) -> dict[str, Any]:
        lines = ["version: 1", "game: pegs", *([f"name: {self.name}"] if self.name else [])]
        return {"file": "\n".join([*lines, *(f"{key}: {getattr(self, key)}" for key in RANGES), ""])}


@lru_cache(maxsize=32)
def _board(track: Track, players: tuple[str, ...]) -> Board:
    sides = 4 if len(players) == 2 else len(players)
    corners = [n * track.holes * (sides // len(players)) for n in range(len(players))]
    ring, homes = lay_out(sides, track.holes, track.entry, track.exit, track.marbles, corners)
    graph: nx.DiGraph[str] = nx.DiGraph(game="pegs", players=list(players), **{k: getattr(track, k) for k in RANGES})

    def add(name: str, kind: str, colour: str | None, spot: complex) -> None:
        graph.add_node(name, kind=kind, colour=colour, x=round(spot.real, 2), y=round(spot.imag, 2))

    for n, spot in enumerate(ring):
        add(f"t{n}", "track", None, spot)
    for n in range(len(ring)):
        graph.add_edge(f"t{n}", f"t{(n + 1) % len(ring)}", kind="forward")
        graph.add_edge(f"t{(n + 1) % len(ring)}", f"t{n}", kind="backward")
    for colour, corner, (starts, goals) in zip(players, corners, homes, strict=True):
        for n, spot in enumerate(starts, 1):
            add(f"{colour}-start{n}", "start", colour, spot)
            graph.add_edge(f"{colour}-start{n}", f"t{corner + track.exit}", kind="forward")
        before = f"t{corner + track.entry}"
        for n, spot in enumerate(goals, 1):
            add(f"{colour}-goal{n}", "goal", colour, spot)
            graph.add_edge(before, before := f"{colour}-goal{n}", kind="finish" if n == 1 else "lane")
    return Board(graph)


def _number(key: str, value: object) -> int:
    return parsing.whole(value, *RANGES[key])


def read_track(lines: list[Line]) -> Track:
    keys = _KEYS | {way: key for key in RANGES for way in parsing.spellings(f"track-{key}", "pegs")}
    sheet = read_sheet(lines, keys, is_no_title=lambda line: (line.setting() or ("", ""))[1].isdigit())
    numbers = []
    for key in RANGES:
        if key not in sheet.settings:
            raise InvalidInput("missing").at(field=key)
        numbers.append(sheet.get(key, partial(_number, key), 0))
    holes, entry, exit_hole, marbles = numbers
    track = Track(holes, entry, exit_hole, marbles, sheet.name())
    for fault in track.faults():
        raise fault.at(sheet.settings.get(fault.field, (None,))[0])
    return track


def _described(written: object, keys: tuple[str, ...]) -> list[list[str]]:
    """Nodes or edges, in a form that can be compared."""
    items = map(parsing.mapping, parsing.items(written, limits.EDGES))
    return sorted([str(item.get(key) or "") for key in keys] for item in items)


def read_graph(data: dict[str, Any]) -> Track:
    """A graph that we exported. Its numbers rebuild it; a graph edited away from them is refused."""
    with within("graph"):
        # GraphML has no lists, and NetworkX adds its defaults when it reads it.
        about = parsing.fields(
            data["graph"],
            ("game", "name", "version", "players", "node_default", "edge_default", *RANGES),
            ("players", *RANGES),
        )
        parsing.version(about.get("version", 1))
        holes, entry, exit_hole, marbles = (_number(key, about[key]) for key in RANGES)
        track = Track(holes, entry, exit_hole, marbles, parsing.text(about.get("name", ""), limits.NAME))
        track.require()
        seats = about["players"].split() if isinstance(about["players"], str) else about["players"]
        players = tuple(dict.fromkeys(map(parsing.colour, parsing.items(seats, 8))))
    if len(players) < 2:
        raise InvalidInput("few-colours")
    ours = track.board(players).node_link()
    for part, keys in (("nodes", ("id", "kind", "colour")), ("edges", ("source", "target", "kind"))):
        with within(part):
            if _described(data[part], keys) != _described(ours[part], keys):
                raise InvalidInput("edited-track")
    return track


def _span(key: str) -> range:
    low, high = RANGES[key]
    return range(low, high + 1)


def _with_holes(track: Track, holes: int) -> Track:
    """The entry and the exit stay on their side."""
    return replace(track, holes=holes, entry=min(track.entry, holes - 1), exit=min(track.exit, holes - 1))


class TrackEditor(Editor):
    def about(self, board_spec: BoardSpec) -> str:
        return "track-about"

    def settings(self, board_spec: BoardSpec) -> list[BoardSetting]:
        assert isinstance(board_spec, Track)
        track, side = board_spec, range(board_spec.holes)
        return [
            BoardSetting("track-holes", _span("holes"), track.holes, lambda n: _with_holes(track, n)),
            BoardSetting("track-entry", side, track.entry, lambda n: replace(track, entry=n)),
            BoardSetting("track-exit", side, track.exit, lambda n: replace(track, exit=n)),
            BoardSetting("track-marbles", _span("marbles"), track.marbles, lambda n: replace(track, marbles=n)),
        ]

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        assert isinstance(board_spec, Track)
        return replace(board_spec, name=name)
