"""A board is a NetworkX graph; a BoardSpec is what a file says about it, and an Editor changes that."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar

import networkx as nx

from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, quote, within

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


K = TypeVar("K")
V = TypeVar("V")
_NEEDED = ("kind", "x", "y")  # of each node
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


class PlainBoardSpec(BoardSpec):
    """Each node has a `kind`, `x` and `y`, and may have a `colour`. An edge is `forward` unless it has a `kind`."""

    def __init__(self, game: str, drawn: nx.DiGraph[str]) -> None:
        if not drawn.is_directed():
            raise InvalidInput("undirected")
        self.game = self.name = game
        graph: nx.DiGraph[str] = nx.DiGraph(game=game)
        for name, node in drawn.nodes.items():
            with within(parsing.text(name, 60)):
                parsing.fields({key: node.get(key) for key in _NEEDED}, _NEEDED, _NEEDED)
                colour = node.get("colour") and parsing.colour(node["colour"])
                graph.add_node(name, **{**node, "colour": colour})
        graph.add_edges_from((a, b, {"kind": "forward", **edge}) for a, b, edge in drawn.edges(data=True))
        self._board = Board(graph)

    def board(self, players: tuple[str, ...] = ()) -> Board:
        return self._board

    def colours(self) -> tuple[str, ...]:
        """In the order of their start squares in the graph, which is the order of play."""
        return tuple(dict.fromkeys(filter(None, (self._board.colour[s] for s in self._board.squares("start")))))

    def faults(self) -> list[InvalidInput]:
        board = self._board
        found = [InvalidInput("few-colours")] * (len(self.colours()) < 2)
        for colour in self.colours():
            leading = board.distances(board.homes(colour))
            cut = [start for start in board.squares("start", colour) if start not in leading]
            found += [InvalidInput("cut-start", square=board.ids[start]) for start in cut]
        return found

    def stored(self) -> dict[str, Any]:
        return self._board.node_link()


class BoardSetting(NamedTuple):
    """A number to choose. `key` names it in the game's words, and `labels` its values, if digits will not do."""

    key: str
    values: Sequence[int]
    value: int
    board_with: Callable[[int], BoardSpec]
    labels: Sequence[str] = ()


class Editor:
    """Each change gives a new BoardSpec. With these defaults, a board can be opened and exported, but not changed."""

    def opened(self, board_spec: BoardSpec) -> BoardSpec:
        """The same board, in the form that is easiest to edit."""
        return board_spec

    def about(self, board_spec: BoardSpec) -> str:
        """The key of a sentence on how to edit it."""
        return "graph-about"

    def settings(self, board_spec: BoardSpec) -> list[BoardSetting]:
        return []

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        return board_spec

    def brushes(self, board_spec: BoardSpec) -> Sequence[str]:
        """What can be painted beside the colours; none if the board cannot be painted."""
        return ()

    def cells(self, board_spec: BoardSpec) -> Mapping[str, tuple[int, int]]:
        """Each place that can be painted, whether or not it holds a square."""
        return {}

    def painted(self, board_spec: BoardSpec, square: str, brush: str) -> BoardSpec:
        return board_spec

    def wiped(self, board_spec: BoardSpec) -> BoardSpec:
        return board_spec
