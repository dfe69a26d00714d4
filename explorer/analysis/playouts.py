"""Games played out from a position, to test an estimate."""

from dataclasses import dataclass, field
from itertools import chain, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

from explorer.analysis.jobs import Work, finish
from explorer.analysis.results import Estimate, Z, share
from explorer.analysis.strategies import Strategy, read_strategy, take_turn
from explorer.engine import limits, parsing
from explorer.engine.game import Game, a_game

MOST_TURNS = 10_000
FEWEST_GAMES = 36  # with fewer, a comparison gives no verdict
_THROWS = [(6 * a + b + 0.5) / 36 for a, b in product(range(6), repeat=2)]  # what `chance()` gives for each


def rollouts(game: Game, colour: str, games: int = 200, *, seed: int = 0, strategy: Strategy = "random") -> Estimate:
    """How often `colour` wins from here when everyone plays `strategy`. Cards that it cannot see are dealt afresh."""
    rules, seat, wins = a_game(game).rules, game.rules.seat_of(colour), 0
    player, games = read_strategy(strategy), parsing.whole(games, 1, limits.GAMES)
    for n in range(games):
        chance = Random(f"{seed}/rollout/{n}").random
        state = rules.kit.shuffled(game.state, seat, chance)
        if state.rest and not isinstance(player, str):
            rules.apply(state, player.step(rules, state, (), n))
        elif state.rest and player == "coach":
            take_turn(rules, state, player, chance)
        elif state.rest:
            steps = rules.steps(state)
            rules.apply(state, steps[int(chance() * len(steps))])
        while state.winner < 0 and state.turns < game.state.turns + MOST_TURNS:
            take_turn(rules, state, player, chance, n)
        wins += state.winner == rules.side[seat]
    return share(wins, games)


def playing_out(game: Game, seat: int, number: int) -> Work[bool]:
    """Whether this seat's side wins when the coach plays everyone.

    Each player's throws or cards depend on `number` alone, and every 36 numbers have each first throw once.
    """
    rules = game.rules
    state = rules.kit.shuffled(game.state, seat, Random(f"deal/{number}").random)
    streams = [iter(Random(f"playout/{number}/{n}").random, None) for n in range(len(rules.players))]
    if not rules.kit.hands:
        streams[state.turn] = chain([_THROWS[number * 11 % 36]], streams[state.turn])
    while state.winner < 0 and state.turns < game.state.turns + MOST_TURNS:
        take_turn(rules, state, "coach", streams[state.turn].__next__)
        yield None
    return bool(state.winner == rules.side[seat])


@dataclass
class Comparison:
    """Two ways to play one turn, each played out with the same throws or cards."""

    seat: int
    first: Game
    second: Game
    results: list[tuple[bool, bool]] = field(default_factory=list)  # whether each won

    def playing(self, games: int) -> Work[None]:
        """Play until there are so many pairs of games. Those that were finished are kept if it is stopped."""
        begun = len(self.results)
        for number in range(begun, games):
            won = []
            for game in (self.first, self.second):
                job = playing_out(game, self.seat, number)
                won.append((yield from _reporting(job, (number - begun) / (games - begun))))
            self.results.append((won[0], won[1]))

    def play(self, games: int) -> "Comparison":
        finish(self.playing(games))
        return self

    @property
    def gap(self) -> Estimate:
        """The first's share of wins less the second's, with its 95% interval."""
        gaps = [float(first - second) for first, second in self.results]
        # One win more for each keeps the interval from closing when every pair has ended alike.
        error = Z * stdev([*gaps, 1.0, -1.0]) / sqrt(len(gaps) or 1)
        mean = fmean(gaps or [0.0])
        return Estimate(mean, max(-1.0, mean - error), min(1.0, mean + error))

    @property
    def better(self) -> Game | None:
        """None if it is too close to call."""
        _, low, high = self.gap
        if len(self.results) < FEWEST_GAMES or low <= 0 <= high:
            return None
        return self.first if low > 0 else self.second


def _reporting(job: Work[bool], done: float) -> Work[bool]:
    while True:
        try:
            next(job)
        except StopIteration as end:
            return bool(end.value)
        yield done
