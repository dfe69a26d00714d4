"""Play many games, on any number of workers. Game n depends only on the seed and n."""

import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, sqrt
from random import Random
from typing import Any, NamedTuple

from explorer.analysis.jobs import Pickled, worker_count, worker_pool
from explorer.analysis.own_code import OwnStrategy
from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import Strategy, named_strategies, take_turn
from explorer.engine import GAMES, Game, InvalidInput, Rules, a_game, featured, limits, parsing, spec_of, within
from explorer.engine.spec import add_game
from explorer.files import positions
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


MAX_TURNS = 10_000
_BATCH_SECONDS = 0.2


class PortableRules:
    """Rules that can be sent to another process, which compiles them again."""

    def __init__(self, game: Game) -> None:
        self.setting, spec = positions.setting(game.rules), spec_of(game)
        # A worker knows our own games merely by importing the package.
        self.spec = None if game.name in featured() and spec is spec_of(game.name) else spec

    @cached_property
    def rules(self) -> Rules:
        if self.spec and self.spec.name not in GAMES:
            with suppress(InvalidInput):  # another machine may lack the game's words, and can play without them
                add_game(self.spec)
        return positions.read_setting(self.setting, self.spec)

    def __getstate__(self) -> dict[str, Any]:
        return {"setting": self.setting, "spec": self.spec}


def read_amounts(games: object, seed: object, max_turns: object) -> tuple[int, int, int]:
    games = parsing.whole(games, 1, limits.GAMES, "games")
    max_turns = parsing.whole(max_turns, 1, limits.TURNS, "max_turns")
    return games, parsing.seed(seed, "seed"), max_turns


@dataclass(frozen=True)
class SimulationSetup:
    """The rules, strategies and seed from which any process can play a simulation's games."""

    portable: PortableRules
    lineups: tuple[tuple[str, ...], ...]  # a strategy's name for each seat; the games take these in turn
    players: Mapping[str, str | OwnStrategy]  # by those names
    seed: int
    max_turns: int
    per_game: bool = False  # whether to keep a record of each game

    @property
    def strategies(self) -> tuple[str, ...]:
        return self.lineups[0]

    @property
    def alternate(self) -> bool:
        return len(self.lineups) > 1

    def play(self, numbers: range, results: Results) -> Generator[None, None, None]:
        rules = self.portable.rules
        for n in numbers:
            chance = Random(f"{self.seed}/game/{n}").random
            state, _ = positions.new_state(rules, chance)
            first, lineup = state.turn, self.lineups[n % len(self.lineups)]
            seats = [self.players[name] for name in lineup]
            if n == 0 and "coach" in seats:
                yield from (None for _ in evaluator_of(rules).preparing())
            while state.winner < 0 and state.turns < self.max_turns:
                take_turn(rules, state, seats[state.turn], chance, n)
                if not state.turns % 16 or seats[state.turn] != "random":
                    yield
            winners = rules.sides[state.winner] if state.winner >= 0 else ()
            results.count(Played(n, state.turns, rules.players[first], winners, rules.players, lineup), self.per_game)
            yield


def play_batch(pickled: Pickled[list[SimulationSetup]], numbers: range) -> tuple[list[Results], float]:
    found, start = [], time.perf_counter()
    for setup in pickled.contents:
        found.append(Results())
        deque(setup.play(numbers, found[-1]), maxlen=0)
    return found, time.perf_counter() - start


class Simulation:
    """Many games. `results` grows as `in_step` is stepped; if that generator is closed, the next one carries on."""

    def __init__(
        self,
        game: Game,
        games: int | str,
        seed: int | str = 0,
        strategies: Strategy | Sequence[Strategy] = "random",
        alternate: bool = False,
        max_turns: int | str = MAX_TURNS,
        per_game: bool = False,
    ) -> None:
        self.games, seed, max_turns = read_amounts(games, seed, max_turns)
        with within("strategies"):
            several = isinstance(strategies, Iterable) and not isinstance(strategies, str)
            seats, players = named_strategies(list(strategies) if several else [strategies])  # type: ignore[arg-type]
            if len(seats) not in (1, len(game.players)):
                raise InvalidInput("strategies")
        seats *= len(game.players) // len(seats)
        lineups = tuple(seats[shift:] + seats[:shift] for shift in range(len(seats) if alternate else 1))
        self.rules = game.rules
        self.setup = SimulationSetup(PortableRules(game), lineups, players, seed, max_turns, per_game)
        self.results = Results(
            wins=Counter(dict.fromkeys(self.rules.players, 0)), strategy_wins=Counter(dict.fromkeys(lineups[0], 0))
        )


def in_step(
    simulations: Sequence[Simulation], workers: int | None = None, executor: Executor | None = None
) -> Generator[None, None, None]:
    """Run simulations of equal size together. Whenever they are stopped, all have played the same games."""
    workers = min(simulations[0].games, worker_count(workers))
    pickled = Pickled([simulation.setup for simulation in simulations])
    if executor and not isinstance(executor, ThreadPoolExecutor) and (fault := pickled.fault()):
        raise fault
    with nullcontext(executor) if executor else worker_pool(workers) as pool:
        if pool is None or (executor is None and pickled.fault()):
            yield from _here(simulations)
        else:
            yield from _in_batches(simulations, pickled, pool, workers)


def _here(simulations: Sequence[Simulation]) -> Generator[None, None, None]:
    numbers = range(simulations[0].results.games, simulations[0].games)
    if len(simulations) == 1:
        yield from simulations[0].setup.play(numbers, simulations[0].results)
        return
    for n in numbers:
        found = [Results() for _ in simulations]
        for simulation, results in zip(simulations, found, strict=True):
            yield from simulation.setup.play(range(n, n + 1), results)
        _add(simulations, found)


def _in_batches(
    simulations: Sequence[Simulation], pickled: Pickled[list[SimulationSetup]], pool: Executor, workers: int
) -> Generator[None, None, None]:
    """Few and short batches are sent ahead, so a user's executor is soon free again if the run is stopped."""
    batches: deque[Future[tuple[list[Results], float]]] = deque()
    games, sent, size = simulations[0].games, simulations[0].results.games, 1
    while sent < games or batches:
        while sent < games and len(batches) < 3 * workers:
            count = max(1, min(size, (games - sent) // (2 * workers)))
            batches.append(pool.submit(play_batch, pickled, range(sent, sent + count)))
            sent += count
        # In order, so that a stopped run holds exactly the first games and not merely the short ones.
        if wait([batches[0]], timeout=0.03).done:
            found, seconds = batches.popleft().result()
            _add(simulations, found)
            size = max(1, min(8 * size, int(_BATCH_SECONDS * found[0].games / max(seconds, 1e-6))))
        yield


def _add(simulations: Sequence[Simulation], found: Sequence[Results]) -> None:
    for simulation, results in zip(simulations, found, strict=True):
        simulation.results.add(results)


def simulate(
    game: Game,
    games: int = 1000,
    *,
    seed: int = 0,
    strategies: Strategy | Sequence[Strategy] = "random",
    alternate: bool = False,
    max_turns: int = MAX_TURNS,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Results:
    """Play new games with the board, players and rules of `game`. `alternate` moves the strategies a seat each game."""
    simulation = Simulation(a_game(game), games, seed, strategies, alternate, max_turns, per_game=True)
    deque(in_step([simulation], workers, executor), maxlen=0)
    return simulation.results
