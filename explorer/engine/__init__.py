"""Boards, laws and the immutable Game. These are the names that the other parts use most."""

from explorer.engine.board import PRIVATE, Board, BoardSpec
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.kit import Draw, State
from explorer.engine.moves import DieOrCard, Move, Refusal, Step
from explorer.engine.rules import Rules
from explorer.engine.spec import GAMES, GameSpec, featured, spec_of
