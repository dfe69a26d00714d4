"""Tournaments: every pair of strategies plays so many games."""

import math
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from itertools import combinations
from numbers import Real

from explorer.analysis.own_strategy import OwnStrategy
from explorer.analysis.simulation import MAX_TURNS, Simulation, in_step, simulate
from explorer.analysis.strategies import Strategy, named_strategies, read_strategy
from explorer.analysis.workers import cores
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.game import Game, a_game
from explorer.notebook.tournament.entries import read_folder
from explorer.notebook.tournament.matches import Entrant, TournamentSetup
from explorer.notebook.tournament.progress import progress_bar
from explorer.notebook.tournament.refereeing import play_all, runner
from explorer.notebook.tournament.results import RefereedTournament, Tournament

CLASS_GAMES, CLASS_SECONDS = 20, 1.0
LONGEST = 5  # a class's game is stopped at so many times the length of a game between random players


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

    With `seconds`, a move has that long. With `forfeit`, a strategy that fails or overruns loses that game, and the
    rest play on. With either, each pair plays the same luck from both sides, and every game is kept.
    """
    sides = a_game(game).rules.side
    with within("strategies"):
        entrants = _entrants(strategies)
    if seconds is not None or forfeit:
        return _refereed(game, entrants, {}, games, seed, max_turns, workers, executor, seconds, forfeit)
    duels = {}
    for pair in combinations(entrants, 2):
        duels[pair] = duel = Simulation(game, games, seed, max_turns=max_turns, per_game=True)
        lineups = tuple(tuple(pair[(side + swap) % 2] for side in sides) for swap in (0, 1))
        duel.seat(lineups, {name: entrants[name] for name in pair})
    running = in_step(list(duels.values()), workers, executor)
    with closing(running), progress_bar(duel.games * len(duels)) as report:
        for _ in running:
            report(duel.results.games * len(duels))
    return Tournament({pair: duel.results for pair, duel in duels.items()})


def class_tournament(
    game: Game,
    folder: str | os.PathLike[str],
    games: int = CLASS_GAMES,
    *,
    seed: int = 0,
    seconds: float = CLASS_SECONDS,
    max_turns: int | None = None,
    workers: int | None = None,
) -> RefereedTournament:
    """A tournament with forfeits between the `strategy(game)` of each NAME.py in the folder.

    This runs the students' code with your rights: it can read, change or delete your files. Read it first.
    """
    entries, left_out = read_folder(folder)
    if max_turns is None:
        max_turns = LONGEST * simulate(game, 10, workers=1).turns // 10
    return _refereed(game, entries, left_out, games, seed, max_turns, workers, None, _seconds(seconds), True)


def _seconds(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InvalidInput("seconds", value=quote(value)).at(field="seconds")
    return float(value)


def _refereed(
    game: Game,
    entrants: Mapping[str, Entrant],
    left_out: Mapping[str, InvalidInput],
    games: int,
    seed: int,
    max_turns: int,
    workers: int | None,
    executor: Executor | None,
    seconds: float | None,
    forfeit: bool,
) -> RefereedTournament:
    checked = Simulation(game, games, seed, max_turns=max_turns)
    setup = TournamentSetup(
        checked.setup.setting, checked.setup.spec, entrants, checked.setup.seed, checked.setup.max_turns
    )
    if checked.games * math.comb(len(entrants), 2) > limits.GAMES:
        raise InvalidInput("many-matches", limit=limits.GAMES).at(field="games")
    with within("workers"):
        workers = cores() if workers is None else parsing.whole(workers, 1, 60)
    with runner(setup, workers, executor, None if seconds is None else _seconds(seconds)) as run:
        outcomes, withdrawn = play_all(setup, checked.games, forfeit, run)
    played = RefereedTournament({}, setup, outcomes, withdrawn, left_out)
    played.count_games(checked.games)
    return played
