"""What to draw. A scene knows no rule: it is handed the squares to light."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from explorer.engine.board import Board
from explorer.engine.game import Game
from explorer.engine.moves import Move
from explorer.text import say


class Badge(NamedTuple):
    """The die or card that reaches a square. The second die is dark and round."""

    label: str
    second: bool = False


class Heat(NamedTuple):
    strength: float
    label: str
    detail: str


@dataclass(frozen=True)
class Scene:
    board: Board
    lang: str = "en"
    pieces: Mapping[str, str] = field(default_factory=dict)  # square -> colour
    lit: Mapping[str, tuple[Badge, ...]] = field(default_factory=dict)
    movable: frozenset[str] = frozenset()
    selected: str | None = None
    paths: tuple[Move, ...] = ()
    trail: tuple[Move, ...] = ()
    refused: str | None = None
    star: str | None = None
    marks: frozenset[str] = frozenset()
    heat: Mapping[str, Heat] = field(default_factory=dict)
    warm: bool = False
    graph: bool = False
    gaps: tuple[tuple[str, float, float], ...] = ()  # places with no square, which an editor can click


def badges(game: Game, moves: Iterable[Move], lang: str) -> dict[str, tuple[Badge, ...]]:
    moves = list(moves)
    one_card = len({move.using for move in moves}) == 1
    found: dict[str, dict[Badge, None]] = {}
    for move in moves:
        if game.roll:
            badge = Badge(str(move.using), move.using != game.roll[0])
        elif move.step.length and (game.table.rest or (one_card and move.step.rest)):
            badge = Badge(str(abs(move.step.length)), second=True)
        else:
            badge = Badge(say("card-face", lang, rank=move.using), second=bool(move.step.rest))
        found.setdefault(move.target, {})[badge] = None
    return {square: tuple(sorted(marks, key=lambda badge: badge.second)) for square, marks in found.items()}


def last_moves(game: Game) -> tuple[Move, ...]:
    """The moves of the turn just played, or just begun."""
    found: list[Move] = []
    while game.previous and game.event and game.event.kind == "move" and len(found) < 2:
        found.insert(0, game.event.value)
        game = game.previous
        if not game.table.rest:
            break
    return tuple(found)


def pieces_of(game: Game) -> dict[str, str]:
    """The colour on each occupied square."""
    rules = game.rules
    return {rules.board.ids[square]: rules.colour_of(piece) for piece, square in enumerate(game.table.where)}


def scene_of(game: Game, lang: str = "en", moves: Iterable[Move] | None = None, **more: Any) -> Scene:
    """The position with `moves` lit: by default, all the legal ones."""
    moves = game.moves() if moves is None else list(moves)
    more.setdefault("movable", frozenset(move.source for move in moves))
    return Scene(game.rules.board, lang, pieces_of(game), badges(game, moves, lang), **more)
