"""The games, a folder each. A new one is added to the table below."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.lines import Line
from explorer.engine.rules import Rules
from explorer.games.pegs import board as pegs_board
from explorer.games.pegs.rules import PegsRules
from explorer.games.sniggle import graph as sniggle_graph
from explorer.games.sniggle import picture as sniggle_picture
from explorer.games.sniggle.rules import SniggleRules


@dataclass(frozen=True)
class Kind:
    rules: type[Rules[Any]]
    plan_from_lines: Callable[[list[Line]], Plan]
    plan_from_graph: Callable[[dict[str, Any]], Plan]


GAMES = {
    "sniggle": Kind(SniggleRules, sniggle_picture.read_picture, sniggle_graph.read_graph),
    "pegs": Kind(PegsRules, pegs_board.read_track, pegs_board.read_graph),
}


def game_name(value: object) -> str:
    return words.one_of(value, GAMES, {"pegs_&_marbles": "pegs", "pegs_and_marbles": "pegs"})
