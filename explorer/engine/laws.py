"""A law is one line of a rule sheet. A game's laws, in the sheet's order, are its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeVar

from explorer.engine import parsing
from explorer.engine.board import Path, Square
from explorer.engine.errors import InvalidInput
from explorer.engine.kit import State
from explorer.engine.moves import REACHED, DieOrCard
from explorer.engine.seating import Seating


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
        return self.seating.kit.dice_or_cards(self.state)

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


Mark = Literal["sheet", "reading", "both", "option", "own"]
CHECKS = ("check_piece", "check_route", "check_landing", "check_turn")
"""In the order in which they are made. A move that fails one is not put to the next."""


class No:
    """A law's objection. The sentence is `no-REASON` in the game's words, and `facts` fill its blanks.

    Where a rule is partly the sheet's and partly our reading, `mark` says which part objects.
    """

    def __init__(self, reason: str, mark: Mark | None = None, **facts: object) -> None:
        self.reason, self.mark, self.facts = reason, mark, facts


class Law:
    """A law defines only the methods that it needs. A check returns a `No` to forbid, and otherwise nothing."""

    id: ClassVar[str]
    mark: ClassVar[Mark]
    about: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        """A misspelt method would never be called, and the rule would be off without a word."""
        known = [name for name, part in vars(Law).items() if callable(part) and not name.startswith("_")]
        for name, part in vars(cls).items():
            near_miss = parsing.nearest(name, known, 0.85)
            if callable(part) and name not in known and (near_miss or name.startswith("check")):
                raise parsing.unknown("word", name, near_miss, known).at(field=cls.__name__)

    def actions(self, position: Position, using: DieOrCard) -> list[Action]:
        """The ways in which this law lets a die or card be used."""
        return []

    def check_piece(self, position: Position, move: Attempt) -> No | None:
        """May this piece move at all, with this die or card? The answer must not depend on the target."""

    def check_route(self, position: Position, move: Attempt) -> No | None:
        """Can it get there?"""

    def check_landing(self, position: Position, move: Attempt) -> No | None:
        """May it stop there, with the other pieces where they are?"""

    def check_turn(self, position: Position, move: Attempt) -> No | None:
        """Is the move allowed, given what else the player could do this turn?"""

    def check_pass(self, position: Position) -> No | None:
        """May the player lose the turn, or discard?"""

    def check_position(self, position: Position) -> InvalidInput | None:
        """Could a real game reach this position?"""

    def then(self, position: Position, move: Attempt) -> None:
        """Change the position, just after the piece has been put on its target."""

    def shapes(self, position: Position, move: Attempt) -> bool:
        """Without this law, would this legal move be impossible, or end otherwise?"""
        return False

    def plays_again(self, position: Position) -> bool:
        """Does this turn earn the player another?"""
        return False

    def has_won(self, position: Position, colour: str) -> bool:
        return False


L = TypeVar("L", bound=type[Law])


class Laws:
    """The laws of one game, in the order of its sheet."""

    def __init__(self, laws: Iterable[Law] = ()) -> None:
        self._laws = {law.id: law for law in laws}

    def rule(self, id: str, mark: Mark = "sheet", about: Literal["", "players", "turn"] = "") -> Callable[[L], L]:
        """Add the class below as rule `id`. Messages on the players, or on a turn's order, cite the rule `about` it."""

        def add(law: L) -> L:
            if id in self._laws:
                raise InvalidInput("twice", value=id)
            law.id, law.mark, law.about = id, mark, about
            self._laws[id] = law()
            return law

        return add

    def __iter__(self) -> Iterator[Law]:
        return iter(self._laws.values())

    def __getitem__(self, id: str) -> Law:
        return self._laws[id]

    def replacing(self, *laws: Law) -> Laws:
        """The same laws, with these in place of those that have their ids, or else at the end."""
        return Laws([*self, *laws])

    def defining(self, *methods: str) -> list[Law]:
        return [law for law in self if any(getattr(type(law), name) is not getattr(Law, name) for name in methods)]


class RefusalOrder:
    """Which objection to tell first. It never decides whether a move is legal."""

    def in_order(self, objections: Sequence[tuple[Law, No]]) -> list[tuple[Law, No]]:
        """The most particular first. A sheet states its general rules before their special cases."""
        return list(reversed(objections))

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        """How near the attempt came to being legal, from 0 to 10. It settles ties among dice or cards.

        Below 2 the square is simply far away; from 3 the refusal makes a fair exercise.
        """
        if check == "check_route":
            fewest = move.source.steps_to(move.target)
            return 3 if move.path or (fewest is not None and abs(fewest - move.steps) <= 2) else 1
        return {"check_piece": 3 if move.path else 0, "check_landing": REACHED, "check_turn": REACHED + 1}[check]

    def facts(self, check: str, move: Attempt) -> dict[str, object]:
        """Further facts for a refusal, beside the law's own."""
        return {}


class RankedRefusalOrder(RefusalOrder):
    """For a game that lists its reasons, the most particular first, each with its closeness."""

    reasons: ClassVar[Sequence[tuple[str, int]]] = ()

    def __init__(self) -> None:
        self._closeness = dict(self.reasons)
        self._rank = {reason: rank for rank, reason in enumerate(self._closeness)}

    def in_order(self, objections: Sequence[tuple[Law, No]]) -> list[tuple[Law, No]]:
        """A reason that is not listed comes from a law that someone has added, and is the most particular of all."""
        return sorted(objections, key=lambda objection: self._rank.get(objection[1].reason, -1))

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        return self._closeness[no.reason] if no.reason in self._closeness else super().closeness(check, move, no)
