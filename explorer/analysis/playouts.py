"""Games played out from a position, to test an estimate or to compare two turns."""

from dataclasses import dataclass, field
from itertools import chain, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

from explorer.analysis.coach import Advice, advice_on, difference
from explorer.analysis.jobs import Work, finish, part_of
from explorer.analysis.simulation import Estimate, Z, share
from explorer.analysis.strategies import Strategy, read_strategy, take_turn
from explorer.analysis.winning import valuer_of
from explorer.engine import Game, InvalidInput, a_game, limits, parsing, turn_start, within
from explorer.files.positions import position
from explorer.text import capital, language, number, say
from explorer.text.tables import Row, Tabular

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
        elif state.rest and player == "random":
            steps = rules.steps(state)
            rules.apply(state, steps[int(chance() * len(steps))])
        while state.winner < 0 and state.turns < game.state.turns + MOST_TURNS:
            take_turn(rules, state, player, chance, n)
        wins += state.winner == rules.side[seat]
    return share(wins, games)


def playing_out(game: Game, seat: int, number: int, seed: int = 0) -> Work[bool]:
    """Whether this seat's side wins when the coach plays everyone.

    Each player's throws or cards depend on `seed` and `number` alone, and every 36 numbers have each first throw once.
    """
    rules = game.rules
    state = rules.kit.shuffled(game.state, seat, Random(f"{seed}/deal/{number}").random)
    streams = [iter(Random(f"{seed}/playout/{number}/{n}").random, None) for n in range(len(rules.players))]
    if not rules.kit.hands:
        streams[state.turn] = chain([_THROWS[number * 11 % 36]], streams[state.turn])
    while state.winner < 0 and state.turns < game.state.turns + MOST_TURNS:
        take_turn(rules, state, "coach", streams[state.turn].__next__)
        yield None
    return bool(state.winner == rules.side[seat])


@dataclass
class Comparison(Tabular):
    """Two ways to play one turn, each played out with the same throws or cards.

    `gap` is the mover's share of wins after the `first`, less that after the `second`; `low` and `high` are its 95%
    interval.
    """

    first: Advice
    second: Advice
    seed: int = 0
    gaps: list[int] = field(default_factory=list, repr=False)  # for each pair of games: 1, 0 or -1

    def playing(self, games: int) -> Work[None]:
        """Play until there are so many pairs of games. Those that were finished are kept if it is stopped."""
        begun, seat = self.games, self.first.before.state.turn
        for n in range(begun, games):
            first = yield from part_of(playing_out(self.first.game, seat, n, self.seed), n - begun, games - begun)
            second = yield from part_of(playing_out(self.second.game, seat, n, self.seed), n - begun, games - begun)
            self.gaps.append(first - second)

    @property
    def games(self) -> int:
        return len(self.gaps)

    @property
    def gap(self) -> float:
        return fmean(self.gaps or [0])

    @property
    def low(self) -> float:
        return max(-1.0, self.gap - self._error())

    @property
    def high(self) -> float:
        return min(1.0, self.gap + self._error())

    def _error(self) -> float:
        # One win more for each keeps the interval from closing when every pair has ended alike.
        return Z * stdev([*self.gaps, 1, -1]) / sqrt(self.games or 1)

    @property
    def better(self) -> Advice | None:
        """None if it is too close to call."""
        if self.games < FEWEST_GAMES or self.low <= 0 <= self.high:
            return None
        return self.first if self.gap > 0 else self.second

    def verdict(self, lang: str = "en", names: tuple[str, str] | None = None) -> str:
        """What the games showed. The two are "the first" and "the second"."""
        first, second = names or (say("turn-first", lang), say("turn-second", lang))
        if self.games < FEWEST_GAMES:
            return say("check-too-few", lang, n=self.games)
        gap, low, high = self.gap, self.low, self.high
        if gap < 0:
            first, second, gap, low, high = second, first, -gap, -high, -low
        gap_text, low_text, high_text = (number(round(100 * x), lang, 0).replace("-", "−") for x in (gap, low, high))
        told = capital(say("check-better" if self.better else "check-close", lang, first=first, second=second))
        figures = say("check-gap", lang, first=first, n=self.games, gap=gap_text, low=low_text, high=high_text)
        return f"{told} {figures}"

    def say(self, lang: str = "en") -> str:
        """How they differ, and the verdict."""
        names = say("turn-first", lang), say("turn-second", lang)
        return f"{difference(self.first, self.second, lang, names, judging=False)} {self.verdict(lang)}".strip()

    @property
    def rows(self) -> list[Row]:
        turns: Row = {"first": self.first.turn, "second": self.second.turn}
        return [turns | {name: getattr(self, name) for name in ("games", "gap", "low", "high")}]

    def note(self) -> str:
        return self.say(language())


def compare(game: Game, first: Advice | Game, second: Advice | Game, games: int = 216, seed: int = 0) -> Comparison:
    """The coach plays out two ways to play this turn, on the same luck. Each is an Advice, or the game after it."""
    a_game(game)
    with within("first"):
        first = _way_to_play(game, first)
    with within("second"):
        second = _way_to_play(game, second)
    comparison = Comparison(first, second, parsing.seed(seed, "seed"))
    finish(comparison.playing(parsing.whole(games, 1, limits.GAMES, "games")))
    return comparison


def _way_to_play(game: Game, way: Advice | Game) -> Advice:
    after = way.game if isinstance(way, Advice) else a_game(way)
    if after.state.rest and not after.winners:
        raise InvalidInput("half-turn")
    while after.event and after.event.kind == "chance":  # the next roll, or the card drawn after playing
        after = after.undo()
    before = turn_start(after.undo())
    if before is after or position(before) != position(turn_start(game)):
        raise InvalidInput("other-turn")
    return advice_on(before, after, valuer_of(before))
