"""Estimates of each side's chance of winning. The coach, the table of rolls and the review all use these."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import exp, inf, log, sqrt

from explorer.engine.board import PRIVATE, Lazy
from explorer.engine.chances import Solved
from explorer.engine.kit import State
from explorer.engine.moves import Step
from explorer.engine.rules import Rules

EVERYONE, NOBODY = -1, -2  # as a `viewer`: whose cards may be looked at
REMEMBERED = 4000  # positions: the 21 rolls have most of their first moves in common, and several cards do the same


@lru_cache(maxsize=32)
def steps_home(rules: Rules) -> list[dict[int, int]]:
    """For each seat, the fewest steps from each square to its nearest finish, or to the end of its goal."""
    board = rules.board
    return [board.distances(board.squares("finish", c) or board.squares("goal", c)[-1:]) for c in rules.players]


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds)) if log_odds > -700 else 0.0


class Evaluator(ABC):
    """Gives each side a strength. A side's chance of winning is in proportion to `exp(strength)`.

    `viewer` is the seat whose cards may be looked at. No other hand is read, nor the order of the stock.
    `size` is that of the board, where 1 is the largest that it was fitted on; 0 if it was fitted on none.
    """

    shortlist = 0  # the most turns that a simulation evaluates, if there are `quick_scores` to pick them by
    scarce: frozenset[str] = frozenset()  # the few cards that can do what others cannot

    def __init__(self, rules: Rules, size: float = 0) -> None:
        self.rules, self.steps, self.rough, self.excess = rules, steps_home(rules), not 0 < size <= 1, size - 1

    @abstractmethod
    def strengths(self, state: State, viewer: int) -> list[float]:
        """One for each side, in a game that nobody has won yet."""

    @abstractmethod
    def to_go(self, state: State, side: int) -> float:
        """The way that a side still has to go, in the game's own unit: turns, holes or steps."""

    @abstractmethod
    def risk(self, state: State, side: int) -> float:
        """How much of its way a side can expect to lose to the opponents' next turns, in the same unit."""

    def preparing(self) -> Iterator[float]:
        """Do in slices, and remember, whatever would make the first estimate slow. Each gives the part done."""
        yield 0.0

    @cached_property
    def whole_way(self) -> float:
        """Of one piece, in the same unit."""
        rules = self.rules
        return self.to_go(rules.blank_state(rules.home[:], 0), 0) / len(rules.pieces[0]) / len(rules.team[0])

    def solved(self, state: State) -> Solved | None:
        """The exact chances in this position and all that follow, if they take only a moment to work out."""
        return None

    def home_chance(self, state: State, seat: int) -> float:
        """That the seat's next turn can bring a piece home, if the others stay put; 0 if the game cannot tell."""
        return 0.0

    def shortcuts(self, state: State, seat: int) -> list[str]:
        """For each piece of the seat's side that a card could save most of its way, that card."""
        return []

    def _tempered(self, state: State, viewer: int) -> list[float]:
        """On a larger board than it has met, a network is too sure of itself early in the game, so strengths shrink."""
        found = self.strengths(state, viewer)
        if self.excess <= 0:
            return found[:]
        pieces = len(self.rules.home) / len(found)  # of a side
        to_come = min(self.to_go(state, side) for side in range(len(found))) / pieces / self.whole_way
        return [strength / (1 + self.excess * to_come) for strength in found]

    def chances(self, state: State, viewer: int) -> list[float]:
        """Each side's chance of winning."""
        if state.winner >= 0:
            return [float(side == state.winner) for side in range(len(self.rules.sides))]
        strengths = self._tempered(state, viewer)
        best = max(strengths)
        shares = [exp(strength - best) for strength in strengths]
        return [share / sum(shares) for share in shares]

    def log_odds(self, state: State, viewer: int) -> float:
        """Of the viewer's side winning. Unlike a chance, it still tells moves apart when the game is all but over."""
        side = self.rules.side[viewer]
        if state.winner >= 0:
            return inf if state.winner == side else -inf
        others = self._tempered(state, viewer)
        own = others.pop(side)
        if len(others) == 1:
            return own - others[0]
        best = max(others)
        return own - best - log(sum([exp(strength - best) for strength in others]))

    def promise(self, state: State, viewer: int) -> float:
        """For ranking the first parts of a turn, of which there are many: any quick score that rises with the odds."""
        return self.log_odds(state, viewer)

    def quick_scores(self, state: State, steps: Sequence[Step], discards: Sequence[str]) -> list[float]:
        """For each of these in turn, the log of how likely it is to begin the best turn."""
        raise NotImplementedError

    def next_to_play(self, state: State) -> int:
        """The seat that has the next whole turn."""
        begun = state.rest or self.rules.kit.drawing_after(state)
        return (state.turn + 1) % len(self.rules.players) if begun else state.turn


class RoughEvaluator(Evaluator):
    """For any game: a race in steps, in which a piece just ahead of an opponent may be sent back."""

    STEPS_A_TURN = 4
    NOT_HOME = 8  # the steps that waiting for an exact count is taken to cost

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.homes = [set(rules.board.homes(colour)) for colour in rules.players]
        sides = range(len(rules.sides))
        self.pieces = [[piece for piece, seat in enumerate(rules.seat) if rules.side[seat] == side] for side in sides]
        self.ahead = Lazy(self._ahead)

    def _ahead(self, source: int) -> set[int]:
        """The open squares up to six steps on."""
        board = self.rules.board
        lengths = () if board.kind[source] in PRIVATE else range(1, 7)
        return {end.number for n in lengths for end in board.places[source].paths(n) if end.kind not in PRIVATE}

    def _way(self, piece: int, square: int) -> float:
        seat, far = self.rules.seat[piece], len(self.rules.board.ids)
        return self.steps[seat].get(square, far) + self.NOT_HOME * (square not in self.homes[seat])

    def to_go(self, state: State, side: int) -> float:
        return sum([self._way(piece, state.where[piece]) for piece in self.pieces[side]])

    def risk(self, state: State, side: int) -> float:
        rules, where, total = self.rules, state.where, 0.0
        threats = [self.ahead[where[p]] for other, pieces in enumerate(self.pieces) if other != side for p in pieces]
        for piece in self.pieces[side]:
            if attackers := sum([where[piece] in squares for squares in threats]):
                loss = self._way(piece, rules.home[piece]) - self._way(piece, where[piece])
                total += (1 - (5 / 6) ** attackers) * max(0.0, loss)
        return total

    def strengths(self, state: State, viewer: int) -> list[float]:
        playing = self.rules.side[self.next_to_play(state)]
        ways = [
            self.to_go(state, side) + (0 if side == playing else self.risk(state, side) + self.STEPS_A_TURN / 2)
            for side in range(len(self.pieces))
        ]
        # The luck still to come grows as the square root of the race's length.
        spread = 1.5 * sqrt(self.STEPS_A_TURN * (1 + sum(ways) / len(ways)))
        return [-way / spread for way in ways]
