"""What a simulation has counted, and its 95% confidence intervals."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf, sqrt
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    """A measured figure and its 95% confidence interval."""

    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    p, pull = count / total, Z * Z / total
    centre, spread = p + pull / 2, Z * sqrt(p * (1 - p) / total + pull / total / 4)
    return Estimate(p, max(0.0, (centre - spread) / (1 + pull)), min(1.0, (centre + spread) / (1 + pull)))


@dataclass
class Results:
    """Whole numbers only, so that the order of adding cannot matter. A team's win counts for each of its colours."""

    games: int = 0
    turns: int = 0
    unfinished: int = 0
    first_player_wins: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    strategy_wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter, repr=False)  # of finished games, in turns

    def add(self, other: "Results") -> None:
        self.games += other.games
        self.turns += other.turns
        self.unfinished += other.unfinished
        self.first_player_wins += other.first_player_wins
        self.wins.update(other.wins)
        self.strategy_wins.update(other.strategy_wins)
        self.lengths.update(other.lengths)

    def share(self, wins: int) -> Estimate:
        """These wins as a share of the finished games."""
        return share(wins, self.games - self.unfinished)

    def length(self) -> Estimate:
        """The mean number of turns in a finished game."""
        count = self.lengths.total()
        mean = sum(turns * n for turns, n in self.lengths.items()) / (count or 1)
        if count < 2:
            return Estimate(mean, 0.0, inf)
        variance = sum(n * (turns - mean) ** 2 for turns, n in sorted(self.lengths.items())) / (count - 1)
        # Student's t, to the second order: small samples get the wider interval that they deserve.
        t = Z + (Z**3 + Z) / (4 * (count - 1)) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * (count - 1) ** 2)
        return Estimate(mean, max(0.0, mean - t * sqrt(variance / count)), mean + t * sqrt(variance / count))
