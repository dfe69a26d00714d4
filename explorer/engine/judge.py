"""Rules of thumb for the coach. They only rank turns that the rules have listed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from explorer.engine.board import PRIVATE, Lazy
from explorer.engine.moves import DieOrCard
from explorer.engine.rules import Rules
from explorer.engine.state import State


@lru_cache(maxsize=32)
def steps_home(rules: Rules) -> list[dict[int, int]]:
    """For each seat, the fewest steps from each square to its nearest finish, or to the end of its goal."""
    board = rules.board
    return [board.distances(board.squares("finish", c) or board.squares("goal", c)[-1:]) for c in rules.players]


class Shortcut(NamedTuple):
    """How much of a turn's progress is only the hope of a shortcut, which `card` would take."""

    gained: float  # negative where a piece leaves the squares from which it can be taken
    taken: float  # the hope that this turn has made real
    card: str
    in_hand: bool


class Judge:
    """Scores the tables that one player's turn can leave. This one counts steps; a game may have a wiser one."""

    @classmethod
    def preparing(cls, rules: Rules, state: State) -> Iterator[float]:
        """Do in slices, and remember, whatever would make a first judgement slow. Each gives the part done."""
        return iter(())

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state
        side = rules.side[state.turn]
        self.own = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] == side]
        self.others = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] != side]
        self.outlook: Lazy[tuple[int, ...], tuple[float, dict[int, float]]] = Lazy(self._outlook)
        self.before = self.standing(state)

    def _outlook(self, squares: tuple[int, ...]) -> tuple[float, dict[int, float]]:
        behind = sum(self.cost(piece, square) for piece, square in zip(self.others, squares, strict=True))
        return behind / (len(self.rules.sides) - 1), self.peril(squares)

    def standing(self, state: State) -> tuple[float, float, float]:
        """Our way still to go, what we stand to lose, and the opponents' way still to go."""
        where = state.where
        behind, peril = self.outlook[tuple([where[piece] for piece in self.others])]
        risk = sum(
            [peril[where[piece]] * self.loss(piece, where[piece]) for piece in self.own if where[piece] in peril]
        )
        return self.to_go(state), risk, behind

    def gains(self, after: State, using: DieOrCard) -> tuple[float, float, float, float]:
        """Progress, safety, capture, and the worth of the card given up."""
        (to_go, risk, behind), before = self.standing(after), self.before
        return before[0] - to_go, before[1] - risk, behind - before[2], -self.worth(using)

    def score(self, after: State, using: DieOrCard) -> float:
        return sum(self.gains(after, using)) + 1000 * (after.winner >= 0)

    def shortcut(self, after: State) -> Shortcut | None:
        """For a game whose `cost` counts on a card that the player may never get."""
        return None

    def to_go(self, state: State) -> float:
        return sum([self.cost(piece, state.where[piece]) for piece in self.own])

    def loss(self, piece: int, square: int) -> float:
        return max(0.0, self.cost(piece, self.rules.starts[self.rules.seat[piece]][0]) - self.cost(piece, square))

    def worth(self, using: DieOrCard) -> float:
        return 0.0

    def cost(self, piece: int, square: int) -> float:
        """What this piece still has to do from that square."""
        return steps_home(self.rules)[self.rules.seat[piece]].get(square, len(self.rules.board.ids))

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        """Roughly how likely a hit is on each square, with the opposing pieces on these: up to six steps ahead."""
        board, found = self.rules.board, dict[int, float]()
        for source in squares:
            for steps in range(1, 7) if board.kind[source] not in PRIVATE else ():
                for end in board.places[source].paths(steps):
                    if end.kind not in PRIVATE:
                        found[end.number] = 1 - (1 - found.get(end.number, 0.0)) * 5 / 6
        return found
