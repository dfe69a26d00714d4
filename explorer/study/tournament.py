"""Every pair of strategies, on the same seeded games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from explorer.analysis.own_strategy import OwnStrategy
from explorer.analysis.results import Results
from explorer.analysis.simulation import MAX_TURNS, Simulation, in_step
from explorer.analysis.strategies import Strategy, named_strategies, read_strategy
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game, a_game
from explorer.study.progress import progress_bar
from explorer.text.tables import Row, Tabular

if TYPE_CHECKING:
    import plotly.graph_objects as go


@dataclass(frozen=True)
class Tournament(Tabular):
    """The `results` of each pair. Its rows tell each pair twice, once from either side."""

    results: dict[tuple[str, str], Results]

    @property
    def rows(self) -> list[Row]:
        found = {}
        for pair, results in self.results.items():
            for one, other in (pair, pair[::-1]):
                found[one, other] = {"strategy": one, "opponent": other} | results.columns(results.strategy_wins[one])
        names = list(dict.fromkeys(name for pair in self.results for name in pair))
        return [found[one, other] for one in names for other in names if one != other]

    def figure(self, lang: str = "en") -> go.Figure:
        from explorer.figures.duels import duels_figure

        return duels_figure(self.results, lang)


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
) -> Tournament:
    """So many new games for each pair of `{name: strategy}`. The two take alternate sides, and swap after each game."""
    sides = a_game(game).rules.side
    with within("strategies"):
        entrants = _entrants(strategies)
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
