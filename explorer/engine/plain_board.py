"""The board of a game that gives nothing but its graph."""

from __future__ import annotations

from typing import Any

import networkx as nx

from explorer.engine import parsing
from explorer.engine.board import Board, BoardSpec
from explorer.engine.errors import InvalidInput, within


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


_NEEDED = ("kind", "x", "y")
