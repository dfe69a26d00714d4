"""Run a tournament, in which every pair of strategies plays so many games: where they are played, and who is out."""

import math
import os
import secrets
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import combinations
from numbers import Real
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.analysis.jobs import Pickled, worker_count
from explorer.analysis.own_code import OwnStrategy
from explorer.analysis.simulation import MAX_TURNS, PortableRules, read_amounts, simulate
from explorer.analysis.strategies import Strategy, named_strategies, read_strategy
from explorer.engine import Game, InvalidInput, a_game, limits, parsing, quote, within
from explorer.notebook.tournament.entries import StrategyFile, read_folder
from explorer.notebook.tournament.matches import Failure, Monitor, Outcome, Pairing, Series, Task, TournamentSetup
from explorer.notebook.tournament.results import Tournament, progress_bar

SECONDS = 60.0  # for a move
CLASS_GAMES, CLASS_SECONDS = 20, 1.0
LONGEST = 5  # a class's game is stopped at so many times the length of a game between random players
SERIES = 20  # the games that a pair plays in a row
# An entrant is withdrawn once it has overrun or exited so many times, and in more than this share of its games.
MOST_STOPS, STOPPED_SHARE = 3, 0.05
Outcomes = Iterable[tuple[Task, Outcome]]
Wanted = Callable[[Task], bool]
Runner = Callable[[Iterator[Sequence[Task]], Wanted], Outcomes]
"""Plays series of tasks, passing over those that are no longer wanted when their time comes."""


def _entrants(strategies: object) -> dict[str, str | OwnStrategy]:
    if isinstance(strategies, Mapping):
        found = {}
        for name, strategy in strategies.items():
            with within(parsing.text(name, limits.NAME)):
                found[name] = read_strategy(strategy, name)
    elif isinstance(strategies, Iterable) and not isinstance(strategies, str):
        names, named = named_strategies(list(strategies))
        found = {name: named[name] for name in names}
    else:
        found = {}
    if len(found) < 2:
        raise InvalidInput("few-strategies")
    return found


def tournament(
    game: Game,
    strategies: Mapping[str, Strategy] | Iterable[Strategy],
    games: int = 200,
    *,
    seed: int = 0,
    max_turns: int = MAX_TURNS,
    workers: int | None = None,
    executor: Executor | None = None,
    seconds: float | None = None,
    forfeit: bool = False,
) -> Tournament:
    """So many new games for each pair of `{name: strategy}`. The two take alternate sides, and swap after each game.

    Each pair plays the same luck from both sides. A move has so many `seconds`, a minute by default. A strategy that
    fails or overruns raises an error; with `forfeit`, it loses that game, and the rest play on.
    """
    with within("strategies"):
        entrants = _entrants(strategies)
    games, seed, max_turns = read_amounts(games, seed, max_turns)
    setup = TournamentSetup(PortableRules(a_game(game)), entrants, seed, max_turns, _seconds(seconds))
    with _runner(setup, worker_count(workers), executor, forfeit or seconds is not None) as run:
        return _play(setup, games, forfeit, run)


