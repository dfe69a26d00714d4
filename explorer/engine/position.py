"""What a law is shown: a position, and a move that someone would like to make in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from explorer.engine.kit import State
from explorer.engine.moves import DieOrCard
from explorer.engine.seating import Seating
from explorer.engine.squares import Path, Square


class Piece(NamedTuple):
    """A pawn or marble, and where it stands."""

    colour: str
    square: Square
    number: int


class Action(NamedTuple):
    """One way to use a die or a card: so many `steps` along the graph, backward if negative, or none for a leap.

    `rest` is what it leaves for a second move in the same turn. `verb` chooses the words that tell the move.
    """

    verb: str
    steps: int = 0
    rest: int = 0


class Attempt(NamedTuple):
    """A move, legal or not. Its `path` is empty if the graph has none of that many steps."""

    piece: Piece
    target: Square
    using: DieOrCard
    verb: str
    steps: int
    rest: int
    path: Path
    occupant: Piece | None  # the other piece that stands on the target

    @property
    def colour(self) -> str:
        return self.piece.colour

    @property
    def source(self) -> Square:
        return self.piece.square

    @property
    def die(self) -> int:
        return int(self.using)

    @property
    def card(self) -> str:
        return str(self.using)

    @property
    def passed(self) -> Path:
        """The squares between the source and the target."""
        return self.path[1:-1]


class Position(ABC):
    """The pieces, whose turn it is, and what that player has to play."""

    def __init__(self, seating: Seating, state: State) -> None:
        self.seating, self.state = seating, state
        self.options = seating.options
        self.turn = seating.players[state.turn]
        self.played: DieOrCard | None = None  # for `Law.plays_again`: what the piece moves with; None in a lost turn
        self.lifted: list[Piece] = []  # taken off the board by this move, and not yet put down

    @property
    def roll(self) -> tuple[int, ...]:
        return self.state.roll

    @property
    def to_play(self) -> list[DieOrCard]:
        """The dice or cards that the player has left."""
        return self.seating.dice_or_cards(self.state)

    @property
    def rest(self) -> int:
        """What the first move of this turn left for the second; 0 before it."""
        return self.state.rest

    @property
    def moved(self) -> Piece | None:
        """The piece that made the first move of this turn."""
        return self.piece(self.state.moved) if self.state.moved >= 0 else None

    @property
    def discards_in_a_row(self) -> int:
        return self.state.discards_in_a_row

    @property
    def has_teams(self) -> bool:
        return bool(self.seating.teams)

    @property
    def players(self) -> tuple[str, ...]:
        return self.seating.players

    def team(self, colour: str) -> list[str]:
        """This colour, then its teammates clockwise."""
        return [self.players[seat] for seat in self.seating.team[self.players.index(colour)]]

    def piece(self, number: int) -> Piece:
        return Piece(self.seating.colour_of(number), self.seating.board.places[self.state.where[number]], number)

    def pieces(self, *colours: str) -> list[Piece]:
        return [self.piece(n) for colour in colours for n in self.seating.pieces[self.players.index(colour)]]

    def piece_on(self, square: Square) -> Piece | None:
        number = self.state.at.get(square.number)
        return None if number is None else self.piece(number)

    def squares(self, kind: str, colour: str | None = None) -> list[Square]:
        board = self.seating.board
        return [board.places[number] for number in board.squares(kind, colour)]

    def name(self, square: Square) -> str:
        """The square as a sentence names it."""
        return self.seating.name(square.number)

    def lift(self, piece: Piece) -> None:
        """Take a piece off the board, for a later law to put down. Like the next two, it is for `Law.then`."""
        self._leave(piece)
        self.lifted = [*self.lifted, piece]

    def put(self, piece: Piece, square: Square) -> None:
        self._leave(piece)
        self.lifted = [other for other in self.lifted if other.number != piece.number]
        self.state.where[piece.number], self.state.at[square.number] = square.number, piece.number

    def send_back(self, piece: Piece) -> None:
        """Put a piece on a start square of its colour: its own if that is free."""
        board, seating = self.seating.board, self.seating
        starts = [seating.home[piece.number], *seating.starts[seating.seat[piece.number]]]
        self.put(piece, next(board.places[s] for s in starts if self.state.at.get(s, piece.number) == piece.number))

    def _leave(self, piece: Piece) -> None:
        square = self.state.where[piece.number]
        if self.state.at.get(square) == piece.number:
            del self.state.at[square]

    @abstractmethod
    def after(self, move: Attempt) -> Position:
        """The position that this move leaves, before the turn passes."""

    @abstractmethod
    def possible_moves(self) -> Iterator[Attempt]:
        """The moves that the laws allow one at a time, before any `check_turn`."""

    @abstractmethod
    def legal_moves(self) -> Iterator[Attempt]: ...

    @abstractmethod
    def obeys(self, law: type) -> bool:
        """Whether this law is in force: a user may have replaced it, or left it out."""

    def strands(self, move: Attempt) -> bool:
        """Whether this move leaves something to play that no piece can then play."""
        return bool(move.rest) and not any(self.after(move).possible_moves())
