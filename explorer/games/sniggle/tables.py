"""What the graph alone decides, compiled once: where a die leads (S14 to S17), and which finishes lie ahead."""

from functools import lru_cache

import networkx as nx

from explorer.engine.board import Board, Lazy

DICE = range(1, 7)
Path = tuple[int, ...]


class Tables:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.paths: Lazy[int, list[dict[int, Path]]] = Lazy(self._paths)
        self.named_paths = Lazy(self._named_paths)
        self.ahead: Lazy[int, dict[int, int]] = Lazy(self._ahead, 200)
        self.finishes: Lazy[int, list[int]] = Lazy(lambda s: [f for f in self.ahead[s] if board.kind[f] == "finish"])

    def _paths(self, source: int) -> list[dict[int, Path]]:
        """For each die, one path to each square that it reaches."""
        found: list[dict[int, Path]] = [{source: (source,)}]
        # Only the square just left is forbidden (S15), so two ways in to a square are enough to open every way out.
        ends: dict[int, list[Path]] = {source: [(source,)]}
        for _ in DICE:
            longer: dict[int, list[Path]] = {}
            for square, paths in ends.items():
                for after, _kind in self.board.edges[square]:
                    path = next((path for path in paths if len(path) < 2 or path[-2] != after), None)
                    if path and len(longer.setdefault(after, [])) < 2:
                        longer[after].append((*path, after))
            ends = longer
            found.append({square: paths[0] for square, paths in ends.items()})
        return found

    def _named_paths(self, source: int) -> list[dict[int, tuple[str, ...]]]:
        ids = self.board.ids
        return [{end: tuple(ids[s] for s in path) for end, path in paths.items()} for paths in self.paths[source]]

    def _ahead(self, source: int) -> dict[int, int]:
        """The fewest steps to each square that `source` leads to."""
        steps = nx.single_source_shortest_path_length(self.board.graph, self.board.ids[source])
        return {self.board.index[name]: n for name, n in steps.items()}


tables_of = lru_cache(maxsize=16)(Tables)
