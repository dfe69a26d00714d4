"""A Sniggle board as any graph, read from node-link data."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import networkx as nx

from explorer.engine import limits, parsing
from explorer.engine.board import Board, BoardSpec
from explorer.engine.errors import InvalidInput, quote, within
from explorer.games.sniggle.check import faults

SQUARE_KINDS = ("start", "field", "gate", "lane", "finish")
EDGE_KINDS = ("forward", "sideways", "lane", "finish")


class SniggleBoardSpec(BoardSpec):
    """A Sniggle board, given as a picture or as a graph."""

    graph: nx.DiGraph[str]
    game = "sniggle"
    safe_kinds = ("field",)
    ending_kinds = ("gate",)
    route_faults = ("no-gate", *BoardSpec.route_faults)

    def line_of(self, square: str) -> int | None:
        return None

    @cached_property
    def _board(self) -> Board:
        return Board(self.graph)

    @cached_property
    def _faults(self) -> list[InvalidInput]:
        return [f.at(self.line_of(f.facts["square"])) if "square" in f.facts else f for f in faults(self.graph)]

    def board(self, players: tuple[str, ...] = ()) -> Board:
        return self._board

    def faults(self) -> list[InvalidInput]:
        return [InvalidInput(fault.key, **fault.facts).at(fault.line) for fault in self._faults]

    def colours(self) -> tuple[str, ...]:
        return tuple(colour for colour in parsing.COLOURS if self._board.squares("start", colour))


class GraphBoardSpec(SniggleBoardSpec):
    """A Sniggle board given as a graph of any shape."""

    def __init__(self, graph: nx.DiGraph[str]) -> None:
        self.graph = graph
        self.name = graph.graph.get("name", "")
        self.reconstruction = graph.graph.get("reconstruction", False)

    def stored(self) -> dict[str, Any]:
        return self._board.node_link()


def _coordinate(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= 10**6:
        raise InvalidInput("coordinate", value=quote(value), limit=10**6)
    return value


def _identifier(value: object) -> str:
    if not (name := parsing.text(str(value) if isinstance(value, int) else value, limits.NAME)):
        raise InvalidInput("missing")
    return name


def _known(written: object, keys: tuple[str, ...], required: tuple[str, ...]) -> dict[str, Any]:
    """Graph tools add keys of their own, so only a near miss of one of ours is an error."""
    ours = {
        k: v
        for k, v in parsing.mapping(written).items()
        if k in keys or parsing.nearest(parsing.fold(str(k)), keys, 0.75)
    }
    return parsing.fields({key: value for key, value in ours.items() if value != ""}, keys, required)


def _read_square(written: object) -> tuple[str, dict[str, Any]]:
    node = _known(written, ("id", "kind", "colour", "x", "y", "order"), ("id", "kind", "x", "y"))
    with within("id"):
        name = _identifier(node["id"])
    with within(name):
        kind = parsing.one_of(node["kind"], SQUARE_KINDS)
        for key in {"start": ("colour", "order"), "finish": ("colour",)}.get(kind, ()):
            if key not in node:
                raise InvalidInput("missing").at(field=key)
        square = {"kind": kind, "colour": parsing.colour(node["colour"]) if "colour" in node else None}
        return name, square | {key: _coordinate(node[key]) for key in ("x", "y", "order") if key in node}


def read_graph(data: dict[str, Any]) -> GraphBoardSpec:
    graph: nx.DiGraph[str] = nx.DiGraph(game="sniggle")
    with within("graph"):
        about = _known(data["graph"], ("game", "name", "version", "reconstruction"), ())
        parsing.version(about.get("version", 1))
        if "name" in about:
            graph.graph["name"] = parsing.text(about["name"], limits.NAME)
        if parsing.flag(about.get("reconstruction", False)):
            graph.graph["reconstruction"] = True
    with within("nodes"):
        for name, square in map(_read_square, parsing.items(data["nodes"], limits.SQUARES)):
            if name in graph:
                raise InvalidInput("twice", value=name)
            graph.add_node(name, **square)
    with within("edges"):
        for written in parsing.items(data["edges"], limits.EDGES):
            edge = _known(written, ("source", "target", "kind"), ("source", "target"))
            source, target = _identifier(edge["source"]), _identifier(edge["target"])
            for name in (source, target):
                if name not in graph:
                    raise InvalidInput("square", value=name)
            with within(f"{source} → {target}.kind"):
                graph.add_edge(source, target, kind=parsing.one_of(edge.get("kind", ""), EDGE_KINDS))
    return GraphBoardSpec(graph)
