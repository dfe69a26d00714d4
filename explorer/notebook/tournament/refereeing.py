"""Run a tournament with forfeits or a time limit: which games are played, and who is withdrawn."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial
from itertools import combinations

from explorer.analysis.workers import Pickled
from explorer.engine.errors import InvalidInput
from explorer.notebook.tournament.entries import StrategyFile
from explorer.notebook.tournament.matches import Fault, Match, Monitor, Outcome, Task, TournamentSetup
from explorer.notebook.tournament.progress import progress_bar

Runner = Callable[[Iterator[Task]], Iterable[tuple[Task, Outcome]]]
# An entrant is withdrawn once it has overrun or exited so many times, and in more than this share of its games.
MOST_STOPS, STOPPED_SHARE = 3, 0.05


def all_matches(names: Iterable[str], games: int) -> Iterator[Match]:
    """Round by round, so that whoever is to be withdrawn is found early."""
    pairs = list(combinations(names, 2))
    return (Match(*pair, number) for number in range(games) for pair in pairs)


def play_all(
    setup: TournamentSetup, games: int, forfeit: bool, run: Runner
) -> tuple[dict[Match, Outcome], dict[str, Fault]]:
    """The outcome of each game that was played, and the fault for which each withdrawn entrant was withdrawn."""
    outcomes: dict[Match, Outcome] = {}
    files = (name for name, entrant in setup.entrants.items() if isinstance(entrant, StrategyFile))
    played, stops, count = Counter[str](), Counter[str](), len(setup.entrants)
    with progress_bar(games * count * (count - 1) // 2) as report:
        report(0)
        withdrawn = {outcome.fault.name: outcome.fault for _, outcome in run(files) if outcome.fault}
        matches = (m for m in all_matches(setup.entrants, games) if not (m.one in withdrawn or m.other in withdrawn))
        for match, outcome in run(matches):
            assert isinstance(match, Match)
            outcomes[match] = outcome
            played.update((match.one, match.other))
            if (fault := outcome.fault) and not forfeit:
                raise fault.error
            if fault and fault.stopped:
                stops[fault.name] += 1
                if stops[fault.name] >= max(MOST_STOPS, STOPPED_SHARE * played[fault.name]):
                    withdrawn.setdefault(fault.name, fault)
            report(len(outcomes))
    return outcomes, _never_finishing(outcomes) | withdrawn


def _never_finishing(outcomes: dict[Match, Outcome]) -> dict[str, Fault]:
    """Those who failed in most of their games and finished none. Others' forfeits would give them wins."""
    finishers = {name for match, outcome in outcomes.items() if not outcome.fault for name in (match.one, match.other)}
    played = Counter(name for match in outcomes for name in (match.one, match.other))
    faults = [outcome.fault for outcome in outcomes.values() if outcome.fault]
    failed = Counter(fault.name for fault in faults)
    return {f.name: f for f in faults if f.name not in finishers and 2 * failed[f.name] > played[f.name]}


def _run_one(pickled: Pickled[TournamentSetup], task: Task) -> tuple[Task, Outcome]:
    return task, pickled.contents.run(task, Monitor())


@contextmanager
def runner(setup: TournamentSetup, workers: int, executor: Executor | None, seconds: float | None) -> Iterator[Runner]:
    """A function that plays tasks. Only a process of our own can be stopped, so a time limit always needs one."""
    pickled = Pickled(setup)
    if executor:
        if seconds:
            raise InvalidInput("seconds-executor")
        yield partial(executor.map, partial(_run_one, pickled))
    elif not seconds and (sys.platform == "emscripten" or pickled.fault()):
        yield partial(map, partial(_run_one, pickled))
    else:
        from explorer.notebook.tournament.supervisor import Supervisor

        with closing(Supervisor(pickled, workers, seconds)) as supervisor:
            yield supervisor.run
