"""Rules Explorer. The names below are the public API; the modules behind them may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from explorer import games as games
from explorer.analysis.coach import advise
from explorer.analysis.ending import solve_ending
from explorer.analysis.exact import danger, odds, prospects
from explorer.analysis.experiment import reaching
from explorer.analysis.own_code import with_law
from explorer.analysis.playouts import compare, rollouts
from explorer.analysis.review import review
from explorer.analysis.several_turns import expected_turns, home_within, lone_chain, reach_within
from explorer.analysis.simulation import simulate
from explorer.analysis.strategies import computer_turn
from explorer.analysis.winning import consequences, winning_chances
from explorer.api import explore, load, pegs, plain_graph, register, save, share_code, sniggle
from explorer.engine import Game, GameSpec, InvalidInput, Move, Refusal
from explorer.engine.moves import IllegalMove
from explorer.notebook.rows import rows
from explorer.notebook.tournament.run import class_tournament, tournament
from explorer.text import set_language

if TYPE_CHECKING:
    from explorer.draw.figures.position import figure
    from explorer.draw.figures.reach import reach_figure
    from explorer.draw.figures.winning import consequences_figure, review_figure
    from explorer.notebook.app_parts import BoardView, HowToPlay, app_link
    from explorer.notebook.checking import check_answer
    from explorer.notebook.stepper.widget import Stepper

# These take a while to import, and a command or a simulation's worker needs none of them.
_ON_DEMAND = {
    **dict.fromkeys(["BoardView", "HowToPlay", "app_link"], "explorer.notebook.app_parts"),
    **dict.fromkeys(["consequences_figure", "review_figure"], "explorer.draw.figures.winning"),
    "Stepper": "explorer.notebook.stepper.widget",
    "check_answer": "explorer.notebook.checking",
    "figure": "explorer.draw.figures.position",
    "reach_figure": "explorer.draw.figures.reach",
}

__all__ = [
    "BoardView",
    "Game",
    "GameSpec",
    "HowToPlay",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Refusal",
    "Stepper",
    "advise",
    "app_link",
    "check_answer",
    "class_tournament",
    "compare",
    "computer_turn",
    "consequences",
    "consequences_figure",
    "danger",
    "expected_turns",
    "explore",
    "figure",
    "home_within",
    "load",
    "lone_chain",
    "odds",
    "pegs",
    "plain_graph",
    "prospects",
    "reach_figure",
    "reach_within",
    "reaching",
    "register",
    "review",
    "review_figure",
    "rollouts",
    "rows",
    "save",
    "set_language",
    "share_code",
    "simulate",
    "sniggle",
    "solve_ending",
    "tournament",
    "winning_chances",
    "with_law",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from explorer.web.lazy_packages import skip_slow_import

    skip_slow_import()  # Plotly imports jsonschema when it first shows a figure
    return getattr(import_module(_ON_DEMAND[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
