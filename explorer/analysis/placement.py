"""Positions that are made up: with a piece put on a square, at random, or so that two readings part."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import networkx as nx

from explorer.analysis.jobs import Work
from explorer.engine import PRIVATE, Board, Game, InvalidInput, Move, Refusal, Rules, State, spec_of
from explorer.engine.laws import Action, Attempt
from explorer.files import positions


def is_ours(rules: Rules, state: State, square: int) -> bool:
    """Whether a piece of the player's side stands there."""
    return square in state.at and rules.side[rules.seat[state.at[square]]] == rules.side[state.turn]


def _spares(rules: Rules, state: State) -> list[int]:
    """The pieces that the player's side still has in play. First come those whose leaving would change least."""
    board = rules.board
    team = [piece for seat in rules.team[state.turn] for piece in rules.pieces[seat]]
    playing = [piece for piece in team if state.where[piece] not in board.homes(rules.colour_of(piece))]

    def missed(piece: int) -> tuple[bool, bool]:
        square = state.where[piece]
        return board.kind[square] != "start", board.colour[square] == rules.colour_of(piece)

    return sorted(playing or team, key=missed)


def _arrival(rules: Rules, state: State, piece: int, square: int) -> Attempt:
    """A move to this square, however far away it is."""
    referee = rules.referee(state)
    return referee.attempt(referee.piece(piece), rules.board.places[square], rules.kit.faces[0], Action("arrive"))


def why_barred(rules: Rules, state: State, square: int) -> Refusal | None:
    """The rule that lets none of the player's pieces stop on this square, whatever the roll or card."""
    referee, refusals = rules.referee(state), []
    for piece in _spares(rules, state):
        move = _arrival(rules, state, piece, square)
        objections = [(law, no) for law, ask in rules.law_index.checks["check_landing"] if (no := ask(referee, move))]
        if not objections:
            return None
        refusals.append(rules.refusal("check_landing", move, objections))
    return refusals[0]


def can_stand(rules: Rules, state: State, square: int) -> bool:
    """Whether a piece of the player's side is on this square, or could land there."""
    if is_ours(rules, state, square):
        return True
    board, side = rules.board, rules.sides[rules.side[state.turn]]
    if board.kind[square] == "start" or (board.kind[square] in PRIVATE and board.colour[square] not in side):
        return False
    return why_barred(rules, state, square) is None


def _vacated(rules: Rules, state: State, square: int) -> list[int]:
    """Where each piece is once the one on this square, if any, has been hit."""
    where = list(state.where)
    if square in state.at:
        after = rules.referee(state).after(_arrival(rules, state, _spares(rules, state)[0], square))
        after.clear_up()
        where[state.at[square]] = after.state.where[state.at[square]]
    return where


def _with_pieces(rules: Rules[State], state: State, where: list[int]) -> State:
    return rules.make_state(where, state.turn, rules.kit.describe(state))


def after_captures(rules: Rules, state: State) -> Iterator[tuple[int, State]]:
    """Each square on which an opponent can be hit, and the state once that piece has gone back."""
    for square in sorted(state.at):
        exposed = rules.board.kind[square] not in PRIVATE and not is_ours(rules, state, square)
        if exposed and can_stand(rules, state, square):
            yield square, _with_pieces(rules, state, _vacated(rules, state, square))


def with_own_piece_on(rules: Rules, state: State, square: int) -> State:
    """The state with a piece of the player's side on this square."""
    if is_ours(rules, state, square):
        return state
    where = _vacated(rules, state, square)
    where[_spares(rules, state)[0]] = square
    return _with_pieces(rules, state, where)


def with_piece_on(rules: Rules[State], state: State, piece: int, square: int) -> State:
    """The state with this piece on this square and its owner to move. Whoever stood there is back at the start."""
    where = list(state.where)
    where[piece] = square
    if (other := state.at.get(square, piece)) != piece:
        where[other] = next(start for start in rules.starts[rules.seat[other]] if start not in where)
    return rules.make_state(where, rules.seat[piece], {})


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