def class_tournament(
    game: Game,
    folder: str | os.PathLike[str],
    games: int = CLASS_GAMES,
    *,
    seed: int | None = None,
    seconds: float = CLASS_SECONDS,
    max_turns: int | None = None,
    workers: int | None = None,
) -> Tournament:
    """A tournament with forfeits between the `strategy(game)` of each hand-in in the folder.

    With no `seed` it draws one, since a student who knows the seed can work out the throws and the deals.
    This runs the students' code with your rights: it can read, change or delete your files. Read it first.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        entries, left_out = read_folder(folder, Path(scratch))
        if max_turns is None:
            max_turns = LONGEST * simulate(game, 10, workers=1).turns // 10
        games, used, max_turns = read_amounts(games, secrets.randbelow(10**12) if seed is None else seed, max_turns)
        setup = TournamentSetup(PortableRules(a_game(game)), entries, used, max_turns, _seconds(seconds))
        with _runner(setup, worker_count(workers), None, True) as run:
            return replace(_play(setup, games, True, run), left_out=left_out, seed_was_drawn=seed is None)


def _seconds(value: object) -> float:
    if value is None:
        return SECONDS
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InvalidInput("seconds", value=quote(value)).at(field="seconds")
    return float(value)


def _play(setup: TournamentSetup, games: int, forfeit: bool, run: Runner) -> Tournament:
    pairs = list(combinations(setup.entrants, 2))
    if games * len(pairs) > limits.GAMES:
        raise InvalidInput("many-matches", limit=limits.GAMES).at(field="games")
    outcomes: dict[Pairing, Outcome] = {}
    played, stops = Counter[str](), Counter[str]()
    rounds = [range(games)[first : first + SERIES] for first in range(0, games, SERIES)]
    all_series = ([Pairing(*pair, number) for number in numbers] for numbers in rounds for pair in pairs)

    def wanted(task: Task) -> bool:
        return not (isinstance(task, Pairing) and (task.one in withdrawn or task.other in withdrawn))

    with progress_bar(games * len(pairs)) as report:
        report(0)
        files = ([name] for name, entrant in setup.entrants.items() if isinstance(entrant, StrategyFile))
        withdrawn = {one.fault.name: one.fault for _, one in run(files, wanted) if one.fault}
        for match, outcome in run(all_series, wanted):
            assert isinstance(match, Pairing)
            outcomes[match] = outcome
            played.update((match.one, match.other))
            if (fault := outcome.fault) and not forfeit:
                raise fault.error
            if fault and fault.stopped:
                stops[fault.name] += 1
                if stops[fault.name] >= max(MOST_STOPS, STOPPED_SHARE * played[fault.name]):
                    withdrawn.setdefault(fault.name, fault)
            report(len(outcomes))
    return Tournament(setup, games, forfeit, outcomes, _never_finishing(outcomes) | withdrawn, {})


def _never_finishing(outcomes: dict[Pairing, Outcome]) -> dict[str, Failure]:
    """Those who failed in most of their games and finished none. Others' forfeits would give them wins."""
    finishers = {name for match, outcome in outcomes.items() if not outcome.fault for name in (match.one, match.other)}
    played = Counter(name for match in outcomes for name in (match.one, match.other))
    faults = [outcome.fault for outcome in outcomes.values() if outcome.fault]
    failed = Counter(fault.name for fault in faults)
    return {f.name: f for f in faults if f.name not in finishers and 2 * failed[f.name] > played[f.name]}


@contextmanager
def _runner(setup: TournamentSetup, workers: int, executor: Executor | None, apart: bool) -> Iterator[Runner]:
    """With `apart`, even one worker is a process, which can be ended."""
    pickled = Pickled(setup)
    if executor:
        if not isinstance(executor, ThreadPoolExecutor) and (fault := pickled.fault()):
            raise fault
        yield partial(_on_executor, pickled, executor, workers)
    elif sys.platform == "emscripten" or pickled.fault() or (workers == 1 and not apart):
        yield lambda all_series, wanted: (one for tasks in all_series for one in _here(setup, filter(wanted, tasks)))
    else:
        from explorer.notebook.tournament.supervisor import Supervisor

        with closing(Supervisor(pickled, workers)) as supervisor:
            yield lambda all_series, wanted: supervisor.run(filter(wanted, tasks) for tasks in all_series)


def _here(setup: TournamentSetup, tasks: Iterable[Task]) -> Outcomes:
    """Play a series in this thread."""
    if sys.platform == "emscripten":  # a browser has no other thread to keep the time
        series = Series(setup, Monitor())
        yield from ((task, series.run(task)) for task in tasks)
        return
    from explorer.notebook.tournament.supervisor import Watch

    with closing(Watch(setup.seconds)) as watch:
        series = Series(setup, watch)
        yield from ((task, series.run(task)) for task in tasks)


def _until_overrun(pickled: Pickled[TournamentSetup], tasks: list[Task]) -> list[tuple[Task, Outcome]]:
    outcomes = []
    for task, outcome in _here(pickled.contents, tasks):
        outcomes.append((task, outcome))
        if outcome.fault and outcome.fault.stopped:
            break
    return outcomes


def _on_executor(
    pickled: Pickled[TournamentSetup],
    executor: Executor,
    workers: int,
    all_series: Iterator[Sequence[Task]],
    wanted: Wanted,
) -> Outcomes:
    """A series comes back at its first overrun, which may end the tournament, and the rest is sent again."""
    waiting = deque(all_series)
    sent: deque[tuple[list[Task], Future[list[tuple[Task, Outcome]]]]] = deque()
    try:
        while waiting or sent:
            while waiting and len(sent) < 2 * workers:
                tasks = list(filter(wanted, waiting.popleft()))
                sent.append((tasks, executor.submit(_until_overrun, pickled, tasks)))
            tasks, future = sent.popleft()
            yield from (outcomes := future.result())
            if rest := tasks[len(outcomes) :]:
                waiting.appendleft(rest)
    finally:
        for _, future in sent:
            future.cancel()
