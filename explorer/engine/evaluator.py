"""Estimates of each side's chance of winning. The coach, the table of rolls and the review all use these."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import chain
from math import exp, floor, inf, log, sqrt
from operator import mul
from pathlib import Path
from struct import Struct
from typing import ClassVar, Generic, NamedTuple, TypeVar

from explorer.engine.board import PRIVATE, Lazy
from explorer.engine.chances import Solved
from explorer.engine.kit import State
from explorer.engine.rules import Rules

EVERYONE, NOBODY = -1, -2  # as a `viewer`: whose cards may be looked at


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
    """

    rough = True  # whether its figures were never fitted to games like this one
    scarce: frozenset[str] = frozenset()  # the few cards that can do what others cannot

    def __init__(self, rules: Rules) -> None:
        self.rules, self.steps = rules, steps_home(rules)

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

    def chances(self, state: State, viewer: int) -> list[float]:
        """Each side's chance of winning."""
        if state.winner >= 0:
            return [float(side == state.winner) for side in range(len(self.rules.sides))]
        strengths = self.strengths(state, viewer)
        best = max(strengths)
        shares = [exp(strength - best) for strength in strengths]
        return [share / sum(shares) for share in shares]

    def log_odds(self, state: State, viewer: int) -> float:
        """Of the viewer's side winning. Unlike a chance, it still tells moves apart when the game is all but over."""
        side = self.rules.side[viewer]
        if state.winner >= 0:
            return inf if state.winner == side else -inf
        others = self.strengths(state, viewer)
        own = others.pop(side)
        if len(others) == 1:
            return own - others[0]
        best = max(others)
        return own - best - log(sum([exp(strength - best) for strength in others]))

    def promise(self, state: State, viewer: int) -> float:
        """For ranking the first parts of a turn, of which there are many: any quick score that rises with the odds."""
        return self.log_odds(state, viewer)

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
        seat = self.rules.seat[piece]
        return self.steps[seat].get(square, len(self.rules.board.ids)) + self.NOT_HOME * (
            square not in self.homes[seat]
        )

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


Inputs = tuple[float, ...]
SCALE = 1024  # a weight is stored as a whole number of these parts
REMEMBERED = 4000  # positions
LARGEST_INPUT = 50  # only a huge board has larger ones, and they could overflow a sum


class Layer:
    """Weighted sums of whole numbers. It is tuned for speed, and a test holds it equal to plain sums.

    All the weights of one input lie side by side in one long integer, so that one multiplication serves every sum.
    """

    def __init__(self, weights: list[list[int]], integer_type: str) -> None:
        self.layout, bits = Struct(f"<{len(weights[0])}{integer_type}"), 8 * Struct(f"<{integer_type}").size
        self.packed = [sum([weight << bits * n for n, weight in enumerate(row)]) for row in weights]
        self.signs = sum(1 << bits * n + bits - 1 for n in range(len(weights[0])))

    def sums(self, packed: int) -> tuple[int, ...]:
        return self.layout.unpack(((packed + self.signs) ^ self.signs).to_bytes(self.layout.size, "little"))


class Network:
    """A small neural network: a weighted sum of its inputs, corrected by two layers of units that ignore negatives."""

    def __init__(self, first: list[list[int]], second: list[list[int]], last: list[int]) -> None:
        self.first, self.second, self.last = Layer(first, "i"), Layer(second, "q"), last
        self.linear = [row[0] / SCALE for row in first]
        self.group = Lazy(self._group, 300)  # most groups are the same after one turn as after another

    def _group(self, key: tuple[int, Inputs]) -> int:
        place, inputs = key
        weighed = zip(inputs, self.first.packed[place : place + len(inputs)], strict=True)
        return sum([floor(SCALE * (x if x < LARGEST_INPUT else LARGEST_INPUT)) * row for x, row in weighed if x])

    def weighted_sum(self, groups: list[Inputs]) -> float:
        return float(sum(map(mul, self.linear, chain(*groups))))

    def strength(self, groups: list[Inputs]) -> float:
        total = place = 0
        for inputs in groups:
            total += self.group[place, inputs]
            place += len(inputs)
        linear, *levels = self.first.sums(total)
        total = sum([level * row for level, row in zip(levels, self.second.packed, strict=True) if level > 0])
        total = sum(
            [level * weight for level, weight in zip(self.second.sums(total), self.last, strict=True) if level > 0]
        )
        return linear / SCALE**2 + total / SCALE**4


class Features(NamedTuple):
    """A position, as the groups of numbers that a network weighs."""

    network: str
    sides: list[list[Inputs]]
    overall: Inputs  # the last is always 1
    playing: int  # the side that has the next turn

    def rows(self) -> list[list[Inputs]]:
        """One for each side. Two sides need only one, for how far the side to play is ahead."""
        if len(self.sides) == 2:
            return [[*self.sides[self.playing], *self.sides[1 - self.playing], self.overall]]
        return [[*side, self.overall] for side in self.sides]


V = TypeVar("V")


class FittedEvaluator(Evaluator, Generic[V]):
    """Its strengths come from a network. tests/benchmark/fit.py finds the weights, from the coach's own games.

    `size` is that of the board, where 1 is the largest that was fitted. On a larger one the network is too sure of
    itself early in the game, so its strengths shrink: by that size at the start, and not at all by the end.
    """

    WEIGHTS: ClassVar[Path]

    def __init__(self, rules: Rules, size: float) -> None:
        super().__init__(rules)
        self.rough, self.excess = size > 1, size - 1
        # The 21 rolls have most of their first moves in common, and several cards do the same.
        self.known = Lazy(self._weigh, REMEMBERED)

    @abstractmethod
    def view(self, state: State, viewer: int) -> V:
        """All that the features depend on."""

    @abstractmethod
    def features(self, view: V) -> Features: ...

    def strengths(self, state: State, viewer: int) -> list[float]:
        found = self.known[self.view(state, viewer), Network.strength]
        if not self.rough:
            return found[:]
        pieces = len(self.rules.home) / len(found)  # of a side
        to_come = min(self.to_go(state, side) for side in range(len(found))) / pieces / self.whole_way
        return [strength / (1 + self.excess * to_come) for strength in found]

    def promise(self, state: State, viewer: int) -> float:
        sums = self.known[self.view(state, viewer), Network.weighted_sum]
        return sums[self.rules.side[viewer]] * len(sums) - sum(sums)

    def _weigh(self, key: tuple[V, Callable[[Network, list[Inputs]], float]]) -> list[float]:
        features, weigh = self.features(key[0]), key[1]
        found = [weigh(read_networks(self.WEIGHTS)[features.network], row) for row in features.rows()]
        return found if len(found) > 1 else [0.0, *found] if features.playing else [*found, 0.0]


@cache
def read_networks(path: Path) -> dict[str, Network]:
    weights = json.loads(path.read_text(encoding="utf-8"))
    return Lazy(lambda name: Network(*weights[name]))
