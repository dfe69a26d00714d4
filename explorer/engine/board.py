"""A board is a NetworkX graph; a BoardSpec is what a file says about it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, TypeVar

import networkx as nx

from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, quote
from explorer.engine.squares import Square, squares_of

K = TypeVar("K")
V = TypeVar("V")
PRIVATE = ("start", "finish", "goal")
"""The kinds of square that only their own colour may stand on."""


class Lazy(dict[K, V]):
    """A dict that works out each entry when it is first needed, and empties itself when it has `most`."""

    def __init__(self, compile_entry: Callable[[K], V], most: int = 50_000) -> None:
        self.compile_entry, self.most = compile_entry, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self.most:
            self.clear()
        value = self[key] = self.compile_entry(key)
        return value


class Board:
    """The graph, with its squares numbered so that the rules can work on small integers."""

    def __init__(self, graph: nx.DiGraph[str]) -> None:
        self.graph: nx.DiGraph[str] = nx.freeze(graph)
        self.game: str = graph.graph["game"]
        self.ids = list(graph)
        self.index = {name: square for square, name in enumerate(self.ids)}
        self.kind: list[str] = [graph.nodes[name]["kind"] for name in self.ids]
        self.colour: list[str | None] = [graph.nodes[name]["colour"] for name in self.ids]
        self.xy: list[tuple[float, float]] = [(graph.nodes[name]["x"], graph.nodes[name]["y"]) for name in self.ids]
        self.edges: list[list[tuple[int, str]]] = [
            [(self.index[after], edge["kind"]) for after, edge in graph[name].items()] for name in self.ids
        ]
        self._folded = {parsing.fold(name): square for square, name in enumerate(self.ids)}
        self._of_kind = Lazy(self._find)

    def square(self, name: object) -> int:
        if isinstance(name, str):
            square = self.index.get(name, self._folded.get(parsing.fold(name[:200])))
            if square is None:  # our own sentences say "right 3"
                square = self._folded.get(parsing.fold(re.sub(r"\s", "", name[:200])))
            if square is not None:
                return square
        raise InvalidInput("square", value=quote(name))

    def is_start(self, name: str) -> bool:
        return self.kind[self.index[name]] == "start"

    def squares(self, kind: str, colour: str | None = None) -> list[int]:
        return list(self._of_kind[kind, colour])

    def _find(self, wanted: tuple[str, str | None]) -> list[int]:
        kind, colour = wanted
        return [s for s, k in enumerate(self.kind) if k == kind and colour in (None, self.colour[s])]

    @cached_property
    def places(self) -> list[Square]:
        """The Square object for each square's number."""
        # A square is equal only to itself, so two threads that ask at once must be given the same ones.
        squares: list[Square] = vars(self).setdefault("places", squares_of(self.graph))
        return squares

    @cached_property
    def onward(self) -> nx.DiGraph[int]:
        """The numbered squares, without the edges that go backward."""
        graph: nx.DiGraph[int] = nx.DiGraph()
        graph.add_nodes_from(range(len(self.ids)))
        graph.add_edges_from((a, b) for a, edges in enumerate(self.edges) for b, kind in edges if kind != "backward")
        return graph

    def distances(self, targets: list[int]) -> dict[int, int]:
        """The fewest steps to any of `targets`, from each square that leads there."""
        layers = nx.bfs_layers(self.onward.reverse(copy=False), targets)
        return {square: steps for steps, layer in enumerate(layers) for square in layer}

    def gaps(self, target: int) -> dict[int, int]:
        """How far each square is from `target`, whichever way the edges point."""
        layers = nx.bfs_layers(self._either_way, [target])
        return {square: steps for steps, layer in enumerate(layers) for square in layer}

    @cached_property
    def _either_way(self) -> nx.Graph[int]:
        return self.onward.to_undirected()

    def homes(self, colour: str) -> list[int]:
        """Where this colour's pieces finish."""
        return self.squares("finish", colour) or self.squares("goal", colour)

    def node_link(self) -> dict[str, Any]:
        return dict(nx.node_link_data(self.graph, edges="edges"))


class BoardSpec(ABC):
    """The description of a board, from which its graph is built for a given set of players."""

    game: str
    name: str
    reconstruction: bool = False
    fits_players: ClassVar[bool] = False  # whether its graph is built anew for each number of players
    safe_kinds: ClassVar[tuple[str, ...]] = ("goal",)  # a piece on such a square of its own colour cannot be hit
    ending_kinds: ClassVar[tuple[str, ...]] = ()  # beside the finish, where pieces gather at the end of a game
    # The faults that spoil a whole game, but leave the rules able to answer for a position.
    route_faults: ClassVar[tuple[str, ...]] = ("shortcut", "cut-finish", "cut-start", "cut-off", "dead-end")

    @abstractmethod
    def board(self, players: tuple[str, ...]) -> Board: ...

    @abstractmethod
    def colours(self) -> tuple[str, ...]:
        """The colours that can play on it."""

    @abstractmethod
    def faults(self) -> list[InvalidInput]:
        """Whatever makes it unplayable."""

    def warnings(self, lang: str) -> list[str]:
        """Whatever is playable, but probably not meant."""
        return []

    def require(self, playable: bool = True) -> BoardSpec:
        """Raise the first fault. A dead end spoils a game, but the rules can still answer for a position."""
        for fault in self.faults():
            if playable or fault.key not in self.route_faults:
                raise fault
        return self

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """The whole board, as it travels inside a saved game: {"file": text}, or node-link data."""

    def grid(self) -> list[list[str]]:
        """The rows that a spreadsheet shows below its settings."""
        return []
