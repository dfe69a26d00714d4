"""Put moves to the laws: list the legal ones, collect the objections to the others, and carry a move out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from explorer.engine.board import Path, Square
from explorer.engine.errors import InvalidInput, quote
from explorer.engine.kit import State
from explorer.engine.laws import CHECKS, Action, Attempt, Law, Laws, No, Piece, Position
from explorer.engine.moves import DieOrCard, Step
from explorer.engine.seating import Seating

Check = Callable[[Position, Attempt], No | None]


def _checked(law: Law, check: str) -> Check:
    """`return False` reads like a refusal, but would allow the move."""
    ask = getattr(law, check)

    def answer(position: Position, move: Attempt) -> No | None:
        if (no := ask(position, move)) is None or isinstance(no, No):
            return no
        raise InvalidInput("law-answer", rule=law.id, value=quote(no))

    return answer


class LawIndex:
    """The laws, grouped by the methods that they define."""

    def __init__(self, laws: Laws) -> None:
        self.laws = laws
        self.checks: dict[str, list[tuple[Law, Check]]] = {
            check: [(law, _checked(law, check)) for law in laws.defining(check)] for check in CHECKS
        }
        self.acting, self.effects = laws.defining("actions"), laws.defining("then")
        self.repeating, self.winning = laws.defining("plays_again"), laws.defining("has_won")


class Referee(Position):
    """A Position that asks the laws which moves are legal in it, and plays them."""

    def __init__(self, seating: Seating, law_index: LawIndex, state: State) -> None:
        super().__init__(seating, state)
        self.law_index = law_index
        self._possible: list[Attempt] | None = None  # once listed whole, since a `check_turn` asks again for each move

    def actions(self, using: DieOrCard) -> list[Action]:
        return list(dict.fromkeys(action for law in self.law_index.acting for action in law.actions(self, using)))

    def attempt(self, piece: Piece, target: Square, using: DieOrCard, action: Action) -> Attempt:
        path: Path = ()
        if action.steps:
            path = piece.square.paths(action.steps).get(target, ())
        elif action.verb:
            path = piece.square, target
        occupant = None if target is piece.square else self.piece_on(target)
        return Attempt(piece, target, using, *action, path, occupant)

    def attempts(self, piece: Piece, target: Square, using: DieOrCard) -> list[Attempt]:
        """One for each way to use the die or card; and one with no verb if there is none."""
        return [self.attempt(piece, target, using, action) for action in self.actions(using) or [Action("")]]

    def objections(self, move: Attempt) -> tuple[str, list[tuple[Law, No]]]:
        """The first check that the move fails, with all the laws that object at it; or no check, if it is legal."""
        for check, laws in self.law_index.checks.items():
            found = [(law, no) for law, ask in laws if (no := ask(self, move))]
            if found or (check == "check_route" and not move.path):
                return check, found
        return "", []

    def obeys(self, law: type) -> bool:
        return any(isinstance(one, law) for one in self.law_index.laws)

    def objects(self, law: Law, move: Attempt) -> bool:
        """Whether this law is among the move's objections."""
        early = [ask for check in CHECKS[:2] for one, ask in self.law_index.checks[check] if one is law]
        if not move.path and not any(ask(self, move) for ask in early):
            return False
        return any(one is law for one, _ in self.objections(move)[1])

    def _passes(self, check: str, move: Attempt) -> bool:
        for _, ask in self.law_index.checks[check]:  # noqa: SIM110 (the laws' innermost loop)
            if ask(self, move):
                return False
        return True

    def possible_moves(self) -> Iterator[Attempt]:
        if self._possible is not None:
            return iter(self._possible)
        # The laws may let a player move any piece, but most questions are settled by the player's own.
        seats, turn = self.seating.seat, self.state.turn
        numbers = sorted(self.seating.distinct(self.state), key=lambda number: seats[number] != turn)
        return self._moves_of([self.piece(number) for number in numbers])

    def _moves_of(self, movers: list[Piece]) -> Iterator[Attempt]:
        for using in self.to_play:
            for action in self.actions(using):
                for piece in movers:
                    if self._passes("check_piece", self.attempt(piece, piece.square, using, action)):
                        for target in piece.square.paths(action.steps) if action.steps else self.seating.board.places:
                            move = self.attempt(piece, target, using, action)
                            if self._passes("check_route", move) and self._passes("check_landing", move):
                                yield move

    def legal_moves(self, piece: Piece | None = None) -> Iterator[Attempt]:
        if piece is None:
            self._possible = list(self.possible_moves())
        moves = self.possible_moves() if piece is None else self._moves_of([piece])
        return (move for move in moves if self._passes("check_turn", move))

    def after(self, move: Attempt) -> Referee:
        position = Referee(self.seating, self.law_index, self.state.copy())
        position.make(move)
        return position

    def make(self, move: Attempt) -> None:
        """Move the piece, changing this state, and let the laws have their effects."""
        self._possible = None
        self.put(move.piece, move.target)
        for law in self.law_index.effects:
            law.then(self, move)
        self.seating.kit.use(self.state, move.using)
        self.state.moved, self.state.rest = move.piece.number, move.rest

    def clear_up(self) -> None:
        """A square holds one piece, so any piece that the laws have left without a square starts again."""
        for number, square in enumerate(self.state.where):
            if self.state.at.get(square) != number:
                self.send_back(self.piece(number))

    def step(self, move: Attempt) -> Step:
        """A legal move in the engine's numbers. The turn goes on only if its rest can be played."""
        rest = 0 if self.strands(move) else move.rest
        return Step(move.piece.number, move.target.number, move.using, move.verb, move.steps, rest)

    def attempt_of(self, step: Step) -> Attempt:
        piece, target = self.piece(step.piece), self.seating.board.places[step.target]
        alike = [one for one in self.actions(step.using) if one[:2] == (step.verb, step.length)]
        return self.attempt(piece, target, step.using, next((one for one in alike if one.rest == step.rest), alike[0]))

    def plays_again(self, played: DieOrCard | None = None) -> list[Law]:
        """The laws that give another turn, after this die or card is played, or after a lost turn."""
        self.played = played
        return [law for law in self.law_index.repeating if law.plays_again(self)]

    def has_won(self, colour: str) -> list[Law]:
        return [law for law in self.law_index.winning if law.has_won(self, colour)]

    def shaping(self, laws: Iterable[Law], step: Step, path: Iterable[int]) -> list[Law]:
        """Those of these laws without which this legal step, by this path, would be impossible or end otherwise."""
        move = self.attempt_of(step)._replace(path=tuple(self.seating.board.places[square] for square in path))
        self.played = step.using
        return [
            law
            for law in laws
            if law.shapes(self, move)
            or law.plays_again(self)
            or (law in self.law_index.winning and law.has_won(self.after(move), self.turn))
        ]
