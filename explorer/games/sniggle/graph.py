"""A Sniggle board as any graph: how it is read from node-link data, and the proof that it is playable."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

import networkx as nx

from explorer.engine import Board, BoardSpec, InvalidInput, limits, parsing, quote, within
from explorer.engine.parsing import COLOURS

SQUARE_KINDS = ("start", "field", "gate", "lane", "finish")
EDGE_KINDS = ("forward", "sideways", "lane", "finish")


class SniggleBoardSpec(BoardSpec):
    """A Sniggle board, given as a picture or as a graph."""

    game = "sniggle"
    safe_kinds = ("field",)
    ending_kinds = ("gate",)
    route_faults = ("no-gate", *BoardSpec.route_faults)

    @property
    @abstractmethod
    def graph(self) -> nx.DiGraph[str]: ...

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
        self._graph = graph
        self.name = graph.graph.get("name", "")
        self.reconstruction = graph.graph.get("reconstruction", False)

    @property
    def graph(self) -> nx.DiGraph[str]:
        return self._graph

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


def faults(graph: nx.DiGraph[str]) -> list[InvalidInput]:
    if len(graph) > limits.SQUARES:
        return [InvalidInput("many-squares", n=len(graph), limit=limits.SQUARES)]
    return [fault for check in (_counts, _edges, _loops, _routes, _density) for fault in islice(check(graph), 20)]


def _of_kind(graph: nx.DiGraph[str], kind: str, colour: str | None = None) -> list[str]:
    return [name for name, node in graph.nodes.items() if node["kind"] == kind and colour in (None, node["colour"])]


def _leading_to(graph: nx.DiGraph[str], targets: Iterable[str]) -> set[str]:
    return {name for layer in nx.bfs_layers(graph.reverse(copy=False), list(targets)) for name in layer}


def _counts(graph: nx.DiGraph[str]) -> Iterator[InvalidInput]:
    starts, finishes = (
        Counter(graph.nodes[n]["colour"] for n in _of_kind(graph, kind)) for kind in ("start", "finish")
    )
    if len(starts) < 2:
        yield InvalidInput("few-colours")
    for colour in COLOURS:
        if starts[colour] != finishes[colour]:
            square = _of_kind(graph, "start" if starts[colour] > finishes[colour] else "finish", colour)[-1]
            yield InvalidInput(
                "unmatched", colour=colour, starts=starts[colour], finishes=finishes[colour], square=square
            )
        elif starts[colour] > limits.PAWNS:
            yield InvalidInput("many-pawns", colour=colour, limit=limits.PAWNS)


def _edges(graph: nx.DiGraph[str]) -> Iterator[InvalidInput]:
    for source, target in graph.edges:
        if graph.nodes[source]["kind"] == "finish" or graph.nodes[target]["kind"] == "start":
            yield InvalidInput("edge", square=source, target=target)


def _loops(graph: nx.DiGraph[str]) -> Iterator[InvalidInput]:
    """Two-way sideways edges must form trees; with each tree shrunk to a point, no cycle may be left."""
    rows = nx.utils.UnionFind(graph)
    others = []
    sideways = {pair for pair, edge in graph.edges.items() if edge["kind"] == "sideways"}
    for source, target in graph.edges:
        if source == target or not {(source, target), (target, source)} <= sideways:
            others.append((source, target))
        elif source < target:
            if rows[source] == rows[target]:
                yield InvalidInput("loop", square=source)
                return
            rows.union(source, target)
    shrunk: nx.DiGraph[str] = nx.DiGraph()
    shrunk.add_edges_from((rows[source], rows[target]) for source, target in others)
    for tangle in nx.strongly_connected_components(shrunk):
        if not shrunk.subgraph(tangle).number_of_edges():
            continue
        # Of the edges on a loop, the one that goes furthest down the board is the likely slip.
        inside = [pair for pair in others if rows[pair[0]] in tangle and rows[pair[1]] in tangle]
        lowest = min(inside, key=lambda pair: graph.nodes[pair[1]]["y"] - graph.nodes[pair[0]]["y"])
        yield InvalidInput("loop", square=lowest[0])
        return


def _routes(graph: nx.DiGraph[str]) -> Iterator[InvalidInput]:
    starts, finishes, gates = (_of_kind(graph, kind) for kind in ("start", "finish", "gate"))
    reached = {name for layer in nx.bfs_layers(graph, starts) for name in layer}
    if starts and not reached.intersection(gates):
        yield InvalidInput("no-gate", **({"square": gates[0]} if gates else {}))
        return
    without_gate = graph.subgraph(set(graph) - set(gates))
    shortcuts = _leading_to(without_gate, finishes)
    alive = _leading_to(graph, finishes)
    stuck = set()
    for colour in COLOURS:
        homes = _of_kind(graph, "finish", colour)
        for home in homes[: limits.PAWNS]:
            leading = nx.ancestors(graph, home) if home in reached else set()
            if not leading:
                yield InvalidInput("cut-finish", square=home)
            # Outside the lanes, S19 cannot steer a pawn away from a finish that it would later need.
            stuck |= {(name, colour) for name in reached - leading if leading and _may_hold(graph, name, colour)}
    for start in starts:
        if start in shortcuts:
            yield InvalidInput("shortcut", square=start)
    dead = [name for name in graph if name not in alive]
    for name in dead:
        yield InvalidInput("cut-start" if name in starts else "dead-end", square=name)
    for name, colour in sorted(stuck):
        if name in alive and graph.nodes[name]["kind"] != "gate":
            yield InvalidInput("cut-off", square=name, colour=colour)


def _may_hold(graph: nx.DiGraph[str], name: str, colour: str) -> bool:
    node = graph.nodes[name]
    return bool(node["kind"] == "field" or (node["kind"] == "start" and node["colour"] == colour))


def _density(graph: nx.DiGraph[str]) -> Iterator[InvalidInput]:
    """Bound what one die can reach, so that listing the pairs of moves stays quick."""
    walks = {name: 1 << n for n, name in enumerate(graph)}
    for _ in range(6):
        longer = dict.fromkeys(graph, 0)
        for source, target in graph.edges:
            longer[source] |= walks[target]
        walks = longer
        for name, squares in walks.items():
            if squares.bit_count() > limits.REACH:
                yield InvalidInput("dense", square=name, limit=limits.REACH)
                return
