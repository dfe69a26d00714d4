"""Prove that a Sniggle graph is playable. Each check is close to linear in its size, whatever its shape."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

import networkx as nx

from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.parsing import COLOURS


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
