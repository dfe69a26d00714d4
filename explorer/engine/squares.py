"""A square as the laws see it, and the ways that the graph offers from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

import networkx as nx

Path = tuple["Square", ...]
"""The squares of a move, from its first to its last."""


class Square:
    """A node of the board's graph. Two squares are equal only if they are the same."""

    def __init__(self, graph: nx.DiGraph[str], name: str, number: int) -> None:
        node = graph.nodes[name]
        self.name, self.number = name, number
        self.kind: str = node["kind"]
        self.colour: str | None = node["colour"]
        self.order: float = node.get("order", number)
        self.edges: dict[Square, str] = {}  # each square one step away, and the kind of that step
        self.previous: list[Square] = []  # the squares from which one step onward leads here

    def __repr__(self) -> str:
        return self.name

    def next(self, backward: bool = False) -> list[Square]:
        """The squares one step onward; or one step along a `backward` edge."""
        return [square for square, kind in self.edges.items() if (kind == "backward") == backward]

    def paths(self, steps: int) -> dict[Square, Path]:
        """One path of exactly so many steps to each square that has one; backward if `steps` is negative.

        Where there is a choice, it is a path that never returns to the square just left.
        """
        return _paths(self, steps)

    def steps_to(self, other: Square) -> int | None:
        """The fewest steps onward to `other`, or None if there is no way."""
        return _steps_from(self).get(other)

    def leads_to(self, other: Square) -> bool:
        return other in _steps_from(self)


def squares_of(graph: nx.DiGraph[str]) -> list[Square]:
    squares = {name: Square(graph, name, number) for number, name in enumerate(graph)}
    for source, target, edge in graph.edges(data=True):
        squares[source].edges[squares[target]] = edge["kind"]
        if edge["kind"] != "backward":
            squares[target].previous.append(squares[source])
    return list(squares.values())


def steps_back(path: Path) -> bool:
    """Whether a step of this path returns to the square just left."""
    return any(path[n] == path[n + 2] for n in range(len(path) - 2))


def kinds_of_step(path: Path) -> set[str]:
    return {path[n].edges[path[n + 1]] for n in range(len(path) - 1)}


def each_leads_to_its_own(squares: Iterable[Square], ends: Iterable[Square]) -> bool:
    """Whether each of `squares` leads to one of `ends`, a different one for each."""
    return _matched(frozenset(squares), frozenset(ends))


@lru_cache(maxsize=20_000)
def _matched(squares: frozenset[Square], ends: frozenset[Square]) -> bool:
    pairs: nx.Graph[Square | int] = nx.Graph()
    pairs.add_nodes_from(squares)
    pairs.add_edges_from((square, end.number) for square in squares for end in ends if square.leads_to(end))
    return squares <= nx.bipartite.hopcroft_karp_matching(pairs, squares).keys()


@lru_cache(maxsize=10_000)
def _paths(source: Square, steps: int) -> dict[Square, Path]:
    # A board may have very many paths, but two ways in to a square are enough to open every way on from it.
    paths: list[Path] = [(source,)]
    for _ in range(abs(steps)):
        longer = [(*path, square) for path in paths for square in path[-1].next(backward=steps < 0)]
        ways_in: dict[Square, dict[Square, Path]] = defaultdict(dict)
        for path in sorted(longer, key=steps_back):
            if len(ways_in[path[-1]]) < 2:
                ways_in[path[-1]].setdefault(path[-2], path)
        paths = [path for ways in ways_in.values() for path in ways.values()]
    found: dict[Square, Path] = {}
    for path in paths:
        found.setdefault(path[-1], path)
    return found


@lru_cache(maxsize=400)
def _steps_from(source: Square) -> dict[Square, int]:
    steps, waiting = {source: 0}, [source]
    for square in waiting:
        for after in square.next():
            if after not in steps:
                steps[after] = steps[square] + 1
                waiting.append(after)
    return steps
