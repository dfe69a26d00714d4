"""Seeded positions in which the pieces are close enough for the rules to matter."""

from functools import lru_cache
from random import Random

import networkx as nx

from explorer.engine.board import PRIVATE, Board
from explorer.engine.game import Game
from explorer.engine.rules import Rules


@lru_cache(maxsize=2048)
def around(board: Board, square: int, radius: int) -> list[int]:
    near = nx.single_source_shortest_path_length(board.graph.to_undirected(as_view=True), board.ids[square], radius)
    return sorted(board.index[name] for name in near)


def random_position(rules: Rules, rng: Random, most: int = 3) -> Game:
    """A possible, unfinished position, the first seat to move, with up to `most` pieces of a colour in the open."""
    board = rules.board
    homes = [board.homes(colour) for colour in rules.players]
    late = [square for kind in rules.board_spec.ending_kinds for square in board.squares(kind)]
    while True:
        ending = rng.random() < 0.5
        spots = [*homes[0], *late] if ending else rng.choice([rules.starts[0], range(len(board.ids))])
        near = around(board, rng.choice(spots), rng.randint(3, 9))
        free = [square for square in near if board.kind[square] not in PRIVATE]
        rng.shuffle(free)
        where: list[int] = []
        for seat, starts in enumerate(rules.starts):
            friend = rules.side[seat] == rules.side[0]
            out = min(len(free), len(starts), rng.randint(seat == 0 and rng.random() < 0.9, most))
            left = len(starts) - out
            done = rng.choice([left, left, rng.randint(0, left)]) if ending and friend else 0
            # A goal is mostly filled from its far end.
            home = (
                homes[seat][::-1][:done]
                if rng.random() < 0.5 and board.kind[homes[seat][0]] == "goal"
                else rng.sample(homes[seat], done)
            )
            squares = [free.pop() for _ in range(out)] + home
            where += squares + starts[len(squares) :]
        state = rules.make_state(where, 0, {})
        if state.winner < 0 and not rules.impossible(state):
            return Game(rules, state)
