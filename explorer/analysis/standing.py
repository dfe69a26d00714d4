"""Where a piece of the player to move could stand, and what the position would then be."""

from collections.abc import Iterator

from explorer.engine.board import PRIVATE
from explorer.engine.moves import Refusal
from explorer.engine.position import Action, Attempt
from explorer.engine.rules import Rules
from explorer.engine.table import Table


def is_ours(rules: Rules, table: Table, square: int) -> bool:
    """Whether a piece of the player's side stands there."""
    return square in table.at and rules.side[rules.seat[table.at[square]]] == rules.side[table.turn]


def _spares(rules: Rules, table: Table) -> list[int]:
    """The pieces that the player's side still has in play. First come those whose leaving would change least."""
    board = rules.board
    team = [piece for seat in rules.team[table.turn] for piece in rules.pieces[seat]]
    playing = [piece for piece in team if table.where[piece] not in board.homes(rules.colour_of(piece))]

    def missed(piece: int) -> tuple[bool, bool]:
        square = table.where[piece]
        return board.kind[square] != "start", board.colour[square] == rules.colour_of(piece)

    return sorted(playing or team, key=missed)


def _arrival(rules: Rules, table: Table, piece: int, square: int) -> Attempt:
    """A move to this square, however far away it is."""
    referee = rules.referee(table)
    return referee.attempt(referee.piece(piece), rules.board.places[square], rules.kit.faces[0], Action("arrive"))


def why_barred(rules: Rules, table: Table, square: int) -> Refusal | None:
    """The rule that lets none of the player's pieces stop on this square, whatever the roll or card."""
    referee, refusals = rules.referee(table), []
    for piece in _spares(rules, table):
        move = _arrival(rules, table, piece, square)
        objections = [(law, no) for law, ask in rules.bench.checks["check_landing"] if (no := ask(referee, move))]
        if not objections:
            return None
        refusals.append(rules.refusal("check_landing", move, objections))
    return refusals[0]


def can_stand(rules: Rules, table: Table, square: int) -> bool:
    """Whether a piece of the player's side is on this square, or could land there."""
    if is_ours(rules, table, square):
        return True
    board, side = rules.board, rules.sides[rules.side[table.turn]]
    if board.kind[square] == "start" or (board.kind[square] in PRIVATE and board.colour[square] not in side):
        return False
    return why_barred(rules, table, square) is None


def _vacated(rules: Rules, table: Table, square: int) -> list[int]:
    """Where each piece is once the one on this square, if any, has been hit."""
    where = list(table.where)
    if square in table.at:
        after = rules.referee(table).after(_arrival(rules, table, _spares(rules, table)[0], square))
        after.clear_up()
        where[table.at[square]] = after.table.where[table.at[square]]
    return where


def _with_pieces(rules: Rules[Table], table: Table, where: list[int]) -> Table:
    return rules.set_table(where, table.turn, rules.kit.describe(table))


def after_captures(rules: Rules, table: Table) -> Iterator[tuple[int, Table]]:
    """Each square on which an opponent can be hit, and the table once that piece has gone back."""
    for square in sorted(table.at):
        exposed = rules.board.kind[square] not in PRIVATE and not is_ours(rules, table, square)
        if exposed and can_stand(rules, table, square):
            yield square, _with_pieces(rules, table, _vacated(rules, table, square))


def standing_on(rules: Rules, table: Table, square: int) -> Table:
    """The table with a piece of the player's side on this square."""
    if is_ours(rules, table, square):
        return table
    where = _vacated(rules, table, square)
    where[_spares(rules, table)[0]] = square
    return _with_pieces(rules, table, where)
