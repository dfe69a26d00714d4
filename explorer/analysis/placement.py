"""Where a piece could be put, and the position with it there."""

from collections.abc import Iterator

from explorer.engine.board import PRIVATE
from explorer.engine.kit import State
from explorer.engine.moves import Refusal
from explorer.engine.position import Action, Attempt
from explorer.engine.rules import Rules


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
