"""Rules of thumb for the coach. They only rank turns that the rules have listed."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any

from explorer.analysis import lone_pawn
from explorer.engine.board import Lazy
from explorer.engine.moves import Using
from explorer.engine.rules import Rules, Table
from explorer.games.pegs.rules import PegsRules
from explorer.games.sniggle.rules import SniggleRules


class Judge(ABC):
    """Scores the tables that one player's turn can leave, in turns (Sniggle) or in holes (Pegs & Marbles)."""

    def __init__(self, rules: Rules[Any], table: Table) -> None:
        self.rules, self.table = rules, table
        side = rules.side[table.turn]
        self.own = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] == side]
        self.others = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] != side]
        self.outlook: Lazy[tuple[int, ...], tuple[float, dict[int, float]]] = Lazy(self._outlook)
        self.before = self.standing(table)

    def _outlook(self, squares: tuple[int, ...]) -> tuple[float, dict[int, float]]:
        behind = sum(self.cost(piece, square) for piece, square in zip(self.others, squares, strict=True))
        return behind / (len(self.rules.sides) - 1), self.peril(squares)

    def standing(self, table: Table) -> tuple[float, float, float]:
        """Our way still to go, what we stand to lose, and the opponents' way still to go."""
        where = table.where
        behind, peril = self.outlook[tuple([where[piece] for piece in self.others])]
        risk = sum(
            [peril[where[piece]] * self.loss(piece, where[piece]) for piece in self.own if where[piece] in peril]
        )
        return self.to_go(table), risk, behind

    def gains(self, after: Table, using: Using) -> tuple[float, float, float, float]:
        """Progress, safety, capture, and the worth of the card given up."""
        (to_go, risk, behind), before = self.standing(after), self.before
        return before[0] - to_go, before[1] - risk, behind - before[2], -self.worth(using)

    def score(self, after: Table, using: Using) -> float:
        return sum(self.gains(after, using)) + 1000 * (after.winner >= 0)

    def to_go(self, table: Table) -> float:
        return sum([self.cost(piece, table.where[piece]) for piece in self.own])

    def loss(self, piece: int, square: int) -> float:
        return max(0.0, self.cost(piece, self.rules.starts[self.rules.seat[piece]][0]) - self.cost(piece, square))

    def worth(self, using: Using) -> float:
        return 0.0

    @abstractmethod
    def cost(self, piece: int, square: int) -> float: ...

    @abstractmethod
    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        """Roughly how likely a hit is on each square, with the opposing pieces on these."""


@lru_cache(maxsize=32)
def steps_home(rules: Rules[Any]) -> list[dict[int, int]]:
    """For each seat, the fewest steps from each square to its nearest finish, or to the end of its goal."""
    board = rules.board
    return [board.distances(board.squares("finish", c) or board.squares("goal", c)[-1:]) for c in rules.players]


class SniggleJudge(Judge):
    rules: SniggleRules
    HOPELESS = 50.0

    def __init__(self, rules: SniggleRules, table: Table) -> None:
        self.costs: Lazy[int, dict[int, float]] = Lazy(lambda seat: self._turns(table, seat))
        self.by_finished: dict[tuple[int, ...], dict[int, float]] = {}
        super().__init__(rules, table)

    def _turns(self, table: Table, seat: int) -> dict[int, float]:
        rules = self.rules
        # Solving again for each set of finished pawns is worth it only for oneself, on a board of the usual size.
        careful = seat == self.table.turn and len(rules.pieces[seat]) <= 4 and len(rules.final) <= 400
        taken = frozenset(s for pawn in rules.pieces[seat] if careful and rules.final[s := table.where[pawn]])
        return lone_pawn.solve(rules, seat, taken, 0.01)

    def cost(self, piece: int, square: int) -> float:
        return 0.0 if self.rules.final[square] else self.costs[self.rules.seat[piece]].get(square, self.HOPELESS)

    def to_go(self, table: Any) -> float:
        playing = table.playing[self.table.turn]
        done = tuple([table.where[pawn] for pawn in self.own if pawn not in playing])
        if done not in self.by_finished:
            self.by_finished[done] = self._turns(table, self.table.turn)
        turns = self.by_finished[done]
        return sum([turns.get(table.where[pawn], self.HOPELESS) for pawn in playing])

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        rules = self.rules
        dice: dict[tuple[int, int], int] = {}
        for pawn, source in zip(self.others, squares, strict=True):
            for square, mask in rules.dice_to[rules.seat[pawn]][source].items():
                dice[rules.seat[pawn], square] = dice.get((rules.seat[pawn], square), 0) | mask
        found: dict[int, float] = {}
        for (_, square), mask in dice.items():
            if rules.owner[square] != self.table.turn:
                # An opponent that can hit often has better to do.
                hit = 0.6 * (1 - (1 - mask.bit_count() / 6) ** 2)
                found[square] = 1 - (1 - found.get(square, 0.0)) * (1 - hit)
        return found


@lru_cache(maxsize=32)
def _marble_costs(rules: PegsRules) -> list[dict[int, float]]:
    backs = {length for parts in rules.parts.values() for verb, length, rest in parts if verb == "back" and not rest}
    costs = []
    for seat, steps in enumerate(steps_home(rules)):
        # Holes in the goal count more, since only small cards fit them; so does waiting for a card that goes back.
        ahead = {hole: 3.0 * n if rules.in_goal[hole] else n + 16.0 for hole, n in steps.items()}
        cost = dict(ahead)
        for hole in steps:
            for end in (end for length in backs for end, _ in rules.walks[seat][length][hole]):
                cost[hole] = min(cost[hole], (ahead[end] + ahead[hole]) / 2)
        costs.append(cost | dict.fromkeys(rules.starts[seat], max(ahead.values()) + 10))
    return costs


class PegsJudge(Judge):
    rules: PegsRules

    def __init__(self, rules: PegsRules, table: Table) -> None:
        self.costs = _marble_costs(rules)
        super().__init__(rules, table)
        self.in_start = sum(table.where[marble] == rules.home[marble] for marble in self.own)

    def cost(self, piece: int, square: int) -> float:
        return self.costs[self.rules.seat[piece]][square]

    def worth(self, using: Using) -> float:
        parts = self.rules.parts[str(using)]
        verbs = {verb for verb, _, _ in parts}
        scarce = {"release": 14.0 if self.in_start else 0.0, "back": 12.0 if self.in_start else 0.0, "jump": 18.0}
        small = any(0 < length <= 3 for _, length, _ in parts)
        return max([scarce.get(verb, 0.0) for verb in verbs], default=0.0) + 2.0 * small

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        rules = self.rules
        lengths = [length for parts in rules.parts.values() for _, length, rest in parts if length and not rest]
        found: dict[int, float] = {}
        for marble, source in zip(self.others, squares, strict=True):
            seat = rules.seat[marble]
            if source == rules.home[marble]:
                found[rules.exits[seat]] = 0.3
            elif rules.on_track[source]:
                for end in (end for length in lengths for end, _ in rules.walks[seat][length][source]):
                    found[end] = 1 - (1 - found.get(end, 0.0)) * 0.8
        return found


def judge(rules: Rules[Any], table: Table) -> Judge:
    if isinstance(rules, PegsRules):
        return PegsJudge(rules, table)
    assert isinstance(rules, SniggleRules)
    return SniggleJudge(rules, table)
