"""Play many games, on any number of workers. Game n depends only on the seed and n."""

import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from explorer.analysis.own_code import OwnStrategy
from explorer.analysis.results import Played, Results
from explorer.analysis.strategies import Strategy, named_strategies, preparing, take_turn
from explorer.analysis.workers import Pickled, worker_count, worker_pool
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game, a_game
from explorer.engine.rules import Rules
from explorer.engine.spec import GAMES, add_game, featured, spec_of
from explorer.files import positions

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
    with within("games"):
        games = parsing.whole(games, 1, limits.GAMES)
    with within("max_turns"):
        max_turns = parsing.whole(max_turns, 1, limits.TURNS)
    with within("seed"):
        return games, parsing.seed(seed), max_turns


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
                yield from (None for _ in preparing(rules))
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
    """Many games. `results` grows as `running` is stepped; if that generator is closed, the next one carries on."""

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

    def running(self, workers: int | None = None, executor: Executor | None = None) -> Generator[None, None, None]:
        return in_step([self], workers, executor)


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
    batches: deque[Future[tuple[list[Results], float]]] = deque()
    games, sent, size = simulations[0].games, simulations[0].results.games, 1
    try:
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
    finally:
        for batch in batches:
            batch.cancel()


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
    deque(simulation.running(workers, executor), maxlen=0)
    return simulation.results
