"""What a simulation has counted, and its 95% confidence intervals."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf, sqrt
from typing import NamedTuple

from explorer.text.tables import Row, Tabular

Z = 1.959964


class Estimate(NamedTuple):
    """A measured figure and its 95% confidence interval."""

    value: float
    low: float
    high: float


def share(count: float, total: float) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    p, pull = count / total, Z * Z / total
    centre, spread = p + pull / 2, Z * sqrt(p * (1 - p) / total + pull / total / 4)
    return Estimate(p, max(0.0, (centre - spread) / (1 + pull)), min(1.0, (centre + spread) / (1 + pull)))


class Played(NamedTuple):
    """One simulated game. It has no `winners` if it was stopped unfinished."""

    number: int
    turns: int
    first: str
    winners: tuple[str, ...]
    colours: tuple[str, ...]
    strategies: tuple[str, ...]  # one for each colour

    def winning_strategies(self) -> list[str]:
        return list(dict.fromkeys(self.strategies[self.colours.index(colour)] for colour in self.winners))

    def row(self) -> Row:
        found = {"game": self.number, "turns": self.turns, "first": self.first, "finished": bool(self.winners)}
        found["winner"] = " ".join(self.winners) or None
        found["winning_strategy"] = " ".join(self.winning_strategies()) or None
        return found | dict(zip(self.colours, self.strategies, strict=True))


@dataclass
class Results(Tabular):
    """Whole numbers only, so that the order of adding cannot matter. A team's win counts for each of its colours."""

    games: int = 0
    turns: int = 0
    unfinished: int = 0
    first_player_wins: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    strategy_wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter, repr=False)  # of finished games, in turns
    played: list[Played] = field(default_factory=list, init=False, repr=False, compare=False)

    def count(self, game: Played, keep: bool) -> None:
        self.games += 1
        self.turns += game.turns
        if game.winners:
            self.wins.update(game.winners)
            self.strategy_wins.update(game.winning_strategies())
            self.first_player_wins += game.first in game.winners
            self.lengths[game.turns] += 1
        else:
            self.unfinished += 1
        if keep:
            self.played.append(game)

    def add(self, other: "Results") -> None:
        self.played += other.played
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

    @property
    def rows(self) -> list[Row]:
        """The wins of each colour, of whoever went first, and of each strategy if they differ."""
        counts = [("colour", colour, wins) for colour, wins in self.wins.items()]
        counts.append(("order", "first player", self.first_player_wins))
        if len(self.strategy_wins) > 1:
            counts += [("strategy", name, wins) for name, wins in self.strategy_wins.items()]
        return [{"by": by, "who": who} | self.columns(wins) for by, who, wins in counts]

    def columns(self, wins: int) -> Row:
        """With no finished game there is no share, rather than one of 0."""
        value, low, high = self.share(wins)
        found = {"games": self.games, "unfinished": self.unfinished, "wins": wins}
        return found | {"share": value if self.games > self.unfinished else None, "low": low, "high": high}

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
