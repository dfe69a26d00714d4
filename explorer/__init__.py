"""Rules Explorer. The names below are the public API; the modules behind them may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from explorer import games as games
from explorer.analysis.coach import advise, rollouts
from explorer.analysis.ending import solve_ending
from explorer.analysis.exact import danger, odds, prospects
from explorer.analysis.experiment import reaching
from explorer.analysis.lone_pawn import expected_turns
from explorer.analysis.simulation import simulate
from explorer.analysis.strategies import computer_turn
from explorer.api import explore, load, pegs, plain_graph, register, save, share_code, sniggle
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove, Move, Refusal
from explorer.engine.spec import GameSpec

if TYPE_CHECKING:
    from explorer.figures.glance import reach_figure
    from explorer.figures.position import figure
    from explorer.widgets.board_view import BoardView
    from explorer.widgets.stepper import Stepper

# Plotly and ipywidgets take a while to import, and a command or a simulation's worker needs neither.
_ON_DEMAND = {
    "BoardView": "explorer.widgets.board_view",
    "Stepper": "explorer.widgets.stepper",
    "figure": "explorer.figures.position",
    "reach_figure": "explorer.figures.glance",
}

__all__ = [
    "BoardView",
    "Game",
    "GameSpec",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Refusal",
    "Stepper",
    "advise",
    "computer_turn",
    "danger",
    "expected_turns",
    "explore",
    "figure",
    "load",
    "odds",
    "pegs",
    "plain_graph",
    "prospects",
    "reach_figure",
    "reaching",
    "register",
    "rollouts",
    "save",
    "share_code",
    "simulate",
    "sniggle",
    "solve_ending",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
