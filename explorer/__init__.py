"""Rules Explorer. The names below are the public API; the modules behind them may change."""

from explorer import games as games
from explorer.analysis.coach import advise, rollouts
from explorer.analysis.ending import solve_ending
from explorer.analysis.exact import danger, odds, prospects
from explorer.analysis.lone_pawn import expected_turns
from explorer.analysis.simulation import simulate
from explorer.analysis.strategies import computer_turn
from explorer.api import explore, load, pegs, register, save, share_code, sniggle
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove, Move, Refusal
from explorer.engine.spec import GameSpec

__all__ = [
    "Game",
    "GameSpec",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Refusal",
    "advise",
    "computer_turn",
    "danger",
    "expected_turns",
    "explore",
    "load",
    "odds",
    "pegs",
    "prospects",
    "register",
    "rollouts",
    "save",
    "share_code",
    "simulate",
    "sniggle",
    "solve_ending",
]
