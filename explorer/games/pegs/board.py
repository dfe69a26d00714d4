"""The Pegs & Marbles track: four numbers in a file, and the graph that they give for each set of players."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import networkx as nx

from explorer.engine import limits, parsing
from explorer.engine.board import Board, BoardSpec
from explorer.engine.errors import InvalidInput, within
from explorer.engine.lines import COMMON_KEYS, Line, read_sheet
from explorer.games.pegs.layout import lay_out
from explorer.text import say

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
        with within(key, sheet.settings[key][0]):
            numbers.append(_number(key, sheet.settings[key][1]))
    holes, entry, exit_hole, marbles = numbers
    track = Track(holes, entry, exit_hole, marbles, sheet.name())
    for fault in track.faults():
        raise fault.at(sheet.settings.get(fault.field, (None,))[0])
    return track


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
            theirs, built = (
                sorted(
                    [str(parsing.mapping(item).get(key) or "") for key in keys]
                    for item in parsing.items(d[part], limits.EDGES)
                )
                for d in (data, ours)
            )
            if theirs != built:
                raise InvalidInput("edited-track")
    return track
