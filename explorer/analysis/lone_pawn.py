"""A lone piece under best play, in a game that can tell: the turns that it needs, and its Markov chain."""

from __future__ import annotations

import networkx as nx

from explorer.analysis.jobs import Work, finish
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game, a_game
from explorer.engine.spec import spec_of


def expected_turns(game: Game) -> dict[str, float]:
    """From each square, for a piece of the player to move alone on the board, its finished pieces staying put."""
    return finish(expecting(a_game(game)))


def expecting(game: Game) -> Work[dict[str, float]]:
    if (solving := spec_of(game).lone_piece) is None:
        raise InvalidInput("no-lone-piece")
    return solving(game.rules, game.state)


def lone_chain(game: Game) -> nx.DiGraph[str]:
    """The same piece as a Markov chain. Each edge is one throw, with its exact `chance`; a finish leads to itself."""
    if (best_play := spec_of(a_game(game)).lone_play) is None:
        raise InvalidInput("no-lone-piece")
    chances = best_play(game.rules, game.state)
    chain: nx.DiGraph[str] = nx.DiGraph()
    chain.add_nodes_from((square, game.rules.board.graph.nodes[square]) for square in chances)
    chain.add_edges_from((a, b, {"chance": chance}) for a, ends in chances.items() for b, chance in ends.items())
    return chain
