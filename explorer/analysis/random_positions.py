"""Seeded positions in which the pieces are close enough for the rules to matter, or for two readings to part."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import networkx as nx

from explorer.analysis.jobs import Work
from explorer.engine.board import PRIVATE, Board
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import Move, Refusal
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions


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


TRIES = 3000


@dataclass(frozen=True)
class Difference:
    """The same position and roll or hand under each reading, and each one's answer; None means "you may pass"."""

    games: tuple[Game, Game]
    answers: tuple[Move | Refusal | None, Move | Refusal | None]


def _difference(one: Game, other: Game) -> Difference | None:
    for a, b in ((one, other), (other, one)):
        allowed = {(m.source, m.target, m.using): m for m in b.moves()}
        for move in a.moves():
            twin = allowed.get((move.source, move.target, move.using))
            if (twin is None or twin.hits != move.hits) and move.target in b.rules.board.index:
                answer = twin or b.ways(move.source, move.target, move.using)[0]
                return Difference((one, other), (move, answer) if a is one else (answer, move))
    if one.may_skip != other.may_skip:
        return Difference((one, other), (one.rules.refuse_skip(one.state), other.rules.refuse_skip(other.state)))
    return None


def searching(one: Rules, other: Rules, seed: int = 0) -> Work[Difference | None]:
    rng = Random(f"{seed}/readings")
    for n in range(TRIES):
        yield n / TRIES
        shared = {"pieces": random_position(one, rng, 1 + 3 * n // TRIES + n % 2).pieces, "turn": one.players[0]}
        chance = spec_of(one).teaching.to_compare(one, other, rng)
        try:
            a, b = (positions.read_position(positions.setting(rules) | shared | chance) for rules in (one, other))
        except InvalidInput:
            continue  # the position does not fit the other board
        if found := _difference(a, b):
            return found
    return None
