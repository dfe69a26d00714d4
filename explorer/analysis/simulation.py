"""Play many games, on any number of workers. Game n depends only on the seed and n."""

import os
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass
from random import Random
from typing import Any

from explorer.analysis.results import Results
from explorer.analysis.strategies import STRATEGIES, take_turn
from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game, a_game
from explorer.engine.spec import GameSpec, featured, spec_of
from explorer.files import positions

MAX_TURNS = 10_000
WORKERS_VARIABLE = "RULES_EXPLORER_WORKERS"
_BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Experiment:
    """Plain data, so that any executor can send it to its workers."""

    setting: dict[str, Any]
    strategies: tuple[str, ...]
    alternate: bool
    seed: int
    max_turns: int
    spec: GameSpec | None = None  # for a game that a worker does not know merely by importing the package

    def play(self, numbers: range, results: Results) -> Generator[None, None, None]:
        rules = positions.read_setting(self.setting, self.spec)
        for n in numbers:
            chance = Random(f"{self.seed}/game/{n}").random
            table, _ = positions.new_table(rules, chance)
            first, shift = table.turn, n % len(self.strategies) * self.alternate
            seats = self.strategies[shift:] + self.strategies[:shift]
            while table.winner < 0 and table.turns < self.max_turns:
                take_turn(rules, table, seats[table.turn], chance)
                if not table.turns % 16:
                    yield
            results.games += 1
            results.turns += table.turns
            if table.winner < 0:
                results.unfinished += 1
            else:
                winners = rules.sides[table.winner]
                results.wins.update(winners)
                results.strategy_wins.update({seats[rules.players.index(colour)] for colour in winners})
                results.first_player_wins += rules.side[first] == table.winner
                results.lengths[table.turns] += 1
            yield


def play_batch(experiment: Experiment, numbers: range) -> tuple[Results, float]:
    results, start = Results(), time.perf_counter()
    deque(experiment.play(numbers, results), maxlen=0)
    return results, time.perf_counter() - start


def cores() -> int:
    """The cores that are ours to use: a hub shows all the host's, and states our share in CPU_LIMIT."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for name in (WORKERS_VARIABLE, "CPU_LIMIT"):
        if (share := os.environ.get(name, "").partition(".")[0]).isdecimal():
            count = min(count, int(share))
    return max(1, min(count, 60))


def _pool(workers: int) -> Executor | None:
    if workers < 2 or sys.platform in ("emscripten", "wasi"):
        return None
    try:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        # Forking starts at once, but is safe only while no other thread runs, and a kernel has several.
        method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
        return ProcessPoolExecutor(workers, multiprocessing.get_context(method))
    except (ImportError, NotImplementedError, OSError):
        return None


def _importable(spec: GameSpec | None) -> bool:
    """Whether another process could find this game's laws: not if they are in a notebook's cell, or in a function."""
    kinds = [type(law) for law in spec.laws] if spec else []
    return not any(kind.__module__ == "__main__" or "<locals>" in kind.__qualname__ for kind in kinds)


class Simulation:
    """`results` grows as `running` is stepped; closing that generator stops the work and keeps them."""

    def __init__(
        self,
        game: Game,
        games: int | str,
        seed: int | str = 0,
        strategies: str | Sequence[str] = "random",
        alternate: bool = False,
        max_turns: int | str = MAX_TURNS,
    ) -> None:
        with within("games"):
            self.games = words.whole(games, 1, limits.GAMES)
        with within("max_turns"):
            max_turns = words.whole(max_turns, 1, limits.TURNS)
        with within("seed"):
            seed = words.seed(seed)
        with within("strategies"):
            seats = tuple(
                words.one_of(s, STRATEGIES) for s in ([strategies] if isinstance(strategies, str) else strategies)
            )
            if len(seats) not in (1, len(game.players)):
                raise InvalidInput("strategies")
        seats *= len(game.players) // len(seats)
        self.rules = game.rules
        spec = None if game.name in featured() and spec_of(game) is spec_of(game.name) else spec_of(game)
        self.experiment = Experiment(positions.setting(game.rules), seats, alternate, seed, max_turns, spec)
        self.results = Results(
            wins=Counter(dict.fromkeys(game.players, 0)), strategy_wins=Counter(dict.fromkeys(seats, 0))
        )

    def running(self, workers: int | None = None, executor: Executor | None = None) -> Generator[None, None, None]:
        with within("workers"):
            workers = min(self.games, cores() if workers is None else words.whole(workers, 1, 60))
        pool = executor or _pool(workers if _importable(self.experiment.spec) else 1)
        if pool is None:
            yield from self.experiment.play(range(self.games), self.results)
            return
        batches: deque[Future[tuple[Results, float]]] = deque()
        sent, size = 0, 1
        try:
            while sent < self.games or batches:
                while sent < self.games and len(batches) < 3 * workers:
                    count = max(1, min(size, (self.games - sent) // (2 * workers)))
                    batches.append(pool.submit(play_batch, self.experiment, range(sent, sent + count)))
                    sent += count
                # In order, so that a stopped run holds exactly the first games and not merely the short ones.
                if wait([batches[0]], timeout=0.03).done:
                    results, seconds = batches.popleft().result()
                    self.results.add(results)
                    size = max(1, min(8 * size, int(_BATCH_SECONDS * results.games / max(seconds, 1e-6))))
                yield
        finally:
            for batch in batches:
                batch.cancel()
            if pool is not executor:
                pool.shutdown(wait=not batches, cancel_futures=True)


def simulate(
    game: Game,
    games: int = 1000,
    *,
    seed: int = 0,
    strategies: str | Sequence[str] = "random",
    alternate: bool = False,
    max_turns: int = MAX_TURNS,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Results:
    """Play new games with the board, players and rules of `game`. `alternate` moves the strategies a seat each game."""
    simulation = Simulation(a_game(game), games, seed, strategies, alternate, max_turns)
    deque(simulation.running(workers, executor), maxlen=0)
    return simulation.results
